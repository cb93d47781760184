// Plays the real game to the screens that the store's pictures show, and photographs them.
import type { Page } from '@playwright/test';
import { reviewText, roomText } from '../../src/text';
import type { Language } from '../../src/text/catalogue';
import { nextQuestion, playToEnd } from '../../tests/browser/player';
import { button, createRoom, crew, STILL, startGame } from '../browser/lobby';
import type { PlayerOptions } from '../browser/open-player';
import { beCalled, gatherOnSofa, linkTo } from '../browser/sofa';
import type { RunningGame } from '../browser/with-game';
import { BIG_MOMENTS, type BigMoment } from '../shots/big-moments';
import { asModel, holdStill, MOMENTS } from '../shots/moments';
import { film, type filmWhole } from '../shots/strips';
import { openChart, openSea, VOYAGE_SHOTS } from '../shots/voyage';
import { CHAT, friendsIn, OPENINGS, restage, SEATS } from './friends-game';

export const PHONE = { width: 360, height: 700 };
const LAPTOP = { width: 1280, height: 720 };

type Shoot<Name extends string> = (game: RunningGame, lang: Language) => Promise<Record<Name, Buffer[]>>;

const anyPhone = (lang: Language): PlayerOptions => ({
  ...STILL,
  lang,
  viewport: PHONE,
  prepare: asModel,
  context: { ...STILL.context, deviceScaleFactor: 2 },
});
const phoneIn = (lang: Language, seat = 0) => beCalled(friendsIn(lang)[seat], anyPhone(lang));

async function photograph(page: Page): Promise<Buffer> {
  await page.locator('#stage canvas').waitFor();
  await page.locator('.toast').last().waitFor({ state: 'detached' });
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  // Cards are painted a few in each frame.
  await page.waitForTimeout(600);
  await holdStill(page);
  return page.screenshot();
}

async function closeAll(pages: Page[]): Promise<void> {
  for (const page of pages) await page.context().close();
}

export const amongFriends: Shoot<'friends' | 'table' | 'review'> = async ({ newPlayer }, lang) => {
  const { page: host } = await newPlayer(phoneIn(lang));
  const code = await createRoom(host);
  const guests: Page[] = [];
  for (let seat = 1; seat < SEATS; seat++) {
    guests.push((await newPlayer({ ...phoneIn(lang, seat), url: linkTo(code) })).page);
    await crew(host).nth(seat).waitFor();
  }
  await host.getByTestId('room-code').scrollIntoViewIfNeeded();
  const lobby = await photograph(host);
  await startGame(host, ...guests);

  await restage(host, guests, OPENINGS.bidding());
  await host.locator('[data-anchor="number:3"]').click();
  const bidding = await photograph(host);
  await restage(host, guests, OPENINGS.trick());
  const trick = await photograph(host);
  await host.setViewportSize(LAPTOP);
  for (const [at, line] of CHAT[lang].entries()) {
    await guests[at].setViewportSize(LAPTOP);
    await guests[at].getByRole('textbox').fill(line);
    await guests[at].keyboard.press('Enter');
    await host.getByText(line).first().waitFor();
  }
  const table = await photograph(host);
  await host.setViewportSize(PHONE);

  const { moves, ...deal } = OPENINGS.won();
  await restage(host, guests, {
    ...deal,
    moves: moves.slice(
      0,
      moves.findLastIndex(({ seat }) => seat === 0),
    ),
  });
  await Promise.all([host, ...guests].map((page) => playToEnd(page)));
  await button(host, () => roomText().review).click();
  await host.locator('.mistake').first().waitFor({ timeout: 120_000 });
  const review = await photograph(host);
  await button(host.locator('.mistake').first(), () => reviewText().watch).click();
  await host.locator('.open-hands').waitFor();
  const replay = await photograph(host);
  await host.goBack();
  await button(host.locator('.mistake').first(), () => reviewText().retry).click();
  await nextQuestion(host);
  await host.keyboard.press('h');
  await host.locator('.caption[data-tone="good"]').waitFor();
  const retry = await photograph(host);
  await closeAll([host, ...guests]);

  const { page: alone } = await newPlayer(phoneIn(lang));
  await MOMENTS['lobo-76'](alone);
  await alone.locator('[data-anchor="key:6"]').click();
  const lobo = await photograph(alone);
  await closeAll([alone]);
  return { friends: [lobby, bidding, trick], table: [table, lobo], review: [review, replay, retry] };
};

export const onTheSofa: Shoot<'big-screen'> = async ({ newPlayer }, lang) => {
  const screenOptions = { ...STILL, lang, prepare: asModel };
  const { screen, phones } = await gatherOnSofa(
    newPlayer,
    friendsIn(lang),
    {},
    { screen: screenOptions, phone: anyPhone(lang) },
  );
  await startGame(phones[0], screen, ...phones);
  await restage(screen, phones, OPENINGS.trick());
  await screen.keyboard.press('Shift');
  const pictures = [await photograph(screen), await photograph(phones[0])];
  await closeAll([screen, ...phones]);
  return { 'big-screen': pictures };
};

const FILMED: BigMoment[] = ['kraken', 'mermaid-takes-king', 'bust'];

/** The frames that `camera` takes of each of three big moments. */
export async function filmMoments(
  { newPlayer }: RunningGame,
  lang: Language,
  camera: typeof filmWhole,
): Promise<Buffer[][]> {
  const { page, context } = await newPlayer({ ...phoneIn(lang), params: {}, context: { deviceScaleFactor: 1.5 } });
  await context.clock.install();
  const films: Buffer[][] = [];
  for (const name of FILMED) films.push(await camera(page, BIG_MOMENTS[name]));
  await context.close();
  return films;
}

export const bigMoments: Shoot<'moments'> = async (game, lang) => ({
  moments: (await filmMoments(game, lang, (page, scenario) => film(page, scenario, [850]))).flat(),
});

export const onTheVoyage: Shoot<'voyage'> = async ({ newPlayer }, lang) => {
  const { page } = await newPlayer(phoneIn(lang));
  await VOYAGE_SHOTS['voyage-home'](page);
  await openChart(page);
  const chart = await photograph(page);
  await openSea(page, 8);
  const sea = await photograph(page);
  await VOYAGE_SHOTS['voyage-table'](page);
  const table = await photograph(page);
  await closeAll([page]);
  return { voyage: [chart, sea, table] };
};
