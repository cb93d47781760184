import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { dailyMatch } from '../../src/matches/daily';
import { faringOf, playAsBot } from '../../src/matches/play-out';
import { backupText, hintText, historyText, roomText, storageText, tableText } from '../../src/text';
import { homeText, kitText, settingsText } from '../../src/text/first-screen';
import { challengeText, codeFaultText, dailyText, matchText } from '../../src/text/matches';
import { expectTable, press, startSolo } from '../../tools/browser/lobby';
import { decideNow } from '../../tools/search';
import { asRegular } from '../../tools/shots/moments';
import { faultsInEveryLanguage, SMALLEST } from './fit/tour';
import { expect, expectAccessible, LONG, type PlayerOptions, test } from './fixtures';
import { hand, nextQuestion, playToEnd, standings, takeTurn } from './player';

const playerIn = (timezoneId: string, more: PlayerOptions = {}): PlayerOptions => ({
  params: { timescale: 40 },
  prepare: asRegular,
  context: { timezoneId, reducedMotion: 'reduce' },
  ...more,
});
/** Their calendars never show the same date. */
const [EAST, WEST] = ['Pacific/Kiritimati', 'Pacific/Pago_Pago'];
const todayIn = (timeZone: string) => new Date().toLocaleDateString('en-CA', { timeZone });

const stored = (page: Page, key: string) =>
  page.evaluate((name) => JSON.parse(localStorage[`eleven-seas:${name}`] ?? '{}').data, key);
const deal = (page: Page, game: string) => page.getByRole('region', { name: game });
const resultsOn = (page: Page, within: string) =>
  page.locator(`${within} [data-result]`).evaluateAll((rows) => rows.map(({ dataset }) => dataset.result));

async function play(page: Page, game: string, action = matchText().play) {
  await deal(page, game).getByRole('button', { name: action }).click();
  await expectTable(page);
}

