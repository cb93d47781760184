import type { Page } from '@playwright/test';
import { lobbyText, roomText } from '../../src/text';
import type { Language } from '../../src/text/catalogue';
import { playUntil } from '../../tests/browser/player';
import { addBots, button, chooseRules, STILL, startGame } from '../browser/lobby';
import { gatherOnSofa } from '../browser/sofa';
import type { RunningGame } from '../browser/with-game';
import { asModel, holdStill } from './moments';

const FRIENDS: [string, string][] = [
  ['Minji', 'cat'],
  ['Alexander', 'shark'],
  ['Zoé', 'parrot'],
];

/** Saves a picture of a page at its present size. */
type Shoot = (page: Page, name: string) => Promise<void>;

/** These are of a real room, as a screen that hosts cannot be staged without the phones that it waits for. */
export async function shootBigScreen({ newPlayer }: RunningGame, lang: Language, save: Shoot): Promise<void> {
  const player = { ...STILL, params: { timescale: 6 }, lang, prepare: asModel };
  const phone = { ...player, viewport: { width: 390, height: 844 } };
  const tenCards = { options: { schedule: 'tens' } };
  const { screen, phones } = await gatherOnSofa(newPlayer, FRIENDS, tenCards, { screen: player, phone });
  const [first] = phones;
  async function shoot(page: Page, name: string): Promise<void> {
    await page.waitForTimeout(600);
    await holdStill(page);
    await save(page, name);
  }
  const cardsOnTable = (): Promise<number> => screen.locator('.played').count();
  async function backToLobby(): Promise<void> {
    await first.locator('[data-anchor="menu"]').click();
    await button(first, () => roomText().endGame).click();
    await button(first.getByRole('dialog').last(), () => roomText().endGame).click();
    await button(first, () => lobbyText().start).waitFor();
  }

  await shoot(screen, 'screen-lobby');
  await startGame(first, screen, ...phones);
  await playUntil([first], () => true);
  await shoot(first, 'hand-bidding');
  const asked = await playUntil(phones, async (_, kind) => kind === 'turn' && (await cardsOnTable()) === 2);
  await shoot(screen, 'screen-three-seats');
  await shoot(asked as Page, 'hand-ten-cards');

  await backToLobby();
  await addBots(first, 5);
  await startGame(first, screen, ...phones);
  await playUntil(phones, async (_, kind) => kind === 'turn' && (await cardsOnTable()) >= 5);
  await shoot(screen, 'screen-eight-seats');
  await playUntil(phones, (_, kind) => kind === 'button');
  await shoot(screen, 'screen-round');

  await backToLobby();
  await chooseRules(first, { game: 'lobo-77', options: { ending: 'firstOut' } });
  await startGame(first, screen, ...phones);
  const inLobo = await playUntil(phones, async (_, kind) => kind === 'turn' && (await cardsOnTable()) > 0);
  await shoot(screen, 'screen-lobo');
  await shoot(inLobo as Page, 'hand-lobo');
  await playUntil(phones, (_, kind) => kind === 'over');
  await screen.locator('.finale').waitFor();
  await shoot(screen, 'screen-standings');
  for (const page of [screen, ...phones]) await page.context().close();
}
