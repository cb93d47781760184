import type { Page } from '@playwright/test';
import { makeCode } from '../../../src/room/code';
import { chatText, inviteText, lobbyText, roomText, tableText, takeoverText, verdictText } from '../../../src/text';
import { directText, homeText, joinText, kitText, phoneText, ruleSetText } from '../../../src/text/first-screen';
import {
  addBots,
  createRoom,
  crew,
  joinRoom,
  press as pressOn,
  STILL,
  startGame,
  typeCode,
  vanish,
} from '../../../tools/browser/lobby';
import { asRegular } from '../../../tools/shots/moments';
import { nextQuestion, playToEnd } from '../player';
import type { Tour } from './tour';

const ONE_TRICK = { options: { schedule: 'single' } };
const NO_ROOM = makeCode({ below: () => 0 });
/** In capitals, it is also not taken for a word that was left untranslated. */
const WIDE_NAME = 'MAXIMILIANE';
const IN_KAKAO = 'Mozilla/5.0 (Linux; Android 14) Chrome/120 Mobile KAKAOTALK/10.4.5';

/** The tour's room, and the page of the other person in it. */
let code: string;
let friend: Page;

const says = (page: Page, words: string) => page.getByText(words).first().waitFor({ timeout: 60_000 });

const HOSTING: Tour['screens'] = {
  async 'warning in a chat app'({ enter }) {
    await enter(homeText().create);
  },
  async 'empty lobby'({ page, press }) {
    await press(phoneText().kakao.stay);
    code = await page.getByTestId('room-code').innerText();
  },
  invitation: ({ enter }) => enter(inviteText().invite),
  'invitation without a server': ({ enter }) => enter(directText().hostTitle),
  async 'full lobby'({ page, newPlayer }) {
    while (await page.getByRole('dialog').count()) await page.keyboard.press('Escape');
    friend = (await newPlayer(STILL)).page;
    await joinRoom(friend, code, WIDE_NAME);
    await addBots(page, 6);
  },
  bot: ({ page }) => crew(page).nth(2).click(),
  member: ({ close, enter }) => close().then(() => enter(WIDE_NAME)),
  removing: ({ enter }) => enter(lobbyText().remove),
  async 'table in a room'({ page, press, close }) {
    await press(kitText().cancel);
    await close();
    await startGame(page, friend);
    await nextQuestion(page);
  },
  async 'a knock'({ page, newPlayer }) {
    await typeCode((await newPlayer(STILL)).page, code, 'Bartholomäus');
    await says(page, roomText().admit);
  },
  chat: ({ press, enter }) => press(roomText().admit).then(() => enter(chatText().title)),
  'menu in a room': ({ close, enter }) => close().then(() => enter(tableText().menu)),
  'players and room': ({ enter }) => enter(roomText().people),
  'ending the game': ({ close, enter }) => close().then(() => enter(roomText().endGame)),
  'leaving as host': ({ press, enter }) => press(kitText().cancel).then(() => enter(roomText().leave)),
};

const VISITING: Tour['screens'] = {
  async 'no such room'({ page }) {
    await typeCode(page, NO_ROOM);
    await says(page, joinText().failures.noRoom.title);
  },
  async 'guest’s lobby'({ page, newPlayer }) {
    friend = (await newPlayer(STILL)).page;
    code = await createRoom(friend, ONE_TRICK);
    await page.reload();
    await joinRoom(page, code);
  },
  'host’s rules': ({ enter }) => enter(ruleSetText().seeRules),
  async 'link to another room'({ page, close }) {
    await close();
    await page.evaluate((other) => location.assign(`#join=${other}`), NO_ROOM);
    await says(page, roomText().leaveAndJoin);
  },
  async 'guest’s standings'({ page, close }) {
    await close();
    await startGame(friend, page);
    await Promise.all([playToEnd(friend), playToEnd(page)]);
    await says(page, verdictText().titles.verified);
  },
  verdict: ({ enter }) => enter(verdictText().titles.verified),
  'tonight’s standings': ({ close, enter }) => close().then(() => enter(lobbyText().evening)),
  async 'host gone'({ page, close }) {
    await close();
    await pressOn(friend, roomText().rematch);
    await page.locator('.console .key').first().waitFor();
    await vanish(friend);
    await says(page, takeoverText().withBots);
  },
  async 'taken over'({ page, press }) {
    await press(takeoverText().withBots);
    await says(page, takeoverText().youHost);
  },
  async 'host’s standings'({ page, press }) {
    await press(takeoverText().understood);
    await playToEnd(page);
    await says(page, verdictText().titles.unverified);
  },
};

const WATCHING: Tour['screens'] = {
  async knocking({ page, newPlayer }) {
    friend = (await newPlayer(STILL)).page;
    code = await createRoom(friend, { bots: 2 });
    await startGame(friend);
    await typeCode(page, code);
    await says(page, joinText().knockingTitle);
  },
  async watching({ page }) {
    await pressOn(friend, roomText().admit);
    await says(page, roomText().takeBotSeat);
  },
};

const params = { timescale: 4, netscale: 2 };

export const ROOM_TOURS: Record<string, Tour> = {
  'a lobby': {
    screens: { lobby: ({ page }) => createRoom(page, { bots: 3 }) },
  },
  'a host’s screens': { player: { prepare: asRegular, context: { userAgent: IN_KAKAO } }, screens: HOSTING },
  'a guest’s screens': { player: { prepare: asRegular, params }, screens: VISITING },
  'a spectator’s screens': { player: { prepare: asRegular }, screens: WATCHING },
};
