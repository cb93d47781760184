// The screens of daily deals and challenges, for `shots` and the tests. Normal bots stand in for the player.
import type { Page } from '@playwright/test';
import { decideByHeuristic } from '../../src/bots/decide';
import { createMatchBook } from '../../src/matches/book';
import { challengeTag } from '../../src/matches/challenge';
import { makeChallengeCode } from '../../src/matches/challenge-code';
import { dailyMatch } from '../../src/matches/daily';
import { addDays, dailyTag, localDay } from '../../src/matches/days';
import { playAsBot } from '../../src/matches/play-out';
import type { SetMatch } from '../../src/room/api';
import { deriveSeed, freshSeed } from '../../src/rules/random';
import { homeText } from '../../src/text/first-screen';
import { reloadWith, storageIn } from './sit-at';

const FRIENDS_MATCH: SetMatch = { ...dailyMatch('lobo-77', '2026-03-14'), seed: deriveSeed('a friend’s game') };
const FRIENDS_TAG = challengeTag(FRIENDS_MATCH.seed);
const friendsCode = (): string =>
  makeChallengeCode({
    tag: FRIENDS_TAG,
    match: FRIENDS_MATCH,
    name: 'Maximiliane 서연',
    outcome: { place: 2, score: 1, rounds: '1011010', hints: null, edition: null },
  });

/** Reloads the page as one who has played for four days, left an older deal half way, and answered a challenge. */
async function comeBack(page: Page, standingsOf?: (today: string) => string): Promise<void> {
  const items: Record<string, string> = {};
  let now = Date.now();
  const today = localDay(now);
  const book = createMatchBook({ storage: storageIn(items), now: () => now, freshSeed, edition: 'staged' });
  async function finish(tag: string, match: SetMatch): Promise<void> {
    const keeper = book.takeUp(tag, match)?.keeper;
    book.noteHint(tag);
    keeper?.write((await playAsBot('hard', match, decideByHeuristic)).log.moves, true);
  }
  await finish(FRIENDS_TAG, FRIENDS_MATCH);
  book.addChallenge(friendsCode());
  book.takeUp(dailyTag('lobo-77', addDays(today, -5)), dailyMatch('lobo-77', addDays(today, -5)));
  for (const day of [-3, -2, -1, 0].map((days) => addDays(today, days))) {
    now = Date.parse(day);
    await finish(dailyTag('skull-king', day), dailyMatch('skull-king', day));
  }
  await reloadWith(page, items, standingsOf?.(today) ?? '');
}

async function openDaily(page: Page): Promise<void> {
  await page.getByRole('button', { name: homeText().daily }).click();
  await page.locator('.week').waitFor();
}

async function followCode(page: Page, code: string, shown: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), `#challenge=${code}`);
  await page.locator(shown).waitFor();
}

const compared = (page: Page, within: string) => page.locator(`${within} [data-result]`).nth(1).waitFor();

/** They run in this order, on a page that starts at the home screen. */
export const DAILY_SHOTS: Record<string, (page: Page) => Promise<void>> = {
  'daily-first-visit': openDaily,
  'daily-opponents': (page) => page.locator('.deal summary').first().click(),
  'challenge-cut-short': (page) => followCode(page, friendsCode().slice(0, 50), '.field-error'),
  'challenge-received': (page) => followCode(page, friendsCode(), '.match-dialog'),
  async 'challenge-ending'(page) {
    await comeBack(page, () => FRIENDS_TAG);
    await compared(page, '.match-ending');
  },
  async 'daily-ending'(page) {
    await comeBack(page, (today) => dailyTag('skull-king', today));
    await compared(page, '.match-ending');
  },
  async 'daily-share'(page) {
    await page.locator('.finale footer .button-primary').click();
    await page.locator('.match-dialog').waitFor();
  },
  async 'daily-streak'(page) {
    await comeBack(page);
    await openDaily(page);
    await compared(page, '.deal');
  },
  async 'daily-challenges'(page) {
    await page.locator('.challenges > p').scrollIntoViewIfNeeded();
  },
};