async function slowDown(page: Page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

async function takeTurns(page: Page, turns: number) {
  const made = async () => (await movesOn(page)).filter(({ seat }) => seat === 0).length;
  for (let turn = 0; turn < turns; turn++) {
    const before = await made();
    await takeTurn(page);
    await expect.poll(made).toBe(before + 1);
  }
  await nextQuestion(page);
}

/** Seat by seat, since bids land in any order. */
async function movesOn(page: Page) {
  const [{ moves }] = await stored(page, 'tries');
  return moves.toSorted((a, b) => a.seat - b.seat);
}

async function saveAndLeave(page: Page) {
  await press(page, tableText().menu);
  await press(page, roomText().leave);
  await press(page, roomText().saveAndLeave);
}

test('two browsers get the same daily game, which survives a reload and is in the backup', async ({ newPlayer }) => {
  test.slow();
  const { page: east } = await newPlayer(playerIn(EAST));
  await press(east, homeText().daily);
  await play(east, 'Skull King');
  const [{ tag }] = await stored(east, 'tries');
  expect(tag).toBe(`daily/skull-king/${todayIn(EAST)}`);
  const { page: west } = await newPlayer(playerIn(WEST, { url: `#daily=${todayIn(EAST)}` }));
  await play(west, 'Skull King');
  await slowDown(west);
  await Promise.all([takeTurns(east, 2), takeTurns(west, 2)]);
  await east.reload();
  await Promise.all([takeTurns(east, 2), takeTurns(west, 2)]);
  const [cards, moves] = [await hand(east), await movesOn(east)];
  expect([cards.length, moves.length >= 16]).toEqual([2, true]);
  expect([await hand(west), await movesOn(west)]).toEqual([cards, moves]);
  await west.context().close();

  await saveAndLeave(east);
  await press(east, settingsText().title);
  await press(east, settingsText().storage);
  const download = east.waitForEvent('download');
  await press(east, backupText().save);
  const backup = readFileSync(await (await download).path(), 'utf8');
  await east.evaluate(() => localStorage.clear());
  await press(east, backupText().restoreTitle);
  await east.locator('.file-text').fill(backup);
  await press(east, historyText().openPasted);
  await east.getByRole('button', { name: backupText().restore, exact: true }).click();
  expect(await movesOn(east)).toEqual(moves);
  await east.reload();
  await press(east, homeText().daily);
  await play(east, 'Skull King', matchText().goOn);
  await expect.poll(() => hand(east)).toEqual(cards);
});

for (const [game, name] of [
  ['skull-king', 'Skull King'],
  ['lobo-77', 'Lobo 77'],
]) {
  test(`a whole daily ${name} ends alike on a slow browser that has no worker`, LONG, async ({ newPlayer }) => {
    test.setTimeout(400_000);
    const day = '2026-03-14';
    const { page: east } = await newPlayer(playerIn(EAST, { url: `#daily=${day}` }));
    const { page: west } = await newPlayer(playerIn(WEST, { url: `#daily=${day}` }));
    await west.evaluate(() => Object.assign(window, { Worker: undefined }));
    await Promise.all([play(east, name), play(west, name)]);
    await slowDown(west);
    await nextQuestion(east);
    await press(east, hintText().hint);
    await expect.poll(async () => (await stored(east, 'tries'))[0].hinted).toHaveLength(1);
    await east.reload();
    await Promise.all([playToEnd(east), playToEnd(west)]);
    expect([await standings(west), await movesOn(west)]).toEqual([await standings(east), await movesOn(east)]);

    const { game: rules, state } = await playAsBot('hard', dailyMatch(game, day), decideNow);
    const par = Object.values(faringOf(rules, state, 0)).join(' ');
    for (const page of [east, west]) await expect.poll(async () => (await resultsOn(page, '.finale'))[1]).toBe(par);
    await expectAccessible(east);
    await press(east, matchText().share);
    const message = await east.getByLabel(matchText().message).inputValue();
    expect(message).toMatch(
      new RegExp(`^Eleven Seas · ${name} · Mar 14, 2026\n[🟩🟥]+ .* · 1 hint\n🤖 .*\nhttp.*/#daily=${day}$`, 'u'),
    );
    await expectAccessible(east);
    await press(east, kitText().close);
    await press(east, kitText().done);
    await expect(deal(east, name).getByRole('button', { name: matchText().practise })).toBeVisible();
    await expectAccessible(east);
  });
}

test('midnight, a second tab and a solo game take nothing from a first try', LONG, async ({ newPlayer }) => {
  test.slow();
  const { page, context } = await newPlayer(playerIn('Asia/Seoul'));
  await startSolo(page, { game: 'lobo-77' });
  await saveAndLeave(page);
  const solo = await stored(page, 'solo');
  await context.clock.setSystemTime('2026-03-14T23:58+09:00');
  await press(page, homeText().daily);
  await play(page, 'Skull King');
  await takeTurns(page, 2);
  const cards = await hand(page);
  await context.clock.setSystemTime('2026-03-15T00:02+09:00');

  const tab = await context.newPage();
  await tab.goto(page.url());
  await press(tab, homeText().daily);
  await expect(deal(tab, 'Skull King')).toContainText(matchText().unplayed);
  await play(tab, dailyText().unfinished, matchText().goOn);
  await expect.poll(() => hand(tab)).toEqual(cards);
  await expect(page.getByRole('dialog')).toContainText(matchText().elsewhere);
  await tab.close();
  await press(page, storageText().continueHere);
  await playToEnd(page);
  await press(page, kitText().done);
  await expect(page.locator('.week')).toContainText(homeText().streak(1));
  expect(await stored(page, 'solo')).toEqual(solo);
});

test('a solo game goes as a challenge to a store’s frame, and the answer comes back', LONG, async ({ newPlayer }) => {
  test.slow();
  const { page } = await newPlayer(playerIn(EAST));
  await page.locator('.home-profile').click();
  await page.getByRole('textbox').fill('<i>Bo</i>');
  await page.keyboard.press('Escape');
  await startSolo(page, { bots: 2, options: { schedule: '1-5' } });
  await playToEnd(page);
  await page.setViewportSize(SMALLEST);
  expect.soft(await faultsInEveryLanguage(page, 'solo standings')).toEqual([]);
  await press(page, roomText().challenge);
  const message = await page.getByLabel(matchText().message).inputValue();

  const { frame } = await newPlayer(playerIn(WEST, { framed: true, prepare: undefined }));
  await press(frame, homeText().daily);
  const field = frame.getByLabel(challengeText().paste);
  await field.fill(message.slice(0, -20));
  await field.press('Enter');
  await expect(frame.getByRole('alert')).toHaveText(codeFaultText().cutShort);
  await field.fill(message);
  await field.press('Enter');
  await expect(frame.getByRole('dialog')).toContainText(challengeText().from('<i>Bo</i>'));
  await expect(frame.getByRole('dialog')).toContainText(challengeText().ordinary);
  await expectAccessible(frame);
  await frame.getByRole('dialog').getByRole('button', { name: matchText().play }).click();
  await playToEnd(frame);
  expect(await standings(frame)).toEqual(await standings(page));
  await expect(frame.locator('.match-ending')).toContainText(matchText().againstFriend.level('<i>Bo</i>'));
  await press(frame, matchText().share);
  const answer = await frame.getByLabel(matchText().message).inputValue();
  expect(answer).toMatch(/:\nseas1z\w+$/);
  expect(answer).not.toContain('http');

  const follow = (text: string) =>
    page.evaluate((code) => location.assign(`#challenge=${code}`), text.split('\n').at(-1));
  await follow(answer.slice(0, -9));
  await expect(page.getByText(codeFaultText().cutShort)).toBeInViewport();
  await follow(answer);
  await expect.poll(() => resultsOn(page, '.logbook .match-dialog')).toEqual(await resultsOn(frame, '.match-dialog'));
});
