import { button, createRoom, crew, dialog, press } from '../../tools/browser/lobby';
import { asRegular } from '../../tools/shots/moments';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { playUntil } from './player';

const SMALL = { viewport: { width: 360, height: 520 }, prepare: asRegular };

async function chooseOnly(page, names) {
  await button(page, () => 'Choose captains').click();
  const boxes = dialog(page, 'Captains').getByRole('checkbox');
  await expect(boxes).toHaveCount(8);
  for (const box of await boxes.all()) await box.uncheck();
  await expect(page.getByText('You need at least one opponent.')).toBeVisible();
  for (const name of names) await page.getByRole('checkbox', { name }).check();
  await expectAccessible(page);
  await press(page, 'Done');
}

test('a solo game is against the captains chosen, who are described at the table', async ({ newPlayer }) => {
  const { page } = await newPlayer(SMALL);
  await press(page, 'Play solo');
  await chooseOnly(page, ['Hush', 'Bluster']);
  await press(page, 'Start');
  await expect(page.locator('.plate-name')).toContainText(['Hush', 'Bluster']);
  await page.reload();
  await press(page, 'Menu');
  await press(page, 'Captains');
  await expect(page.locator('.captain-line')).toHaveText([/^Hush Bids zero/, /^Bluster Often bids a trick more/]);
});

test('a captain’s remark shows whole on the smallest phone', LONG, async ({ newPlayer }) => {
  test.setTimeout(400_000);
  const { page } = await newPlayer({ ...SMALL, params: { timescale: 10 } });
  await press(page, 'Play solo');
  await chooseOnly(page, ['Bluster', 'Hush', 'Urchin', 'Magpie', 'Fuse', 'Harpoon', 'Lantern']);
  await page.evaluate(() => {
    window.remarks = new Map();
    new MutationObserver(() => {
      const remark = document.querySelector('.remark p');
      if (remark) window.remarks.set(remark.textContent, remark.getBoundingClientRect().toJSON());
    }).observe(document.body, { subtree: true, childList: true });
  });
  await press(page, 'Start');
  const heard = () => page.evaluate(() => [...window.remarks.values()]);
  await playUntil([page], async (_, kind) => kind === 'over' || (await heard()).length >= 3);
  expect((await heard()).length).toBeGreaterThanOrEqual(3);
  expect((await heard()).filter(({ left, top, right }) => left < 0 || top < 0 || right > 360)).toEqual([]);
});

test('a room’s bot is swapped for each free captain in turn', LONG, async ({ newPlayer }) => {
  const { page } = await newPlayer(SMALL);
  await createRoom(page, { bots: 2 });
  await crew(page).nth(1).click();
  const title = page.locator('dialog[open] h2');
  const seen = new Set();
  for (let swap = 0; swap < 7; swap++) {
    const name = await title.textContent();
    seen.add(name);
    await press(page, 'Another captain');
    await expect(title).not.toHaveText(name);
  }
  expect(seen.size).toBe(7);
});
