// A browser keeps its stored copy for a visit after each release, so two releases meet.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROTOCOL_VERSION } from '../../src/room/limits';
import {
  createRoom,
  crew,
  joinRoom,
  press,
  STILL,
  startGame,
  startSolo,
  typeCode,
  vanish,
} from '../../tools/browser/lobby';
import { DIST } from '../../tools/build/build-game';
import { withServerTags } from '../../tools/serve/address';
import { serveSite } from '../../tools/serve/site';
import { LAST_RELEASED } from '../room/wire-outline';
import { test as base, expect } from './fixtures';
import { hand, nextQuestion, playUntil } from './player';
import { finishTogether, playToMidTrick, trick } from './together';
import { isStored, lookForUpdate } from './updates';

const PREVIOUS = process.env.PREVIOUS_DIST;
const IMPATIENT = { ...STILL, params: { ...STILL.params, netscale: 4 } };
const ADDRESSES = { previous: 'previous/index.html', present: '' };
const BOTH_WAYS = [
  ['previous', 'present'],
  ['present', 'previous'],
];

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  folder: ({}, use, { outputDir }) => use(join(outputDir, 'site')),

  /** This build, with the previous one in a folder of it. */
  site: async ({ folder }, use) => {
    cpSync(DIST, folder, { recursive: true });
    cpSync(PREVIOUS, join(folder, 'previous'), { recursive: true });
    const index = join(folder, 'previous', 'index.html');
    writeFileSync(index, withServerTags(readFileSync(index, 'utf8')));
    const site = await serveSite({ directory: folder, installable: true });
    await use(site);
    site.close();
  },

  /** Gathers one person for each release named, the host first. */
  gatherOf: ({ newPlayer }, use) =>
    use(async (releases, setup = {}) => {
      const screens = [];
      for (const release of releases) screens.push((await newPlayer({ ...IMPATIENT, url: ADDRESSES[release] })).page);
      const code = await createRoom(screens[0], setup);
      for (const [seat, guest] of screens.entries()) if (seat > 0) await joinRoom(guest, code, `Guest ${seat}`);
      return screens;
    }),
});

async function expectVerified(screens) {
  for (const screen of screens) await expect(screen.getByRole('button', { name: 'Deal verified' })).toBeVisible();
}

function testOneTable([one, other]) {
  test(`a ${one} host plays both games with a ${other} guest, and hands over to them`, async ({ gatherOf }) => {
    test.slow();
    const screens = await gatherOf([one, other, one], { options: { schedule: 'single' } });
    const [host, ...guests] = screens;
    await startGame(host, ...guests);
    await finishTogether(screens);
    await expectVerified(screens);

    await press(host, 'Play Lobo 77');
    for (const screen of screens) await expect.poll(() => hand(screen)).toHaveLength(5);
    await press(host, 'Menu');
    await press(host, 'Leave');
    await press(host, 'Leave');
    await expect(guests[0].getByText('You are the host now')).toBeVisible();
    for (const guest of guests) await press(guest, /^OK$/);
    await finishTogether(guests);
    await expectVerified(guests);
  });

  test(`a ${other} heir takes over from a ${one} host in mid-trick, with a ${one} guest`, async ({ gatherOf }) => {
    test.slow();
    const screens = await gatherOf([one, other, one], { options: { schedule: '1-5' } });
    const [host, ...survivors] = screens;
    await startGame(host, ...survivors);
    await playToMidTrick(screens);
    const hands = await Promise.all(survivors.map(hand));
    await vanish(host);
    await expect(survivors[0].getByText('You are the host now')).toBeVisible({ timeout: 40_000 });
    for (const survivor of survivors) await press(survivor, /^OK$/);
    expect(await Promise.all(survivors.map(hand))).toEqual(hands);
    expect(await finishTogether(survivors)).toHaveLength(3);
  });

  test(`a lobby whose host is lost passes to the present release, with a ${one} guest next in line`, async ({
    gatherOf,
  }) => {
    const [host, ...guests] = await gatherOf(['previous', one, other]);
    const [heir, guest] = one === 'present' ? guests : guests.toReversed();
    await vanish(host);
    await expect(heir.getByRole('button', { name: 'Start' })).toBeVisible({ timeout: 40_000 });
    await expect(guest.getByText(/Waiting for Guest \d to start/)).toBeVisible({ timeout: 40_000 });
    await expect(crew(guest)).toHaveCount(await crew(heir).count());
    await startGame(heir, guest);
  });
}

