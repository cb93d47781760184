import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createHistory, LIMITS } from '../../src/storage/history/history';
import { makeRecordFile } from '../../src/storage/history/record-file';
import { backupFaultText, backupText, historyText, roomText, storageText, tableText } from '../../src/text';
import { homeText, kitText, settingsText } from '../../src/text/first-screen';
import {
  button,
  createRoom,
  expectTable,
  inAnyLanguage,
  joinRoom,
  STILL,
  startGame,
  startSolo,
} from '../../tools/browser/lobby';
import { safeStorageOver } from '../storage/fake-storage';
import { finishedGame, NOON, pastGame } from '../storage/history/past-games';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, nextQuestion, takeTurn } from './player';

const FIVES = { bots: 2, options: { schedule: 'fives' } };
const ONE_TRICK = { schedule: 'single' };
const topDialog = (page: Page) => page.getByRole('dialog').last();
const saying = (page: Page, words: () => string) => page.getByText(inAnyLanguage(words));

/** Bids and plays a card, and answers with the hand that is left. */
async function playOn(page: Page) {
  for (let turn = 0; turn < 2; turn++) await takeTurn(page);
  await nextQuestion(page);
  return hand(page);
}

async function expectHand(page: Page, cards: unknown[]) {
  await expect.poll(() => hand(page)).toEqual(cards);
}

async function giveHistory(page: Page, games: number) {
  const items = new Map();
  const history = createHistory(safeStorageOver(items));
  for (let game = 0; game < games; game++)
    history.keep(finishedGame({ name: `${game}`, options: ONE_TRICK }), NOON + game);
  await page.evaluate((all) => void Object.assign(localStorage, all), Object.fromEntries(items));
}

function fillStorage(): void {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.other = (localStorage.other ?? '') + 'x'.repeat(size);
    } catch {}
  }
}

async function chooseFile(page: Page, text: string) {
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function openStorage(page: Page) {
  await button(page, () => settingsText().title).click();
  await button(page, () => settingsText().storage).click();
}

test('a solo game is offered from the first paint, and moves between two tabs', async ({ newPlayer }) => {
  const { page, context } = await newPlayer(STILL);
  await startSolo(page, FIVES);
  await nextQuestion(page);

  const other = await context.newPage();
  let letRoomsLoad = () => {};
  const roomsMayLoad = new Promise<void>((resolve) => (letRoomsLoad = resolve));
  await other.route('**/assets/rooms-*.js', (route) => roomsMayLoad.then(() => route.continue()));
  await other.goto(page.url(), { waitUntil: 'domcontentloaded' });
  await button(other, () => homeText().continueSolo).click();
  letRoomsLoad();
  const left = await playOn(other);

  await expect(saying(page, () => storageText().elsewhere)).toBeVisible();
  await expectAccessible(page);
  await button(page, () => storageText().continueHere).click();
  await expectHand(page, left);
  await expect(saying(other, () => storageText().elsewhere)).toBeVisible();
});

test('with storage full the warning stays, a reload loses nothing, and old games go only when asked', async ({
  newPlayer,
}) => {
  const { page } = await newPlayer(STILL);
  const strip = button(page, () => homeText().storageFull);
  await giveHistory(page, 12);
  await page.evaluate(fillStorage);
  await startSolo(page, FIVES);
  const left = await playOn(page);
  await page.reload();
  await expectTable(page);
  await expectHand(page, left);
  await expect(strip).toBeVisible();
  await expectAccessible(page);

  await button(page, () => tableText().menu).click();
  await button(page, () => roomText().leave).click();
  await expect(topDialog(page).getByRole('alert')).toHaveText(inAnyLanguage(() => storageText().unsaved.full));
  await expect(saying(page, () => roomText().leaveBodies.solo)).toBeHidden();
  await expectAccessible(page);
  await button(page, () => roomText().stay).click();
  await button(page, () => kitText().close).click();

  await strip.click();
  await expectAccessible(page);
  await button(page, () => backupText().deleteOldest(12, 12)).click();
  const stored = () => page.evaluate(() => Object.keys(localStorage).filter((key) => /:(history\.|solo)/.test(key)));
  expect(await stored()).toHaveLength(12);
  await button(topDialog(page), () => historyText().delete).click();
  await expect(strip).toBeHidden();
  expect(await stored()).toEqual(['eleven-seas:solo']);
});

test('a guest whose storage was full from the start has their seat after a reload', LONG, async ({ newPlayer }) => {
  const { page: host } = await newPlayer(STILL);
  const { page: guest } = await newPlayer({ ...STILL, prepare: (page) => page.addInitScript(fillStorage) });
  await joinRoom(guest, await createRoom(host, { options: FIVES.options }));
  await startGame(host, guest);
  await nextQuestion(guest);
  const dealt = await hand(guest);
  await guest.reload();
  await expectHand(guest, dealt);
  expect([dealt.length, await guest.evaluate(() => Object.keys(localStorage))]).toEqual([5, ['other']]);
});

test('a backup carries a player to another browser', async ({ newPlayer }) => {
  async function restore(page: Page, text: string) {
    await openStorage(page);
    await button(page, () => backupText().restoreTitle).click();
    await chooseFile(page, text.slice(0, -200));
    await expect(topDialog(page).getByRole('alert')).toHaveText(inAnyLanguage(() => backupFaultText().cutShort));
    await expectAccessible(page);
    await chooseFile(page, text);
    await expect(saying(page, () => backupText().gains.games(1))).toBeVisible();
    await expectAccessible(page);
    await button(topDialog(page), () => backupText().restore).click();
  }
  const { page: old } = await newPlayer(STILL);
  await restore(old, readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  const download = old.waitForEvent('download');
  await button(old, () => backupText().save).click();
  await expectAccessible(old);
  const saved = readFileSync(await (await download).path(), 'utf8');

  const { page } = await newPlayer(STILL);
  await restore(page, saved);
  for (let open = 2; open > 0; open--) await button(topDialog(page), () => kitText().close).click();
  await expect(page.locator('.home-profile')).toHaveText('민준');
  await button(page, () => homeText().continueSolo).click();
  await expectTable(page);
});

test('importing into a full history asks first, and deleting a game leaves the focus in the list', async ({
  newPlayer,
}) => {
  const { page } = await newPlayer(STILL);
  await giveHistory(page, LIMITS.games);
  await button(page, () => homeText().history).click();
  const rows = page.locator('.past-game');
  const imported = rows.locator('.tag');
  async function offer() {
    await button(page, () => historyText().import).click();
    await chooseFile(page, makeRecordFile(pastGame({ name: 'a friend’s', options: ONE_TRICK })));
  }
  await offer();
  await expect(saying(page, () => historyText().fullTitle)).toBeVisible();
  await expectAccessible(page);
  await button(page, () => historyText().onlyLook).click();
  await expect(button(page, () => historyText().replay)).toBeVisible();
  await button(page, () => kitText().close).click();
  await expect(imported).toHaveCount(0);
  await offer();
  await button(page, () => historyText().deleteAndKeep).click();
  await expect(imported).toHaveCount(1);
  await button(page, () => kitText().close).click();

  await rows.nth(3).click();
  await button(page, () => historyText().delete).click();
  await button(topDialog(page), () => historyText().delete).click();
  await expect(rows).toHaveCount(LIMITS.games - 1);
  await expect(rows.nth(3)).toBeFocused();
});
