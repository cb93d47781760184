import type { Page } from '@playwright/test';
import { type Invitation, makeInvitationLink } from '../../src/room/invitation';
import { bigScreenText } from '../../src/text';
import { homeText } from '../../src/text/first-screen';
import { settingsFormat } from '../../src/ui/settings/schema';
import { addBots, button, chooseRules, crew, type TableSetup } from './lobby';
import type { Player, PlayerOptions } from './open-player';

type NewPlayer = (options?: PlayerOptions) => Promise<Player>;

export const TV = { width: 1920, height: 1080 };

/** From the home screen to the lobby of a big screen that hosts. Returns its eight digits. */
export async function openBigScreen(page: Page): Promise<string> {
  await button(page, () => homeText().bigScreen).click();
  await button(page.getByRole('dialog'), () => bigScreenText().openRoom).click();
  return (await page.getByTestId('room-code').innerText()).replace(' ', '');
}

type Friend = [name: string, avatar: string];

/** The same player, with a name and a face already chosen. */
export function beCalled([name, avatar]: Friend, options: PlayerOptions): PlayerOptions {
  const { key, version } = settingsFormat;
  const servers = { broker: '', stun: '', turn: '', username: '', credential: '', relayOnly: false };
  const sound = { music: 0.4, effects: 0.8, muted: false };
  const play = { speed: 'normal', motion: 'system', assists: { sums: false, draws: false } };
  const stored = JSON.stringify({ version, data: { language: null, name, avatar, servers, ...sound, ...play } });
  return {
    ...options,
    async prepare(page) {
      await options.prepare?.(page);
      await page.addInitScript(
        ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value),
        [`eleven-seas:${key}`, stored],
      );
    },
  };
}

export const linkTo = (code: string, as?: Invitation['as']): string =>
  new URL(makeInvitationLink('http://game.invalid/', { code, servers: null, as })).hash;

/** Opens the address that the screen's QR code holds, on a friend's phone. */
export async function scan(
  newPlayer: NewPlayer,
  code: string,
  friend: Friend,
  options: PlayerOptions = {},
): Promise<Page> {
  return (await newPlayer({ ...beCalled(friend, options), url: linkTo(code, 'hand') })).page;
}

/** A big screen that hosts, and friends who have scanned it. The first of them has set the game up. */
export async function gatherOnSofa(
  newPlayer: NewPlayer,
  friends: Friend[],
  setup: TableSetup,
  options: { screen: PlayerOptions; phone: PlayerOptions },
): Promise<{ screen: Page; phones: Page[]; code: string }> {
  const { page: screen } = await newPlayer({ viewport: TV, ...options.screen });
  const code = await openBigScreen(screen);
  const phones: Page[] = [];
  for (const friend of friends) {
    phones.push(await scan(newPlayer, code, friend, options.phone));
    await crew(phones[0])
      .nth(phones.length - 1)
      .waitFor();
  }
  await chooseRules(phones[0], setup);
  await addBots(phones[0], setup.bots ?? 0);
  return { screen, phones, code };
}