function testRefusal([host, guest]) {
  test(`a ${guest} guest is told that a ${host} host has another version, and the lobby goes on`, async ({
    newPlayer,
  }) => {
    const { page: hosting } = await newPlayer({ ...STILL, url: ADDRESSES[host] });
    const { page: joining } = await newPlayer({ ...STILL, url: ADDRESSES[guest] });
    await typeCode(joining, await createRoom(hosting, { bots: 1 }), 'Guest');
    const told = guest === 'present' ? /The host’s game is out of date/ : /Your game is out of date|another version/;
    await expect(joining.getByRole('dialog', { name: told })).toBeVisible();
    await expect(crew(hosting)).toHaveCount(2);
    await startGame(hosting);
  });
}

/** The build may be of an earlier release than the last, in which case its checkout says so. */
function previousProtocol() {
  const limits = join(PREVIOUS ?? '', '../src/room/limits.ts');
  return existsSync(limits) ? Number(/PROTOCOL_VERSION = (\d+)/.exec(readFileSync(limits, 'utf8'))[1]) : LAST_RELEASED;
}

BOTH_WAYS.forEach(PROTOCOL_VERSION === previousProtocol() ? testOneTable : testRefusal);

/** Opens the previous release as the site's own, and has the browser store it. */
async function storePrevious(newPlayer, folder) {
  const publish = (build: string) => {
    rmSync(folder, { recursive: true });
    cpSync(build, folder, { recursive: true });
  };
  publish(PREVIOUS);
  const { page, context } = await newPlayer({ ...STILL, context: { ...STILL.context, serviceWorkers: 'allow' } });
  await isStored(page);
  publish(DIST);
  return { page, context };
}

const presentScript = () => readFileSync(join(DIST, 'index.html'), 'utf8').match(/assets\/index-[\w-]+\.js/)[0];
const isPresent = (page) => page.locator(`script[src$="${presentScript()}"]`);

/** Has the page give way to this build, as it does on a player's next visit. */
async function update(page, problems) {
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(isPresent(page)).toHaveCount(0);
  // The page that gives way asks for its scripts up to its last moment.
  problems.allow(/404|Failed to fetch dynamically/);
  await page.evaluate(() => addEventListener('pagehide', () => sessionStorage.clear()));
  await page.reload();
  await expect(isPresent(page)).toHaveCount(1);
}

test('a stored previous release keeps its game, and is updated on the next visit', async ({
  newPlayer,
  folder,
  problems,
}) => {
  const { page } = await storePrevious(newPlayer, folder);
  await startSolo(page, { game: 'lobo-77', bots: 1 });
  await nextQuestion(page);
  const cards = await hand(page);
  await update(page, problems);
  await press(page, 'Continue game');
  await expect.poll(() => hand(page)).toEqual(cards);
});

test('a game of Skull King that it left in mid-trick is played to its end', async ({ newPlayer, folder, problems }) => {
  const { page } = await storePrevious(newPlayer, folder);
  await startSolo(page, { bots: 2, options: { schedule: '1-5' } });
  await playUntil([page], async (_, kind) => kind === 'turn' && (await hand(page)).length === 2);
  const before = [await hand(page), await trick(page)];
  await update(page, problems);
  await press(page, 'Continue game');
  await expect.poll(async () => [await hand(page), await trick(page)]).toEqual(before);
  expect(await finishTogether([page])).toHaveLength(3);
});

test('a copy that the previous worker stored with a stale page is replaced', async ({
  newPlayer,
  folder,
  problems,
}) => {
  problems.allow(/404/);
  const { page } = await storePrevious(newPlayer, folder);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const html = await (await cache.match('./')).text();
    const stale = html.replace(/assets\/index-[\w-]+\.js/, 'assets/index-earlier.js');
    await cache.put('./', new Response(stale, { headers: { 'Content-Type': 'text/html' } }));
  });
  await page.reload();
  await expect(page.locator('#guard')).toContainText('Part of the game did not download');
  await lookForUpdate(page);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await press(page, 'Reload');
  await expect(isPresent(page)).toHaveCount(1);
  await expect(page.locator('#guard')).toHaveCount(0);
});
