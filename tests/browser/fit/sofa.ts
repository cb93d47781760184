import type { Page } from '@playwright/test';
import { bigScreenText, roomText, tableText } from '../../../src/text';
import { homeText } from '../../../src/text/first-screen';
import { addBots, chooseRules, crew, joinRoom, STILL, startGame, type TableSetup } from '../../../tools/browser/lobby';
import { openBigScreen, scan, TV } from '../../../tools/browser/sofa';
import { asRegular } from '../../../tools/shots/moments';
import { playUntil } from '../player';
import type { Tour } from './tour';

const SMALL_TV = { width: 960, height: 540 };
const player = { ...STILL, params: { timescale: 6 }, prepare: asRegular };

/** The tour's room, and its other page: the big screen beside a phone, or the phone beside a big screen. */
let code: string;
let other: Page;

const until = (kind: string, phone: Page) => playUntil([phone], (_, asked) => asked === kind);

async function deal(phone: Page, screen: Page, setup: TableSetup, kind: string) {
  await chooseRules(phone, setup);
  await startGame(phone, screen);
  await until(kind, phone);
}

const HAND: Tour['screens'] = {
  async 'lobby beside a big screen'({ page, newPlayer }) {
    other = (await newPlayer({ ...player, viewport: SMALL_TV })).page;
    await joinRoom(page, await openBigScreen(other));
    await addBots(page, 7);
    await page.getByRole('switch', { name: bigScreenText().handOnly }).check();
  },
  'a hand’s bid': ({ page }) => deal(page, other, { options: { schedule: 'fives' } }, 'numbers'),
  'a hand’s turn': ({ page }) => until('turn', page),
  'a hand’s card': ({ page }) => page.locator('.hand-card').last().focus(),
  'a hand’s round': ({ page }) => until('button', page),
  'a hand’s menu': ({ enter }) => enter(tableText().menu),
  async 'a hand in Lobo'({ page, enter, press }) {
    await enter(roomText().endGame);
    await press(roomText().endGame);
    await deal(page, other, { game: 'lobo-77', options: { ending: 'firstOut' } }, 'turn');
  },
  'a hand’s call': ({ page }) => until('keypad', page),
  'back at the whole table': ({ page }) => page.getByRole('button', { name: bigScreenText().wholeTable }).tap(),
};

const SCREEN: Tour['screens'] = {
  'about the big screen': ({ enter }) => enter(homeText().bigScreen),
  async 'empty big screen'({ page, close }) {
    await close();
    code = await openBigScreen(page);
  },
  async 'big screen’s lobby'({ page, newPlayer }) {
    other = await scan(newPlayer, code, ['Maximiliane', 'cat'], player);
    await crew(other).first().waitFor();
    await addBots(other, 7);
    await page.locator('.screen-crew b').nth(7).waitFor();
  },
  'big screen’s bids': ({ page }) => deal(other, page, { options: { schedule: 'single' } }, 'numbers'),
  'big screen’s trick': () => until('turn', other),
  async 'big screen’s knock'({ page, newPlayer }) {
    await scan(newPlayer, code, ['Bartholomäus', 'crab'], player);
    await page.getByText(bigScreenText().knocks('Maximiliane')).waitFor();
  },
  async 'big screen’s standings'({ page }) {
    await other.getByRole('button', { name: roomText().decline }).click();
    await until('over', other);
    await page.locator('.finale').waitFor();
  },
};

export const SOFA_TOURS: Record<string, Tour> = {
  'a phone as a hand': { player: { params: player.params, prepare: asRegular }, screens: HAND },
  'a big screen': { player: { params: player.params, prepare: asRegular, viewport: TV }, screens: SCREEN },
};
