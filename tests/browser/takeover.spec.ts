import { gather, press, STILL, startGame, vanish } from '../../tools/browser/lobby';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand } from './player';
import { finishTogether, playToMidTrick, trick } from './together';

const IMPATIENT = { ...STILL, params: { ...STILL.params, netscale: 4 } };
const ONE_TRICK = { options: { schedule: 'single' } };

test('when the host vanishes in mid-trick, the other three keep their cards and finish', async ({ newPlayer }) => {
  test.slow();
  const { players } = await gather(newPlayer, 4, { options: { schedule: '1-5' } }, IMPATIENT);
  const [host, ...survivors] = players.map(({ page }) => page);
  const [heir, other] = survivors;
  await startGame(host, ...survivors);
  const asked = await playToMidTrick([host, ...survivors]);
  const hands = await Promise.all(survivors.map(hand));
  const [lead] = await trick(heir);

  await vanish(host);
  await expect(heir.getByText(/You take over in \d+ s/)).toBeVisible();
  await expect(other.getByText(/Guest 1 takes over in \d+ s/)).toBeVisible();
  await expect(other.getByRole('button', { name: 'Wait longer' })).toBeVisible();
  await expect(heir.getByText('You are the host now')).toBeVisible({ timeout: 40_000 });
  await expect(other.getByText('Guest 1 is the host now')).toBeVisible();
  await expect(other.getByText('The undealt cards were reshuffled, with the hands of')).toBeVisible();
  await expectAccessible(other);

  for (const survivor of survivors) await press(survivor, /^OK$/);
  expect(await Promise.all(survivors.map(hand))).toEqual(hands);
  // If it was the lost host's turn, a bot has since played for them, and its card may now be the one that is winning.
  const played = await trick(heir);
  const isLeadBeaten = played.length === 2 && !played.includes(lead);
  expect(played).toContain(isLeadBeaten ? lead.replace(/ ?Winning$/, '') : lead);
  expect(played.length).toBeLessThanOrEqual(asked === host ? 2 : 1);

  expect(await finishTogether(survivors)).toHaveLength(4);
  for (const survivor of survivors)
    await expect(survivor.getByRole('button', { name: 'Deal not verified' })).toBeVisible();
});

test(
  'an undisturbed game is verified; in the next the host hands over, then one friend goes on with bots',
  LONG,
  async ({ newPlayer }) => {
    const { players } = await gather(newPlayer, 3, ONE_TRICK, IMPATIENT);
    const screens = players.map(({ page }) => page);
    const [host, heir, last] = screens;
    await startGame(host, heir, last);
    await finishTogether(screens);
    for (const screen of screens) await expect(screen.getByRole('button', { name: 'Deal verified' })).toBeVisible();
    await expectAccessible(last);

    await press(host, 'Play again');
    for (const screen of screens) await expect.poll(() => hand(screen)).toHaveLength(1);
    const dealt = await hand(last);
    await press(host, 'Menu');
    await press(host, 'Leave');
    await expect(host.getByText('The next player becomes the host')).toBeVisible();
    await press(host, 'Leave');
    await expect(last.getByText('Guest 1 is the host now')).toBeVisible();
    await expect(last.getByText('Nothing was reshuffled.')).toBeVisible();

    await vanish(heir);
    await last.getByRole('button', { name: 'Continue with bots' }).click({ timeout: 40_000 });
    await press(last, /^OK$/);
    expect(await hand(last)).toEqual(dealt);
    expect(await finishTogether([last])).toHaveLength(3);
  },
);
