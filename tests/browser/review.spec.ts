import { readFileSync } from 'node:fs';
import type { Frame, Locator } from '@playwright/test';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition } from '../../src/rules/skull-king/position';
import { makeRecordFile } from '../../src/storage/history/record-file';
import { faultText, hintText, historyText, lobbyText, replayText, reviewText, roomText } from '../../src/text';
import { homeText, kitText } from '../../src/text/first-screen';
import { button, gather, inAnyLanguage, startGame, startSolo } from '../../tools/browser/lobby';
import { sitAt } from '../../tools/shots/sit-at';
import { loboRecord } from '../bots/lobo-records';
import { pastGame } from '../storage/history/past-games';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, nextQuestion, playToEnd, standings, takeTurn } from './player';

const params = { timescale: 20 };
const topDialog = (screen: Frame) => screen.getByRole('dialog').last();
const facesIn = (within: Locator) =>
  within.locator('.open-card').evaluateAll((all) => all.map(({ dataset }) => dataset.face ?? null));

async function chooseFile(screen: Frame, buffer: Buffer) {
  const chooser = screen.page().waitForEvent('filechooser');
  await button(screen, () => historyText().chooseFile).click();
  await (await chooser).setFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}

async function openImport(screen: Frame) {
  await button(screen, () => homeText().history).click();
  await button(screen, () => historyText().import).click();
}

async function importGame(screen: Frame, game) {
  await openImport(screen);
  await chooseFile(screen, Buffer.from(makeRecordFile(game)));
}

test('a hinted game goes as a file from a frame to another browser', LONG, async ({ newPlayer }) => {
  const { page, frame } = await newPlayer({ params, framed: true });
  await startSolo(frame, { bots: 2, options: { schedule: 'single' } });
  await nextQuestion(frame);
  const dealt = await hand(frame);
  await button(frame, () => hintText().hint).click();
  await expect(frame.locator('.caption')).toHaveText(/^Bid [01]\. .*\d%/);
  await expect(frame.getByText(hintText().aim)).toBeVisible();
  await expect(frame.locator('.key small')).toHaveText([/\d%/, /\d%/]);
  await expect(frame.locator('.key[data-hinted="true"]')).toHaveCount(1);
  await expectAccessible(frame);
  await playToEnd(frame);

  await button(frame, () => roomText().leave).click();
  await button(frame, () => homeText().history).click();
  await expectAccessible(frame);
  await frame.locator('.past-game').click();
  await button(frame, () => historyText().export).click();
  const download = page.waitForEvent('download');
  await button(frame, () => historyText().saveFile).click();
  const saved = readFileSync(await (await download).path(), 'utf8');
  await expectAccessible(frame);

  const friend = (await newPlayer({ lang: 'ko', params, framed: true, blockStorage: true })).frame;
  await openImport(friend);
  await chooseFile(friend, Buffer.from(saved.slice(0, 300)));
  await expect(topDialog(friend).getByRole('alert')).toHaveText(inAnyLanguage(() => faultText().cutShort));
  await expectAccessible(friend);
  const edited = JSON.stringify(JSON.parse(saved), null, 4).replaceAll('\n', '\r\n');
  await chooseFile(friend, Buffer.from(`\ufeff${edited}`, 'utf16le'));
  await button(friend, () => historyText().replay).click();
  await expect(friend.locator('.open-card')).toHaveCount(3);
  expect(await facesIn(friend.locator('.open-hands > [data-seat="0"]'))).toEqual(dealt);
});

test('a game is kept once across a reload, and its statistics outlive it', async ({ newPlayer }) => {
  const { page, frame } = await newPlayer({ params });
  await startSolo(frame, { bots: 2, options: { schedule: 'single' } });
  await playToEnd(frame);
  await page.reload();
  await standings(frame);
  await button(frame, () => roomText().leave).click();
  await button(frame, () => homeText().history).click();
  await expect(frame.locator('.past-game')).toHaveCount(1);

  await frame.locator('.past-game').click();
  await button(frame, () => historyText().replay).click();
  await expect(frame.locator('.open-hands')).toBeVisible();
  await page.goBack();
  await button(frame, () => historyText().delete).click();
  await button(topDialog(frame), () => historyText().delete).click();
  await expect(frame.locator('.past-game')).toHaveCount(0);
  await expect(frame.locator('.statistics')).toContainText('of 1 (');
});

test('a replay of eight seats steps, scrubs and plays by keyboard, with every known card in sight', async ({
  newPlayer,
}) => {
  const game = pastGame({ seats: 8, seat: 1, options: { schedule: '6-10', powers: true }, hostLostAt: 20 });
  const { page, frame } = await newPlayer({ params });
  await importGame(frame, game);
  await expect(button(frame, () => historyText().replay)).toBeFocused();
  await page.keyboard.press('Enter');
  const rack = frame.locator('.open-hands');
  await expect(rack.locator('.open-card')).toHaveCount(48);
  expect((await facesIn(rack)).filter(Boolean)).toEqual(game.record.legs[0].steps[0].view.hand);

  for (let round = 1; round < 3; round++) await page.keyboard.press('PageDown');
  const third = game.replayed.legs[1].find(({ state }) => state.round === 3).state;
  await expect(rack.locator('.open-card')).toHaveCount(64);
  expect(await facesIn(rack)).toEqual([...third.hands.slice(1), third.hands[0]].flat());
  for (const card of await rack.locator('.open-card:last-child').all())
    await expect(card).toBeInViewport({ ratio: 0.4 });
  await expectAccessible(page);

  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expect(rack.locator('.open-card')).toHaveCount(63);
  const slider = frame.getByRole('slider');
  const last = Number(await slider.getAttribute('max'));
  await slider.fill(String(last - 5));
  await slider.press('Space');
  await expect(frame.locator('.caption')).toHaveText(/wins!|share the win!/);
  await expect(button(frame, () => replayText().play)).toBeVisible();
});

