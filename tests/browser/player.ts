import { expect, type Frame, type Page } from '@playwright/test';

type Screen = Page | Frame;
/** `oneTap` is touch, for a player who has that setting on. */
export type Input = 'mouse' | 'touch' | 'oneTap' | 'keyboard';

interface Question {
  kind: string;
  selector?: string;
  number?: number;
  count?: number;
  total?: number;
  index?: number;
  selected?: boolean;
  /** The card can be played in more than one way. */
  declared?: boolean;
}

/** What the table asks now, read from the page as a player would. Runs in the browser. */
function question(): Question | null {
  const find = (selector: string) => document.querySelector(selector);
  if (find('[data-anchor="standings"]')) return { kind: 'over' };
  if (find('dialog[open] [data-move]')) return { kind: 'button', selector: 'dialog[open] [data-move]' };
  if (find('.deck[aria-disabled="false"]')) return { kind: 'button', selector: '.deck' };
  if (find('[data-anchor="summary"]')) return { kind: 'button', selector: '[data-anchor="summary"] [data-move]' };
  const kind = find('.console')?.getAttribute('data-kind');
  if (kind === 'choices' || kind === 'ready') return { kind: 'button', selector: '.console [data-move]' };
  if (kind === 'numbers') return { kind, number: document.querySelectorAll('.console .key').length > 3 ? 1 : 0 };
  if (kind === 'pick')
    return { kind, count: Math.max(...(find('.console-card b')?.textContent?.match(/\d+/g) ?? []).map(Number)) };
  if (kind === 'keypad') {
    const [before, sign, amount] = (find('.caption-sum')?.textContent ?? '').replaceAll('−', '-').split(' ');
    return { kind, total: Number(before) + Number(sign + amount) };
  }
  // A card with a seal is about to play itself.
  if (kind === 'turn' && !find('.hand-seal')) {
    const cards = [...document.querySelectorAll('.hand-card')];
    const index = cards.findLastIndex((card) => card.getAttribute('data-playable') === 'true');
    const selected = cards[index].getAttribute('aria-pressed') === 'true';
    return { kind, index, selected, declared: cards[index].getAttribute('data-declared') === 'true' };
  }
  return null;
}

const pageOf = (screen: Screen) => ('page' in screen ? screen.page() : screen);

async function byPointer(screen: Screen, asked: Question, input: Input) {
  // Forced, because Playwright's wait for an element to hold still takes several frames.
  const press = (selector: string, index = 0) =>
    screen.locator(selector).nth(index)[input === 'mouse' ? 'click' : 'tap']({ force: true, timeout: 3000 });
  switch (asked.kind) {
    case 'button':
      return press(asked.selector ?? '');
    case 'numbers':
      await press(`[data-anchor="number:${asked.number}"]`);
      if (input === 'oneTap' && (await screen.locator('.console .key[aria-pressed="true"]').count()) === 0) return;
      return press('[data-anchor="confirm"]');
    case 'keypad':
      for (const key of String(asked.total)) await press(`[data-anchor="key:${key}"]`);
      return press('[data-anchor="confirm"]');
    case 'pick':
      for (let index = 0; index < (asked.count ?? 0); index++)
        await press('.hand-card[aria-pressed="false"][data-bound="false"]');
      return press('.console button');
    case 'turn':
      // A second tap would play a card that is already selected.
      if (input !== 'touch' || !asked.selected) await press('.hand-card', asked.index);
      if (input === 'touch' || asked.declared) await press('.console-plays button');
  }
}

/** Never touches an element: it relies on the focus being where the game put it. */
async function byKeyboard(screen: Screen, asked: Question) {
  const { keyboard } = pageOf(screen);
  const keys = { numbers: `${asked.number}`, keypad: `${asked.total}` }[asked.kind] ?? '';
  await keyboard.type(keys);
  if (asked.kind === 'turn') {
    const card = screen.locator('.hand-card').nth(asked.index ?? 0);
    while (!(await card.evaluate((element) => element === document.activeElement))) await keyboard.press('ArrowLeft');
    if (asked.declared) await keyboard.press('Enter');
  }
  if (asked.kind === 'pick') {
    for (let picked = 0; picked < (asked.count ?? 0); picked++) {
      if (picked > 0) await keyboard.press('ArrowRight');
      if ((await screen.locator('.hand-card[data-bound="true"]:focus').count()) > 0) await keyboard.press('ArrowRight');
      await keyboard.press('Enter');
    }
    await keyboard.press('Tab');
  }
  await keyboard.press(asked.selector === '.deck' ? 'd' : 'Enter');
}

/** Waits until the table asks something, and says what: `over`, `button`, `numbers`, `keypad`, `pick` or `turn`. */
export async function nextQuestion(screen: Screen, timeout = 90_000) {
  return (await screen.waitForFunction(question, null, { polling: 25, timeout })).jsonValue() as Promise<Question>;
}

/** Waits for this seat's next question and answers it. False once the game is over. */
export async function takeTurn(screen: Screen, input: Input = 'mouse') {
  const asked = await nextQuestion(screen);
  if (asked.kind === 'over') return false;
  if (input === 'keyboard') await byKeyboard(screen, asked);
  else {
    // A question can lapse before it is answered: a draw comes too late, or a timer runs out.
    await byPointer(screen, asked, input).catch(async (error) => {
      if (JSON.stringify(await screen.evaluate(question)) === JSON.stringify(asked)) throw error;
    });
  }
  return true;
}

export async function playToEnd(screen: Screen, input: Input = 'mouse') {
  while (await takeTurn(screen, input));
}

/** Plays every screen's seat until one of them is asked a question that `stop` accepts. Returns that screen. */
export async function playUntil(screens: Screen[], stop: (screen: Screen, kind: string) => boolean | Promise<boolean>) {
  for (;;) {
    for (const screen of screens) {
      const asked = await screen.evaluate(question);
      if (!asked) continue;
      if (await stop(screen, asked.kind)) return screen;
      if (!(await takeTurn(screen))) throw new Error('The game ended first');
    }
    await pageOf(screens[0]).waitForTimeout(25);
  }
}

/** The final standings, best first, as `seat place score`: the same in any language. */
export async function standings(screen: Screen) {
  const rows = screen.locator('.ranking > li');
  await expect(rows.first()).toBeVisible();
  return rows.evaluateAll((items) => items.map(({ dataset }) => `${dataset.seat} ${dataset.place} ${dataset.score}`));
}

/** The cards in the hand, as the rules write them. */
export function hand(screen: Screen) {
  return screen.locator('.hand-card').evaluateAll((cards) => cards.map(({ dataset }) => dataset.anchor?.slice(5)));
}
