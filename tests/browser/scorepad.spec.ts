// The scorepad, as one phone among real cards.
import { layoutFaults } from '../../tools/browser/layout-faults';
import { dialog, press, STILL } from '../../tools/browser/lobby';
import { DIST } from '../../tools/build/build-game';
import { serveSite } from '../../tools/serve/site';
import { openAt, padAfter, SCOREPAD_SHOTS } from '../../tools/shots/scorepad';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { isStored } from './updates';

const PHONE = { ...STILL, viewport: { width: 360, height: 520 } };
const NAMES = ['Ann', '<b>Ben</b>', 'Cy', 'Di'];

async function keyIn(page, ...numbers) {
  for (const number of numbers) await page.locator('.pad-keys button').nth(number).click();
}
const totals = (page) => page.locator('.pad-row[data-total] b');
const heading = (page) => page.getByRole('heading', { level: 1 });

function watchLocksAndTaps() {
  window.locks = 0;
  navigator.wakeLock.request = async () => {
    locks++;
    return Object.assign(new EventTarget(), { release: () => locks-- });
  };
  window.taps = 0;
  addEventListener('pointerdown', () => taps++, true);
}

test('an evening is kept from the names to the history', async ({ newPlayer }) => {
  const { page } = await newPlayer({ ...PHONE, prepare: (page) => page.addInitScript(watchLocksAndTaps) });
  await press(page, 'Scorepad');
  for (const [seat, name] of NAMES.entries()) await page.getByRole('textbox').nth(seat).fill(name);
  await press(page, /^Start/);
  await expect(page.locator('.pad-deal')).toContainText(/1 card each .+ deals, .+ leads/);
  await expect.poll(() => page.evaluate(() => locks)).toBe(1);

  await test.step('a round for four takes at most ten taps', async () => {
    const before = await page.evaluate(() => taps);
    await keyIn(page, 0, 1, 1, 0, 0, 1, 0, 0);
    await press(page, 'Score round 1');
    await expect(heading(page)).toHaveText('Round 2 of 10');
    expect((await page.evaluate(() => taps)) - before).toBe(9);
    await expect(totals(page)).toHaveText(['10', '20', '−10', '10']);
    await expect(page.locator('.pad-deal')).toContainText('2 cards each Ann deals, <b>Ben</b> leads');
  });

  await test.step('what cannot be is named, and a reload loses nothing', async () => {
    await keyIn(page, 1, 0, 1, 0, 1, 0, 0, 0);
    await expect(page.getByRole('alert')).toHaveText('The tricks won add up to 1, but this round has 2 tricks.');
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('add up to 1');
    await expect(page.getByRole('button', { name: 'Score round 2' })).toHaveCount(0);
    await press(page, 'Cy, Won: 0');
    await keyIn(page, 1);
    await press(page, 'Ann’s bonuses');
    await press(page, /Black 13/);
    await press(page, 'Done');
    await press(page, 'Cy’s bonuses');
    await press(page, /Black 13/);
    await expect(page.getByRole('alert')).toHaveText('The deck has only one Black 13, and Ann has captured it.');
    await expectAccessible(page);
    await press(page, 'Done');
    await press(page, 'Score round 2');
    await expect(totals(page)).toHaveText(['50', '40', '10', '30']);
    await expect(page.locator('.pad-deal')).toContainText('The last trick’s winner leads');
  });

  await test.step('a round is corrected, and a latecomer joins', async () => {
    await press(page, 'Scores');
    await dialog(page, 'Scores').getByRole('button', { name: '1', exact: true }).click();
    await press(page, 'Correct round 1');
    await press(page, 'Cy, Bid: 1');
    await keyIn(page, 0);
    await press(page, 'Save the correction');
    await press(page, 'Menu');
    await press(page, 'Add a latecomer');
    await page.getByRole('textbox').fill('Ed');
    await page.keyboard.press('Enter');
    await expect(totals(page)).toHaveText(['50', '40', '30', '30', '30']);
    await keyIn(page, 0, 0, 0, 0, 3, 0, 0, 0, 0, 3);
    await press(page, 'Score round 3');
    await press(page, 'Undo');
    await expect(heading(page)).toHaveText('Round 3 of 10');
    await expectAccessible(page);
    await press(page, 'Score round 3');
  });

  await test.step('it ends as a game does, and is kept apart from the statistics', async () => {
    await press(page, 'Menu');
    await press(page, 'End the game now');
    await press(page, 'End the game now');
    await expect(page.getByRole('heading', { name: 'Ed wins!' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Scores by round' })).toBeAttached();
    await expect.poll(() => page.evaluate(() => locks)).toBe(0);
    await press(page, 'Picture');
    await expect(page.getByRole('img', { name: /1st Ed, 90 points/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await press(page, 'New game');
    await expect(page.getByRole('textbox').nth(4)).toHaveValue('Ed');
    await press(page, 'Remove Ann');
    await expect(page.getByRole('group', { name: 'Played before' }).getByRole('button')).toHaveText(['Ann']);

    await press(page, 'Back');
    await press(page, 'History');
    await press(page, /Ed wins!/);
    await expect(page.locator('.statistics')).toHaveCount(0);
    await press(page, 'Open the scorepad');
    await expect(page.getByText('Ended early, after round 3.')).toBeVisible();
    await press(page, 'Back');
    await press(page, /Ed wins!/);
    await press(page, 'Delete');
    await press(page, 'Delete');
    await expect(page.getByText('No games yet')).toBeVisible();
  });
});

test('two tabs keep one pad, a monster voids a trick, and a trick is judged', async ({ newPlayer }) => {
  const { page, context } = await newPlayer(PHONE);
  await openAt(page, padAfter(3, 0, { kraken: true }));
  const other = await context.newPage();
  await other.goto(page.url());
  await press(other, 'Scorepad');
  await keyIn(other, 0, 0, 1);
  await expect(page.locator('.pad-ask')).toContainText('Mina won…');
  await other.close();
  await keyIn(page, 0, 0, 0);
  await press(page, 'Nobody won the other trick');
  await press(page, 'Score round 1');
  await expect(totals(page)).toHaveText(['10', '10', '−10']);

  await press(page, 'Who wins?');
  await press(page, 'Green 14');
  await page.getByRole('radio', { name: 'Black' }).check();
  await press(page, 'Black 2');
  await expect(dialog(page, 'Who wins this trick?').getByRole('status')).toHaveText(
    /^Player 2 wins with Black 2: black beats green\.\s*Bonus with an exact bid: \+10/,
  );
  await expectAccessible(page);
});

test('the rules change and a player leaves in mid-game, and digits are typed', async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await openAt(page, padAfter(3, 0));
  await press(page, 'Menu');
  await press(page, 'Leave or sit out');
  await page.getByRole('switch', { name: 'Jonas' }).uncheck();
  await press(page, 'Done');
  await expect(page.locator('.pad-ask')).toContainText('Mina bids…');
  await page.keyboard.type('1700', { delay: 30 });
  await page.keyboard.type('0');
  await expect(page.locator('.pad-ask')).toContainText('Did a monster sink a trick?');
  await press(page, 'Menu');
  await press(page, 'Change the rules');
  await press(page, 'More rules');
  await page.getByRole('switch', { name: /Kraken/ }).check();
  await page.keyboard.press('Escape');
  await press(page, 'Use these rules');
  await page.getByRole('button', { name: 'Nobody won the other trick' }).press('Enter');
  await expect(page.getByRole('button', { name: 'Score round 1' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page)).toHaveText('Round 2 of 10');
  await expect(totals(page)).toHaveText(['−10', '0', '10']);
});

test('a long sheet opens at the latest round, under the names', LONG, async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  await openAt(page, padAfter(8, 9));
  await press(page, 'Scores');
  await expect(page.locator('.sheet tbody tr').last()).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('.sheet thead')).toBeInViewport({ ratio: 0.9 });
});

test('a double tap answers one question', LONG, async ({ newPlayer }) => {
  const { page } = await newPlayer({ ...PHONE, params: {} });
  await openAt(page, padAfter(2, 0));
  await keyIn(page, 0);
  await page.locator('.pad-keys button').nth(1).dblclick();
  await expect(page.locator('.pad-cell[data-field]')).toHaveText(['0', '', '1', '']);
});

const installed = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serveSite({ directory: DIST, installable: true });
    await use(site);
    site.close();
  },
});

installed('it opens with the server gone, though it was never opened before', LONG, async ({ newPlayer, site }) => {
  const { page } = await newPlayer({ ...PHONE, context: { serviceWorkers: 'allow' } });
  await isStored(page);
  site.close();
  await page.reload();
  await press(page, 'Scorepad');
  await press(page, /^Start/);
  await keyIn(page, 0, 1, 1, 0, 0, 1, 0, 0);
  await expect(totals(page)).toHaveText(['10', '20', '−10', '10']);
});

for (const lang of ['en', 'ko']) {
  test(`every screen fits a small phone, in ${lang}`, LONG, async ({ newPlayer }) => {
    const { page } = await newPlayer({ ...PHONE, lang });
    await page.locator('.home-pages').waitFor();
    expect.soft(await page.evaluate(layoutFaults), 'home').toEqual([]);
    for (const [name, reach] of Object.entries(SCOREPAD_SHOTS)) {
      await reach(page);
      await expectAccessible(page);
      expect.soft(await page.evaluate(layoutFaults), name).toEqual([]);
    }
  });
}
