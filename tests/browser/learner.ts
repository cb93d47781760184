import { expect, type Page } from '@playwright/test';
import type { Reply } from '../tutorial/learner';

export const anchor = (page: Page, name: string) => page.locator(`[data-anchor="${name}"]`).first();
export const coachSays = (page: Page) => page.locator('.speech p');

/** The control that must be on offer before a reply can be made. */
function controlOf(page: Page, reply) {
  if (reply.type === 'play')
    return page.locator(`[data-anchor="hand:${reply.card.split(':')[0]}"][data-playable="true"]`).first();
  if (reply.type === 'draw') return page.locator('.deck[aria-disabled="false"]');
  if (reply.type === 'call') return page.locator('.console[data-kind="keypad"]');
  return page.locator(`[data-move='${JSON.stringify(reply)}'], .console[data-kind="pick"]`);
}

export async function waitToReply(page: Page, reply: Reply) {
  if (reply) await controlOf(page, reply).waitFor({ timeout: 20_000 });
}

// Forced, because Playwright's wait for an element to hold still takes several frames.
const tap = (locator) => locator.tap({ force: true });

export async function replyByTouch(page: Page, reply) {
  const control = controlOf(page, reply);
  const kind = await page.locator('.console').getAttribute('data-kind');
  if (kind === 'pick') for (const card of reply.value ?? reply.cards) await tap(anchor(page, `hand:${card}`));
  else if (kind === 'keypad') for (const key of String(reply.total)) await tap(anchor(page, `key:${key}`));
  else await tap(control);
  if (reply.type === 'play') await tap(page.locator(`[data-move='${JSON.stringify(reply)}']`));
  else if (kind === 'pick' || kind === 'keypad' || kind === 'numbers') await tap(anchor(page, 'confirm'));
}

export async function arrowTo(page: Page, locator) {
  for (let presses = 0; !(await locator.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses, 'the arrow keys reach it').toBeLessThan(8);
    await page.keyboard.press('ArrowRight');
  }
}

/** Never touches an element: it relies on the focus being where the game put it. */
export async function replyByKeyboard(page: Page, reply) {
  const kind = await page.locator('.console').getAttribute('data-kind');
  if (kind === 'pick') {
    for (const card of reply.value ?? reply.cards) {
      await arrowTo(page, anchor(page, `hand:${card}`));
      await page.keyboard.press('Enter');
    }
    await page.keyboard.press('Tab');
  } else if (kind === 'keypad' || kind === 'numbers') await page.keyboard.type(String(reply.total ?? reply.tricks));
  else await arrowTo(page, controlOf(page, reply));
  await page.keyboard.press('Enter');
}

/** What is wrong with the coach's place: it must fit its words, and cover nothing that it points at or asks for. */
export function coachFaults(page: Page) {
  return page.evaluate(() => {
    const [bubble, words] = ['.speech', '.speech p'].map((part) =>
      document.querySelector(part)?.getBoundingClientRect(),
    );
    if (!bubble || !words) return ['the coach is silent'];
    const overlaps = ({ left, right, top, bottom }: DOMRect) =>
      left < bubble.right - 1 && right > bubble.left + 1 && top < bubble.bottom - 1 && bottom > bubble.top + 1;
    const targets = [...document.querySelectorAll('.pointer, .console button, [data-playable="true"]')];
    return [
      ...(words.height > bubble.height - 3 ? ['the words overflow'] : []),
      ...targets
        .filter((target) => overlaps(target.getBoundingClientRect()))
        .map((target) => `covers ${target.getAttribute('data-at') ?? target.getAttribute('data-anchor')}`),
    ];
  });
}
