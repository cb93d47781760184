// The screens of the voyage, for `shots` and the tests. Normal bots stand in for the player.
import type { Page } from '@playwright/test';
import { decideByHeuristic } from '../../src/bots/decide';
import { createMatchBook } from '../../src/matches/book';
import { playAsBot } from '../../src/matches/play-out';
import { mergeStars, NO_VOYAGE, type Stars, seaTag, type Voyage, voyageFormat } from '../../src/matches/stars';
import { type ChartedSea, chartedSeas, matchAt, starsDeserved, starsEarned } from '../../src/matches/voyage';
import type { MatchTry } from '../../src/room/api';
import { deriveSeed } from '../../src/rules/random';
import { createStore } from '../../src/storage/store';
import { tableText } from '../../src/text';
import { homeText } from '../../src/text/first-screen';
import { voyageText } from '../../src/text/voyage';
import { nextQuestion } from '../../tests/browser/player';
import { press } from '../browser/lobby';
import { reloadWith, storageIn } from './sit-at';

const seaNumbered = (number: number) => chartedSeas()[number - 1];

/** Two stars at each of the first seas. */
function starsUpTo(number: number): Stars {
  const crossed = chartedSeas().slice(0, number);
  return Object.fromEntries(crossed.map(({ id }, at) => [id, at % 2 ? ['a', null, 'a'] : ['a', 'a', null]]));
}

interface Arrival extends Partial<Voyage> {
  /** The try that is open. Without `crosses` it has just begun, and with it all but `movesLeft` are made. */
  at?: { sea: number; crosses?: boolean; movesLeft?: number };
}

async function firstTryThat(crosses: boolean | undefined, sea: ChartedSea): Promise<MatchTry> {
  for (let deal = 0; ; deal++) {
    const match = matchAt(sea, deriveSeed('staged voyage', deal));
    if (crosses === undefined) return { match, id: match.seed, moves: [] };
    const tried = { match, id: match.seed, moves: (await playAsBot('hard', match, decideByHeuristic)).log.moves };
    if (starsDeserved(sea, tried)[0] === crosses) return tried;
  }
}

/** Reloads the page as one who has come this far. */
export async function arrive(page: Page, { at, ...kept }: Arrival): Promise<void> {
  const items: Record<string, string> = {};
  const storage = storageIn(items);
  const voyage = { ...NO_VOYAGE, ...kept };
  const sea = seaNumbered(at?.sea ?? 1);
  if (at) {
    const tried = await firstTryThat(at.crosses, sea);
    const isOver = tried.moves.length > 0 && !at.movesLeft;
    const book = createMatchBook({ storage, now: Date.now, freshSeed: () => tried.id, edition: 'staged' });
    const moves = tried.moves.slice(0, tried.moves.length - (at.movesLeft ?? 0));
    book.takeUp(seaTag(sea.id), tried.match)?.keeper.write(moves, isOver);
    if (isOver) voyage.stars = mergeStars(voyage.stars, starsEarned(sea, tried));
  }
  createStore(storage, voyageFormat).write(voyage);
  await reloadWith(page, items, at ? seaTag(sea.id) : '');
}

export async function openChart(page: Page): Promise<void> {
  await press(page, homeText().voyage);
  await page.locator('.chart').waitFor();
}

export async function openSea(page: Page, number: number): Promise<void> {
  await page.locator(`[data-sea="${seaNumbered(number).id}"]`).click();
  await page.locator('.sea-dialog').waitFor();
}

/** They run in this order, on a page that starts at the home screen. */
export const VOYAGE_SHOTS: Record<string, (page: Page) => Promise<void>> = {
  'voyage-first-visit': openChart,
  'voyage-first-sea': (page) => openSea(page, 1),
  async 'voyage-crossed'(page) {
    await arrive(page, { stars: starsUpTo(2), at: { sea: 3, crosses: true } });
    await page.locator('.sea-ending').waitFor();
  },
  async 'voyage-missed'(page) {
    await arrive(page, { stars: starsUpTo(6), at: { sea: 6, crosses: false } });
    await page.locator('.sea-ending').waitFor();
  },
  async 'voyage-table'(page) {
    await arrive(page, { stars: starsUpTo(10), back: 'tentacles', table: 'deck', at: { sea: 11 } });
    await nextQuestion(page);
  },
  async 'voyage-goals'(page) {
    await press(page, tableText().menu);
    await press(page, voyageText().goals);
    await page.locator('.goals').waitFor();
  },
  async 'voyage-home'(page) {
    await arrive(page, { stars: starsUpTo(7), back: 'scales', table: 'lagoon' });
    await page.locator('.home-badge').waitFor();
  },
  'voyage-chart': openChart,
  'voyage-prizes': (page) => page.locator('.prizes').scrollIntoViewIfNeeded(),
  'voyage-last-sea': (page) => openSea(page, 11),
};
