import { press, STILL } from '../../tools/browser/lobby';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { havingPlayed } from './played';
import { takeTurn } from './player';

const SHORT = { schedule: '1-5' };
const outcome = (page) => page.locator('.puzzle-outcome');

async function openProgress(newPlayer, games) {
  const { page } = await newPlayer({ ...STILL, prepare: havingPlayed(games) });
  await press(page, /Won \d+ of \d+ against/);
  await expect(page.getByRole('button', { name: /^Solve/ })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText(/^Reviewing/)).toBeHidden({ timeout: 60_000 });
  return page;
}

test('the home screen leads to results by level, and to one’s own mistakes as puzzles', async ({ newPlayer }) => {
  const page = await openProgress(newPlayer, [
    { options: { schedule: 'single' }, level: 'easy' },
    { options: SHORT, level: 'hard' },
  ]);
  await expect(page.locator('.game-progress tbody tr')).toHaveText([
    /^Easy bots\d of 1\d+%$/,
    /^Hard bots\d of 1\d+%$/,
  ]);
  await expect(page.locator('.trend li')).toHaveCount(4);
  await expectAccessible(page);

  const due = Number((await page.getByRole('button', { name: /^Solve/ }).textContent()).match(/\d+/));
  await press(page, /^Solve/);
  await takeTurn(page);
  await expect(outcome(page)).toContainText('In the game: ');
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.home-standing')).toHaveText(new RegExp(`against hard bots · ${due - 1} puzzles?$`));
});

test('every puzzle of Lobo 77 can be answered, and then they wait for another day', LONG, async ({ newPlayer }) => {
  const page = await openProgress(newPlayer, [{ game: 'lobo-77', level: 'normal' }]);
  await press(page, 'Solve 3 puzzles');
  for (const onward of ['Next puzzle', 'Next puzzle', 'Done']) {
    await expect(outcome(page)).toBeHidden();
    await takeTurn(page);
    await press(page, onward);
  }
  await expect(page.getByText('Done for today. 3 puzzles will come back in the next days.')).toBeVisible();
});
