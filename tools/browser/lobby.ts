import { partOf } from '../../src/games';
import { lobbyText } from '../../src/text';
import { homeText, joinText, kitText, peopleText, ruleSetText } from '../../src/text/first-screen';
import '../load-games';
import { expect, type Frame, type Locator, type Page } from '@playwright/test';
import type { OptionValues } from '../../src/games/rule-book';
import type { GameId, Preset } from '../../src/rules/game';
import type { BotLevel } from '../../src/rules/player';
import { LANGUAGES, language } from '../../src/text/catalogue';
import type { Player, PlayerOptions } from './open-player';

type Screen = Page | Frame;

export interface TableSetup {
  game?: GameId;
  preset?: Preset;
  /** Set one by one, in this order, behind "more rules": `{ schedule: 'single', powers: true }`. */
  options?: OptionValues;
  bots?: number;
}

/** Matches what starts with a piece of the game's text, in any language. */
export function inAnyLanguage(read: () => string): RegExp {
  const before = language.value;
  const spellings = LANGUAGES.map((code) => {
    language.value = code;
    return read().replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  });
  language.value = before;
  return new RegExp(`^(${spellings.join('|')})`);
}

export function button(within: Screen | Locator, label: () => string) {
  return within.getByRole('button', { name: inAnyLanguage(label) });
}

const topDialog = (screen: Screen) => screen.getByRole('dialog').last();

async function pick(within: Screen | Locator, group: () => string, value: string | number) {
  await within
    .getByRole('group', { name: inAnyLanguage(group) })
    .locator(`input[value="${value}"]`)
    .check();
}

/** Works in the solo dialog and in a host's lobby. */
export async function chooseRules(screen: Screen, { game = 'skull-king', preset, options }: TableSetup) {
  await screen.locator(`input[value="${game}"]`).check();
  if (preset) await screen.getByRole('radio', { name: inAnyLanguage(() => ruleSetText().presets[preset]) }).check();
  if (!options) return;
  await button(screen, () => ruleSetText().moreRules).click();
  for (const [option, value] of Object.entries(options)) {
    const label = () => partOf(game, 'ruleBook').text()[option].label;
    if (typeof value !== 'boolean') await pick(topDialog(screen), label, value);
    else await screen.getByRole('switch', { name: inAnyLanguage(label) }).setChecked(value);
  }
  await button(screen, () => kitText().done).click();
}

export async function expectTable(screen: Screen) {
  await expect(screen.locator('main.table')).toBeVisible();
}

/** From the home screen to a table with bots. */
export async function startSolo(screen: Screen, setup: TableSetup & { level?: BotLevel } = {}) {
  await button(screen, () => homeText().solo).click();
  const count = topDialog(screen).locator('output');
  while (setup.bots && Number(await count.textContent()) !== setup.bots) {
    const step = Number(await count.textContent()) > setup.bots ? 'fewerBots' : 'moreBots';
    await button(screen, () => homeText()[step]).click();
  }
  if (setup.level) await pick(screen, () => peopleText().level, setup.level);
  await chooseRules(screen, setup);
  await button(screen, () => homeText().start).click();
  await expectTable(screen);
}

/** The seated people and bots in a lobby, or in the "players and room" dialog. */
export const crew = (screen: Screen) => screen.locator('.crew ol .crew-seat:not(.crew-add)');

export async function addBots(screen: Screen, count: number) {
  for (let added = 0; added < count; added++) await button(screen, () => lobbyText().addBot).click();
}

/** From the home screen to a new lobby. Returns its eight digits. */
export async function createRoom(screen: Screen, setup: TableSetup = {}): Promise<string> {
  await button(screen, () => homeText().create).click();
  const code = await screen.getByTestId('room-code').innerText();
  await chooseRules(screen, setup);
  await addBots(screen, setup.bots ?? 0);
  return code.replace(' ', '');
}

/** Sends a code from the home screen, whatever comes of it. */
export async function typeCode(screen: Screen, code: string, name?: string) {
  await button(screen, () => homeText().join).click();
  await screen.getByLabel(inAnyLanguage(() => joinText().code)).fill(code);
  if (name) await screen.getByLabel(inAnyLanguage(() => peopleText().name)).fill(name);
  await screen.getByLabel(inAnyLanguage(() => joinText().code)).press('Enter');
}

export async function joinRoom(screen: Screen, code: string, name?: string) {
  await typeCode(screen, code, name);
  await expect(crew(screen).first()).toBeVisible();
}

export async function startGame(host: Screen, ...guests: Screen[]) {
  await button(host, () => lobbyText().start).click();
  for (const screen of [host, ...guests]) await expectTable(screen);
}

/** Opens a lobby and brings in guests by its code, named "Guest 1" and so on. The host comes first in `players`. */
export async function gather(
  newPlayer: (options?: PlayerOptions) => Promise<Player>,
  people: number,
  setup: TableSetup = {},
  playerOptions: PlayerOptions = {},
) {
  const host = await newPlayer(playerOptions);
  const code = await createRoom(host.frame, setup);
  const players = [host];
  while (players.length < people) {
    const guest = await newPlayer(playerOptions);
    await joinRoom(guest.frame, code, `Guest ${players.length}`);
    players.push(guest);
  }
  return { code, players };
}

/** For many pages at once: fast, and with reduced motion, under which a page that waits draws nothing. */
export const STILL = { params: { timescale: 20 }, context: { reducedMotion: 'reduce' } } satisfies PlayerOptions;

export const press = (screen: Screen, name: string | RegExp) => screen.getByRole('button', { name }).last().click();
export const dialog = (screen: Screen, name: string) => screen.getByRole('dialog', { name });

/** Closes a page as a flat battery would: the game gets no chance to tell anyone. */
export async function vanish(page: Page) {
  await page.evaluate(() => {
    RTCDataChannel.prototype.send = () => {};
    RTCDataChannel.prototype.close = () => {};
    RTCPeerConnection.prototype.close = () => {};
  });
  await page.close();
}