for (const [lang, setup] of [
  [
    'en',
    { seats: 2, options: { schedule: '1-5', ghost: true, powers: true, scoring: 'evenStakes', allOrNothing: true } },
  ],
  ['ko', { game: 'lobo-77', seats: 3 }],
] as const) {
  test(`a review finds three costly decisions to try again (${setup.game ?? 'skull-king'})`, async ({ newPlayer }) => {
    const { page, frame } = await newPlayer({ lang, params });
    await importGame(frame, pastGame(setup));
    await button(frame, () => reviewText().title).click();
    await expect(frame.locator('.mistake')).toHaveCount(3, { timeout: 60_000 });
    await expectAccessible(page);
    const costliest = frame.locator('.mistake').first();
    const held = await costliest.locator('figure').last().getByRole('img').count();

    await button(costliest, () => reviewText().retry).click();
    await nextQuestion(frame);
    expect(await hand(frame)).toHaveLength(held);
    await page.keyboard.press('h');
    await expect(frame.locator('.caption[data-tone="good"]')).toBeVisible();
    await playUntilCompared(frame);
    await button(frame, () => reviewText().backToReview)
      .first()
      .click();
    await button(costliest, () => reviewText().watch).click();
    await expect(frame.locator('.open-hands > [data-seat="0"] .open-card')).toHaveCount(held);
  });
}

/** Plays until the round ends, when a message compares the two tries. */
async function playUntilCompared(screen: Frame) {
  const compared = screen.locator('.toast', { hasText: /^This try|이번에는/ });
  while (!(await compared.isVisible()) && (await takeTurn(screen)));
  await expect(compared).toBeVisible();
}

test('a hint selects and rings one card, in place of the one selected', async ({ newPlayer }) => {
  const { page } = await newPlayer({ params });
  const position = { hands: [['Y12', 'escape', 'escape'], 2, 2], bids: [0, 1, 1], leader: 1, trick: ['Y7', 'Y5'] };
  await sitAt(page, { game: 'skull-king', state: fromPosition(position) });
  await nextQuestion(page);
  await page.keyboard.press('ArrowRight');
  const selected = page.locator('.hand-card[aria-pressed="true"]');
  await expect(selected).toHaveAttribute('data-anchor', 'hand:Y12');
  await page.keyboard.press('h');
  await expect(page.locator('.caption')).toContainText('Play Escape.');
  await expect(selected).toHaveAttribute('data-anchor', 'hand:escape');
  await expect(selected).toBeFocused();
});

test('a second try can be skipped once lost, and Escape leads back to the review as it was left', async ({
  newPlayer,
}) => {
  const { page, frame } = await newPlayer({ params: { timescale: 2 } });
  await importGame(frame, drownedAtOnce());
  await button(frame, () => reviewText().title).click();
  await expect(frame.locator('.review-summary')).toContainText('clearly cost 김민지');
  await page.setViewportSize({ width: 640, height: 360 });
  const retry = button(frame, () => reviewText().retry);
  await retry.scrollIntoViewIfNeeded();
  const scrolled = () => frame.locator('.logbook-scroll').evaluate(({ scrollTop }) => scrollTop);
  const before = await scrolled();
  expect(before).toBeGreaterThan(0);
  await retry.click();
  await takeTurn(frame);
  await button(frame, () => roomText().skip).click();
  await standings(frame);

  await page.keyboard.press('Escape');
  await expect(retry).toBeFocused();
  expect(await scrolled()).toBe(before);
  await page.keyboard.press('Escape');
  await expect(frame.locator('.past-details')).toBeVisible();
});

/** Seat 0 is swimming and makes 55 with its highest card. The others then play the game out. */
function drownedAtOnce() {
  const options = { calls: false, lostSlot: 'never' };
  const position = { options, hands: [['3', '4', '5', '6', '10'], 5, 5], total: 45, lives: [1, 4, 4] };
  const moves = [];
  for (let state = loboPosition(position); !lobo77.result(state); ) {
    const [seat] = state.waiting;
    const move = lobo77.moves(state, seat).at(-1);
    moves.push({ seat, move });
    state = lobo77.play(state, seat, move);
  }
  return { ...pastGame({ game: 'lobo-77', seats: 3 }), record: loboRecord(position, moves) };
}

test('online, hints follow the room’s setting, and a review keeps the seat', async ({ newPlayer }) => {
  const { players } = await gather(newPlayer, 2, { options: { schedule: 'single' } }, { params });
  const [host, guest] = players.map(({ frame }) => frame);
  await host.getByRole('switch', { name: inAnyLanguage(() => lobbyText().hints) }).setChecked(false);
  await startGame(host, guest);
  await nextQuestion(guest);
  await expect(button(guest, () => hintText().hint)).toHaveCount(0);
  await Promise.all([playToEnd(host), playToEnd(guest)]);

  await button(host, () => roomText().review).click();
  await button(host, () => historyText().replay).click();
  await expect(host.locator('.open-card')).toHaveCount(2);
  await button(guest, () => roomText().review).click();
  await button(host, () => replayText().close).click();
  await button(host, () => kitText().back).click();
  await button(host, () => roomText().rematch).click();
  expect((await nextQuestion(guest)).kind).toBe('numbers');
});
