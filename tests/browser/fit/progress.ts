import { havingPlayed } from '../played';
import { takeTurn } from '../player';
import type { Tour } from './tour';

const options = { schedule: '1-5' };
const GAMES = [
  { game: 'lobo-77', level: 'easy' },
  ...['easy', 'normal', 'hard', 'hard'].map((level) => ({ options, level })),
];

export const PROGRESS_TOURS: Record<string, Tour> = {
  'progress and puzzles': {
    player: { prepare: (page) => havingPlayed(GAMES)(page) },
    screens: {
      'home with a standing': ({ page }) => page.locator('.home-standing').waitFor(),
      async progress({ page }) {
        await page.locator('.home-standing').click();
        await page.locator('.puzzles [role="status"]:empty').waitFor({ state: 'attached', timeout: 120_000 });
      },
      async puzzle({ page }) {
        await page.locator('.puzzles .button').click();
        await page.locator('.puzzle-count').waitFor();
      },
      async 'puzzle answered'({ page }) {
        await takeTurn(page, 'touch');
        await page.locator('.puzzle-outcome').waitFor();
      },
      async 'home with puzzles'({ page }) {
        await page.reload();
        await page.locator('.home-standing', { hasText: 'puzzles' }).waitFor();
      },
    },
  },
};
