import {
  createRoom,
  crew,
  dialog,
  expectTable,
  gather,
  joinRoom,
  press,
  STILL,
  startGame,
  startSolo,
  typeCode,
  vanish,
} from '../../tools/browser/lobby';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, nextQuestion, takeTurn } from './player';
import { finishTogether, playToMidTrick, trick } from './together';

const ONE_TRICK = { options: { schedule: 'single' } };

test(
  'eight people play a game and switch to the other; after eight spectators the room is full',
  LONG,
  async ({ newPlayer }) => {
    test.slow();
    const { code, players } = await gather(newPlayer, 8, ONE_TRICK, STILL);
    const [host, ...guests] = players.map(({ page }) => page);

    // One page is nine people in turn: a lobby keeps the place of someone who drops out.
    const { page: extra } = await newPlayer({ ...STILL, blockStorage: true, url: `#join=${code}` });
    for (let watching = 1; watching <= 8; watching++) {
      await expect(extra.locator('.crew ul .crew-seat')).toHaveCount(watching);
      await extra.reload();
      await extra.evaluate((code) => location.assign(`#join=${code}`), code);
    }
    await expect(dialog(extra, 'The room is full')).toBeVisible();

    await startGame(host, ...guests);
    expect(await finishTogether([host, ...guests])).toHaveLength(8);
    await press(guests[0], 'Tonight’s standings');
    await expect(dialog(guests[0], 'Tonight’s standings').getByRole('rowheader')).toHaveCount(8);
    await expectAccessible(guests[0]);
    await press(host, 'Play Lobo 77');
    for (const guest of guests) await expect.poll(() => hand(guest)).toHaveLength(5);
  },
);

test('a game outlasts reloads in mid-trick, a restarted broker and a tab closed without goodbye', async ({
  newPlayer,
  broker,
}) => {
  const impatient = { ...STILL, params: { ...STILL.params, netscale: 2 } };
  const { players } = await gather(newPlayer, 3, { options: { schedule: '1-5' } }, impatient);
  const screens = players.map(({ page }) => page);
  const [host, guest, quitter] = screens;
  await startGame(host, guest, quitter);
  const asked = await playToMidTrick(screens);
  const seen = () => Promise.all(screens.map(async (screen) => [await hand(screen), await trick(screen)]));
  const before = await seen();

  for (const reloading of [guest, host]) {
    await reloading.reload();
    await expectTable(reloading);
    for (const screen of screens)
      await expect(screen.locator('.room-banner, .plate[data-faded="true"]')).toHaveCount(0);
    await expect.poll(seen).toEqual(before);
    expect((await nextQuestion(asked)).kind).toBe('turn');
  }

  broker.stop();
  await takeTurn(asked);
  for (const screen of screens) await expect.poll(() => trick(screen)).toHaveLength(2);
  broker.start();
  // Coming back needs the host to have found the new broker.
  await guest.reload();
  await expect(guest.locator('.played')).toHaveCount(2);
  await expect(guest.locator('.room-banner')).toHaveCount(0);

  await vanish(quitter);
  await expect(host.locator('[data-anchor="seat:2"]')).toContainText('Away');
  expect(await finishTogether([host, guest])).toHaveLength(3);
});

test('in a cross-site frame with storage blocked, a host is warned, invites by code and plays', async ({
  newPlayer,
}) => {
  const inFrame = { ...STILL, framed: true, blockStorage: true, viewport: { width: 1000, height: 700 } };
  const { frame: host, page: storePage } = await newPlayer(inFrame);
  await expect(host.getByText('This browser blocks saving')).toBeVisible();
  const code = await createRoom(host, ONE_TRICK);
  await press(host, 'Invite');
  await expect(host.getByRole('textbox', { name: 'Invitation' })).toHaveValue(
    /Room code: \d{4} \d{4}\n.*“Join room”.*$/,
  );
  await press(host, 'Copy');
  await expect(host.getByText('Copied.')).toBeVisible();
  await press(host, 'Close');

  const { frame: guest } = await newPlayer(inFrame);
  await joinRoom(guest, code);
  await startGame(host, guest);
  await host.locator('.table-area').click({ force: true });
  const scrolled = () => storePage.evaluate(() => scrollY);
  const before = await scrolled();
  for (const key of ['Space', 'ArrowDown', 'PageDown']) await storePage.keyboard.press(key);
  expect(await finishTogether([host, guest])).toHaveLength(2);
  expect(await scrolled()).toBe(before);
});

