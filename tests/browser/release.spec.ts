// Everything here runs on what comes out of the zip, served from a sub-folder.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { creditsText } from '../../src/text/credits';
import { homeText } from '../../src/text/home';
import { WORKS } from '../../src/ui/credits/works';
import { scriptKB } from '../../tools/bench/size';
import { button, expectTable, gather, inAnyLanguage, startGame, startSolo } from '../../tools/browser/lobby';
import { DIST } from '../../tools/build/build-game';
import { archive } from '../../tools/release/archive';
import { serveSite } from '../../tools/serve/site';
import { writeServiceWorker } from '../../tools/vite/offline';
import { test as base, expect, expectAccessible } from './fixtures';
import { hand, nextQuestion, playToEnd, standings } from './player';

const test = base.extend<{ unzipped: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  unzipped: async ({}, use, { outputDir }) => {
    const folder = join(outputDir, 'unzipped');
    for (const [file, bytes] of Object.entries(unzipSync(archive(DIST)))) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), bytes);
    }
    await use(folder);
  },
  site: async ({ unzipped }, use) => {
    const site = await serveSite({ directory: unzipped, path: '/html/1234/', installable: true });
    await use(site);
    site.close();
  },
});

const player = { params: { timescale: 30 }, context: { serviceWorkers: 'allow' } };
const SHORT_GAME = { game: 'skull-king', options: { schedule: 'single' } };

const isStored = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('two friends, each in a store page, play by code and register no service worker', async ({ newPlayer }) => {
  const { players } = await gather(newPlayer, 2, SHORT_GAME, { ...player, framed: true });
  const [host, guest] = players.map(({ frame }) => frame);
  await startGame(host, guest);
  await Promise.all([playToEnd(host), playToEnd(guest)]);
  expect(await standings(guest)).toEqual(await standings(host));
  for (const { frame, context } of players) {
    await frame.waitForFunction(() => performance.now() > 5000);
    expect(context.serviceWorkers()).toEqual([]);
  }
});

test('solo play in a store page opens no socket, and every request succeeds', async ({ newPlayer }) => {
  const faults: string[] = [];
  const prepare = (page) =>
    page
      .on('websocket', (socket) => faults.push(socket.url()))
      .on('requestfailed', (request) => faults.push(request.url()))
      .on('response', (response) => response.status() >= 400 && faults.push(response.url()));
  const { frame } = await newPlayer({ ...player, framed: true, lang: 'ko', prepare });
  await startSolo(frame, { ...SHORT_GAME, bots: 2, level: 'hard' });
  await playToEnd(frame);
  expect(await standings(frame)).toHaveLength(3);
  expect(faults).toEqual([]);
});

test('after one visit it can be installed, and plays with the server gone', async ({ newPlayer, site }) => {
  const { page, context } = await newPlayer(player);
  await isStored(page);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  site.close();
  await page.goto(`${site.url}index.html?renderer=canvas&timescale=30`);
  await startSolo(page, { ...SHORT_GAME, bots: 2, level: 'hard' });
  await playToEnd(page);
  expect(await standings(page)).toHaveLength(3);
});

test('an update waits for every game in the browser, and is taken on the next visit', async ({
  newPlayer,
  unzipped,
}) => {
  const { page, context } = await newPlayer(player);
  const address = page.url();
  const isNew = (tab) => tab.locator('meta[name="new-version"]');
  await isStored(page);
  await startSolo(page, { game: 'lobo-77', bots: 1 });
  await nextQuestion(page);
  const cards = await hand(page);

  const index = join(unzipped, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('</head>', '<meta name="new-version"></head>'));
  await writeServiceWorker(unzipped);

  const idleTab = await context.newPage();
  await idleTab.goto(address);
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state);
  await expect.poll(isWaiting).toBe('installed');
  await page.reload();
  await expectTable(page);
  await idleTab.close();
  await page.reload();
  await expect.poll(() => hand(page)).toEqual(cards);
  await expect(isNew(page)).toHaveCount(0);
  expect(await isWaiting()).toBe('installed');

  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(isNew(page)).toHaveCount(1);
  await button(page, () => homeText().continueSolo).click();
  await expect.poll(() => hand(page)).toEqual(cards);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('all the scripts together are smaller than stock Phaser alone', ({ unzipped }) => {
  expect(scriptKB({ directory: unzipped }).value).toBeLessThan(414);
});

test('the credits name the works, and lead to their licences', async ({ newPlayer }) => {
  const { page, context } = await newPlayer();
  await button(page, () => homeText().credits).click();
  await expect(page.getByRole('dialog')).toContainText(creditsText().unofficial());
  await expectAccessible(page);
  const link = page.getByRole('link', { name: inAnyLanguage(() => creditsText().licences) });
  const licences = await (await context.request.get(await link.evaluate(({ href }) => href))).text();
  for (const { name } of Object.values(WORKS).flat()) {
    await expect(page.getByRole('link', { name })).toBeVisible();
    expect(licences.toLowerCase()).toContain(name.split(/\W/)[0].toLowerCase());
  }
});
