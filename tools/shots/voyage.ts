// The screens of the voyage, for `shots` and the tests. Normal bots stand in for the player.
import type { Page } from '@playwright/test';
import { decideByHeuristic } from '../../src/bots/decide';
import { createMatchBook } from '../../src/matches/book';
import { playAsBot } from '../../src/matches/play-out';
import { mergeStars, NO_VOYAGE, type Stars, seaTag, type Voyage, voyageFormat } from '../../src/matches/stars';
import { chartedSeas, matchAt, starsDeserved, starsEarned } from '../../src/matches/voyage';
import { deriveSeed, freshSeed } from '../../src/rules/random';
import { createStore } from '../../src/storage/store';
import { tableText } from '../../src/text';
import { homeText } from '../../src/text/first-screen';
import { loadVoyageWords, voyageText } from '../../src/text/voyage';
import { press } from '../browser/lobby';
import { reloadWith, storageIn } from './sit-at';

await loadVoyageWords();

const seaNumbered = (number: number) => chartedSeas()[number - 1];

/** Two stars at each of the first seas. */
function starsUpTo(number: number): Stars {
  const crossed = chartedSeas().slice(0, number);
  return Object.fromEntries(crossed.map(({ id }, at) => [id, at % 2 ? ['a', null, 'a'] : ['a', 'a', null]]));
}

interface Arrival extends Partial<Voyage> {
  /** The sea whose try is open, and whether that has crossed it or not. Without `isCrossed` it has just begun. */
  at?: { sea: number; isCrossed?: boolean };
}

/** Reloads the page as one who has come this far. */
export async function arrive(page: Page, { at, ...kept }: Arrival): Promise<void> {
  const items: Record<string, string> = {};
  const storage = storageIn(items);
  const voyage = { ...NO_VOYAGE, ...kept };
  const book = createMatchBook({ storage, now: Date.now, freshSeed, edition: 'staged' });
  const sea = seaNumbered(at?.sea ?? 1);
  for (let deal = 0; at && !book.tryAt(seaTag(sea.id)); deal++) {
    const match = matchAt(sea, deriveSeed('staged voyage', deal));
    const moves = at.isCrossed === undefined ? null : (await playAsBot('hard', match, decideByHeuristic)).log.moves;
    if (moves && starsDeserved(sea, { match, id: match.seed, moves })[0] !== at.isCrossed) continue;
    const taken = book.takeUp(seaTag(sea.id), match);
    if (!taken || !moves) break;
    taken.keeper.write(moves, true);
    voyage.stars = mergeStars(voyage.stars, starsEarned(sea, { ...taken.tried, moves }));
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
    await arrive(page, { stars: starsUpTo(2), at: { sea: 3, isCrossed: true } });
    await page.locator('.sea-ending').waitFor();
  },
  async 'voyage-missed'(page) {
    await arrive(page, { stars: starsUpTo(6), at: { sea: 6, isCrossed: false } });
    await page.locator('.sea-ending').waitFor();
  },
  async 'voyage-table'(page) {
    await arrive(page, { stars: starsUpTo(10), back: 'tentacles', table: 'deck', at: { sea: 11 } });
    await page.locator('.plate').first().waitFor();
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