test('a slow player is nudged, then moved for when the timer runs out', async ({ newPlayer }) => {
  const { players } = await gather(newPlayer, 2, ONE_TRICK, { ...STILL, params: { timescale: 12 } });
  const [host, slow] = players.map(({ page }) => page);
  await startGame(host, slow);
  await press(host, 'Nudge Guest 1');
  await expect(slow.getByText('is waiting for you!')).toBeVisible();

  await press(host, 'Menu');
  await press(host, 'Players and room');
  await host.getByRole('radio', { name: '60 s' }).click();
  await expect(slow.locator('[data-anchor="seat:1"]').getByRole('timer')).toBeVisible();
  await expect(slow.getByText('Time ran out')).toBeVisible();
});

test('neither Back nor a double tap loses a solo game', async ({ newPlayer }) => {
  const { page } = await newPlayer({ context: STILL.context });
  await startSolo(page, { options: { schedule: 'tens' } });
  await expect.poll(() => hand(page)).toHaveLength(10);
  const dealt = await hand(page);

  await page.goBack();
  await expect(dialog(page, 'Leave the table?')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goBack();
  await press(page, 'Save and leave');
  await expect(page.getByRole('button', { name: 'Continue game' })).toBeVisible();
  await expectAccessible(page);

  // The second tap falls where "Start" appears.
  await press(page, 'Play solo');
  const start = await page.getByRole('button', { name: 'Start' }).boundingBox();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Play solo' }).evaluate((button: HTMLElement) => button.click());
  await page.mouse.click(start.x + start.width / 2, start.y + start.height / 2);
  await expect(dialog(page, 'Play solo')).toContainText('This replaces your saved game');
  await page.keyboard.press('Escape');

  await press(page, 'Continue game');
  await expect.poll(() => hand(page)).toEqual(dealt);
});

test('rules that clash say so, and a named rule set outlives a reload', async ({ newPlayer }) => {
  const { page: host } = await newPlayer(STILL);
  const code = await createRoom(host, { bots: 1, options: { ghost: true, kraken: true } });
  const { page: guest } = await newPlayer(STILL);
  await typeCode(guest, code);
  await expect(crew(host)).toHaveCount(3);
  await expect(host.getByRole('button', { name: 'Start' })).toBeDisabled();
  await expect(guest.getByRole('alert')).toHaveText('The ghost hand needs exactly two players.');
  await press(host, 'Turn off “Ghost hand”');
  await press(guest, 'See the rules');
  await expect(dialog(guest, 'Rules')).toContainText('Swallows the trick');

  await press(host, 'More rules');
  await host.getByLabel('Keep these rules as').fill('Friday');
  await press(host, /^Keep$/);
  await expectAccessible(host);
  await press(host, 'Done');
  await host.getByRole('radio', { name: 'Publisher' }).click();
  await expect(dialog(guest, 'Rules')).not.toContainText('Swallows the trick');
  await host.reload();
  await host.getByRole('radio', { name: 'Friday' }).click();
  await expect(dialog(guest, 'Rules')).toContainText('Swallows the trick');
});

test('no rule set is lost unasked, and the presets are explained', async ({ newPlayer }) => {
  const { page } = await newPlayer(STILL);
  const name = 'W'.repeat(20);
  const chip = (label: string) => page.getByRole('radio', { name: label });
  async function keepByDone() {
    await press(page, 'More rules');
    await page.getByLabel('Keep these rules as').fill(name);
    await press(page, 'Done');
  }
  await press(page, 'Play solo');
  await press(page, 'Compare');
  await expect(dialog(page, 'The presets compared')).toContainText('−10 for each trick won');
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await chip('Publisher').click();
  await keepByDone();
  await expect(chip(name)).toBeChecked();
  await chip('Publisher').click();
  await expect(chip('Publisher')).toBeChecked();

  await chip('House').click();
  await keepByDone();
  await expect(dialog(page, `Replace “${name}”?`)).toBeVisible();
  await press(page, 'Cancel');
  await page.getByLabel('Keep these rules as').clear();
  const bin = page.getByRole('button', { name: `Delete “${name}”` });
  await bin.scrollIntoViewIfNeeded();
  await expect(bin).toBeInViewport({ ratio: 0.9 });
  await bin.click();
  await press(page, /^Delete$/);
  await expect(page.getByRole('heading', { name: 'Your rule sets' })).toBeFocused();
  await press(page, 'Done');
  await expect(chip(name)).toHaveCount(0);
});
