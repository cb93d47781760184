import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { backupText, historyText, roomText, tableText } from '../../src/text';
import { kitText, peopleText, settingsText } from '../../src/text/first-screen';
import { matchText } from '../../src/text/matches';
import { prizeText, voyageText } from '../../src/text/voyage';
import { expectTable, press } from '../../tools/browser/lobby';
import { asRegular, holdStill } from '../../tools/shots/moments';
import { arrive, openChart, openSea } from '../../tools/shots/voyage';
import { expect, expectAccessible, LONG, type PlayerOptions, test } from './fixtures';
import { hand, nextQuestion, playToEnd } from './player';

const SAILOR: PlayerOptions = { params: { timescale: 40 }, prepare: asRegular, context: { reducedMotion: 'reduce' } };

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`eleven-seas:${name}`] ?? '{}').data, key);
const litStars = (page: Page, within: string) =>
  page.locator(`${within} .star`).evaluateAll((stars) => stars.map(({ dataset }) => dataset.lit === 'true'));

async function sail(page: Page, sea: number, action = voyageText().setSail) {
  await openSea(page, sea);
  await press(page, action);
  await expectTable(page);
}

async function saveAndLeave(page: Page) {
  await press(page, tableText().menu);
  await press(page, roomText().leave);
  await press(page, roomText().saveAndLeave);
}

/** The table's colour at the left edge, where no card lies. */
async function cloth(page: Page) {
  await nextQuestion(page);
  await holdStill(page);
  return page.screenshot({ clip: { x: 2, y: 300, width: 4, height: 4 } });
}

test('a sea’s stars survive a reload, and are in the backup', async ({ newPlayer }) => {
  test.slow();
  const { page } = await newPlayer(SAILOR);
  // The stand-in has met a goal by then, however the last tricks go.
  await arrive(page, { at: { sea: 1, crosses: true, movesLeft: 8 } });
  await nextQuestion(page);
  const cards = await hand(page);
  await page.reload();
  await expect.poll(() => hand(page)).toEqual(cards);
  await playToEnd(page);
  await expect(page.locator('.sea-prizes')).toBeVisible();
  const earned = await litStars(page, '.sea-ending');
  await page.reload();
  await expect.poll(() => litStars(page, '.sea-ending')).toEqual(earned);
  await press(page, voyageText().chart);
  await expect.poll(() => litStars(page, '[data-sea="harbour"]')).toEqual(earned);
  expect((await stored(page, 'history')).entries).toHaveLength(1);

  await page.reload();
  await press(page, settingsText().title);
  await press(page, settingsText().storage);
  const download = page.waitForEvent('download');
  await press(page, backupText().save);
  const backup = readFileSync(await (await download).path(), 'utf8');
  await page.evaluate(() => localStorage.clear());
  await press(page, backupText().restoreTitle);
  await page.locator('.file-text').fill(backup);
  await press(page, historyText().openPasted);
  await page.getByRole('button', { name: backupText().restore, exact: true }).click();
  await page.reload();
  await expect(page.locator('.home-badge')).toHaveText(`${earned.filter(Boolean).length}`);
  await openChart(page);
  expect(await litStars(page, '[data-sea="harbour"]')).toEqual(earned);
});

test('a sea left half way goes on, or is dealt anew after a question', LONG, async ({ newPlayer }) => {
  test.slow();
  const { page } = await newPlayer(SAILOR);
  await openChart(page);
  await expectAccessible(page);
  await sail(page, 3);
  const [{ id }] = await stored(page, 'tries');
  await saveAndLeave(page);
  await openChart(page);
  await expect(page.locator('[data-sea="doldrums"]')).toContainText(voyageText().underWay);
  await sail(page, 3, matchText().goOn);
  expect(await stored(page, 'tries')).toMatchObject([{ id }]);
  await saveAndLeave(page);
  await openChart(page);
  await openSea(page, 3);
  await expectAccessible(page);
  await press(page, voyageText().newDeal);
  await press(page, kitText().cancel);
  expect(await stored(page, 'tries')).toMatchObject([{ id }]);
  await press(page, voyageText().newDeal);
  await press(page, voyageText().newDeal);
  await expectTable(page);
  expect((await stored(page, 'tries')).map((tried) => tried.id === id)).toEqual([false]);
});

test('a sea of Lobo 77 is played to its end, and leads on to another game', LONG, async ({ newPlayer }) => {
  test.slow();
  const { page } = await newPlayer(SAILOR);
  await openChart(page);
  await sail(page, 2);
  await playToEnd(page);
  await expectAccessible(page);
  const earned = await litStars(page, '.sea-ending');
  expect((await stored(page, 'voyage')).stars.shallows.map(Boolean)).toEqual(earned);
  await press(page, earned[0] ? voyageText().nextSea : voyageText().again);
  if (earned[0]) await press(page, voyageText().setSail);
  await nextQuestion(page);
  expect(await stored(page, 'tries')).toMatchObject([{ tag: earned[0] ? 'voyage/doldrums' : 'voyage/shallows' }]);
});

test('a prize can be worn once it is earned, and stays on over a reload', LONG, async ({ newPlayer }) => {
  test.slow();
  const { page } = await newPlayer(SAILOR);
  await arrive(page, { stars: { harbour: ['a', 'a', 'a'], fog: ['b', 'b', null] }, at: { sea: 1 } });
  const plain = await cloth(page);
  await saveAndLeave(page);
  await openChart(page);
  const choice = (name: string) => page.getByRole('radio', { name });
  await expect(choice(prizeText().names.scales)).toBeDisabled();
  await choice(prizeText().names.deck).check();
  await choice(peopleText().avatars.sheep).check();
  await sail(page, 1, matchText().goOn);
  await expect.poll(async () => (await cloth(page)).equals(plain)).toBe(false);
  const worn = await cloth(page);
  await page.reload();
  await expect.poll(async () => (await cloth(page)).equals(worn)).toBe(true);
  expect((await stored(page, 'settings')).avatar).toBe('sheep');
});
