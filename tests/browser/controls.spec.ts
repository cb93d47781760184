import type { Locator, Page } from '@playwright/test';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition } from '../../src/rules/skull-king/position';
import { gather, press, STILL, startGame, typeCode } from '../../tools/browser/lobby';
import { asRegular, holdStill } from '../../tools/shots/moments';
import { sitAt } from '../../tools/shots/sit-at';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, nextQuestion, playUntil, takeTurn } from './player';

const PHONE = { width: 360, height: 520 };
const DESKTOP = { width: 1280, height: 720 };
const SIZES = [PHONE, { width: 640, height: 360 }, DESKTOP];
const regular = { prepare: asRegular, context: { reducedMotion: 'reduce', hasTouch: true } } as const;

const anchor = (page: Page, name: string): Locator => page.locator(`[data-anchor="${name}"]`);

async function middleOf(target: Locator): Promise<[x: number, y: number]> {
  return target.evaluate((element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

/** The text of each element of the second kind that one of the first kind lies over. Runs in the browser. */
function covered([over, under]: string[]): (string | null)[] {
  const covers = [...document.querySelectorAll(over)].map((element) => element.getBoundingClientRect());
  return [...document.querySelectorAll(under)]
    .filter((element) => {
      const b = element.getBoundingClientRect();
      return covers.some((a) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1);
    })
    .map(({ textContent }) => textContent);
}

test('the Bid button has one place for any hand, and one tap bids under that setting', async ({ newPlayer }) => {
  const { page } = await newPlayer(regular);
  const places: unknown[][] = [];
  for (const cards of [1, 10]) {
    await sitAt(page, { game: 'skull-king', state: fromPosition({ hands: [cards, cards] }) });
    const boxes = [];
    for (const size of SIZES) {
      await page.setViewportSize(size);
      await holdStill(page);
      boxes.push(await anchor(page, 'confirm').boundingBox());
    }
    places.push(boxes);
  }
  // The console itself follows the screen alone, so the boxes are equal to the pixel.
  expect(places[1]).toEqual(places[0]);

  await press(page, 'Menu');
  await press(page, 'Settings');
  await page.getByRole('switch', { name: 'Play with one tap' }).check();
  await page.keyboard.press('Escape');
  await anchor(page, 'number:7').click({ trial: true });
  await anchor(page, 'number:7').tap();
  await expect(anchor(page, 'seat:0')).toContainText('bid 7');
});

test('a second tap on Call does not reach the card that was under the keypad', async ({ newPlayer }) => {
  const { page } = await newPlayer(regular);
  await sitAt(page, { game: 'lobo-77', state: loboPosition({ hands: [['2', '3', '4', '5', '6'], 5], total: 0 }) });
  await anchor(page, 'hand:2').press('Enter');
  const [[x2, y2], [x5, y5], [, y8], [, y0]] = await Promise.all(
    [...'2580'].map((digit) => middleOf(anchor(page, `key:${digit}`))),
  );
  expect([x5, y2 < y5 && y5 < y8 && y8 < y0]).toEqual([x2, true]);
  await expectAccessible(page);
  await page.keyboard.press('2');
  // The page itself looks, since the moment is too short for a busy machine's round trip.
  const underKeypad = page.evaluate(
    () =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector('[data-kind="keypad"]')) return;
          const card = document.querySelector('[data-anchor="hand:3"]')?.getBoundingClientRect();
          resolve(card && document.elementFromPoint(card.x + card.width / 2, card.bottom - 9)?.className);
        }).observe(document.body, { subtree: true, childList: true });
      }),
  );
  await anchor(page, 'confirm').tap();
  expect(await underKeypad).toBe('keypad-shield');
  await anchor(page, 'hand:3').tap();
  await expect(anchor(page, 'hand:3')).toHaveAttribute('aria-pressed', 'true');
});

test('a room talks beside the table, and covers no names or top seats', LONG, async ({ newPlayer }) => {
  const setup = { bots: 5, options: { schedule: 'fives' } };
  const { code, players } = await gather(newPlayer, 2, setup, { ...STILL, prepare: asRegular });
  const [host, guest] = players.map(({ page }) => page);
  await startGame(host, guest);
  await host.setViewportSize(DESKTOP);
  await nextQuestion(host);

  const message = host.getByRole('textbox', { name: 'Message' });
  await message.pressSequentially('s1 lc');
  await message.press('Enter');
  await message.press('Escape');
  await expect(guest.getByRole('button', { name: 'Chat, 1 unread' })).toBeVisible();
  await expect(host.getByRole('log', { name: 'Chat' })).toContainText('s1 lc');
  await expect(host.locator('dialog[open], .key[aria-pressed="true"], .chat-unread, .seen')).toHaveCount(0);

  await takeTurn(guest);
  const react = guest.getByRole('button', { name: 'React', exact: true });
  await react.hover();
  await guest.mouse.down();
  await guest.mouse.move(...(await middleOf(guest.getByRole('button', { name: 'Wow!' }))));
  await guest.mouse.up();
  await expect(anchor(host, 'reactions-heard')).toHaveText('Guest 1: Wow!');

  const { page: stranger } = await newPlayer(STILL);
  await typeCode(stranger, code, 'Wilhelmina');
  await expect(host.locator('.room-banner')).toBeVisible();
  await expectAccessible(host);
  for (const size of SIZES) {
    await host.setViewportSize(size);
    await holdStill(host);
    const others = '.plate[data-own="false"]';
    // Every seat is given a reaction, since bots make none.
    await host.evaluate(() => {
      for (const place of document.querySelectorAll('.seat-reaction:empty'))
        place.innerHTML = '<span class="reaction-bubble">Oh no, no…</span>';
    });
    expect(await host.evaluate(covered, ['.reaction-bubble', '.plate-name'])).toEqual([]);
    const topSeats = [3, 4].map((seat) => `${others}[data-anchor="seat:${seat}"]`);
    expect(await host.evaluate(covered, ['.room-banner', `${topSeats}, .console button, .hand-card`])).toEqual([]);
  }
});

test('in a room, a look at the last trick ends when the turn comes', LONG, async ({ newPlayer }) => {
  const { players } = await gather(newPlayer, 2, { options: { schedule: 'fives' } }, { ...STILL, prepare: asRegular });
  const screens = players.map(({ page }) => page);
  await screens[0].getByRole('switch', { name: 'Allow hints' }).check();
  await startGame(screens[0], screens[1]);
  const leader = await playUntil(screens, async (screen, kind) => kind === 'turn' && (await hand(screen)).length === 4);
  const [follower] = screens.filter((screen) => screen !== leader);
  await expect(anchor(follower, 'seen')).toBeVisible();
  await press(follower, 'Last trick');
  await expect(follower.locator('.last-trick-card')).toHaveCount(2);
  await takeTurn(leader);
  await nextQuestion(follower);
  expect(await follower.locator('.last-trick').count()).toBe(0);
});

test('alone, the table waits for all of a look at the last trick, even over a switch of apps', async ({
  newPlayer,
}) => {
  const { page } = await newPlayer({ ...regular, params: { timescale: 5 } });
  const position = {
    hands: [['Y2', 'Y4', 'Y6'], 2, 2, 2, 2, 2],
    bids: [0, 1, 1, 0, 0, 1],
    leader: 1,
    trick: ['Y12', 'Y5', 'Y7', 'Y8', 'Y9'],
  };
  await sitAt(page, { game: 'skull-king', state: fromPosition(position) });
  await nextQuestion(page);
  const savedMoves = () =>
    page.evaluate(() => JSON.parse(localStorage['eleven-seas:solo']).data.room.ledger.moves.length);
  // From inside the page, so that the look begins while bots have still to play to the next trick.
  const looking = page.evaluate(async () => {
    const button = () => document.querySelector('[data-anchor="last-trick"][aria-disabled="false"]');
    while (!button()) await new Promise(requestAnimationFrame);
    button().click();
  });
  await takeTurn(page);
  await looking;
  const before = await savedMoves();
  expect(before).toBeLessThan(6);
  for (const value of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  }
  await page.waitForTimeout(1500);
  expect(await savedMoves()).toBe(before);
  await page.keyboard.press('Escape');
  await expect.poll(savedMoves).toBe(6);
});
