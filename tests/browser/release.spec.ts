// Everything here runs on what comes out of the zip, served from a sub-folder.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { creditsText } from '../../src/text';
import { LANGUAGE_NAMES } from '../../src/text/catalogue';
import { homeText, joinText } from '../../src/text/first-screen';
import { guardText } from '../../src/text/guard';
import { WORKS } from '../../src/ui/credits/works';
import { languageOf } from '../../src/ui/offline/stored-copy';
import {
  button,
  createRoom,
  crew,
  expectTable,
  gather,
  inAnyLanguage,
  joinRoom,
  startGame,
  startSolo,
  typeCode,
} from '../../tools/browser/lobby';
import { DIST } from '../../tools/build/build-game';
import { listFiles } from '../../tools/files';
import { archive } from '../../tools/release/archive';
import { serveSite } from '../../tools/serve/site';
import { MQTT_CLIENT_FILE } from '../../tools/vite/mqtt-client';
import { test as base, expect, expectAccessible, LONG, longIf } from './fixtures';
import { hand, nextQuestion, playToEnd, standings } from './player';
import { isNew, isStored, lookForUpdate, publishNext } from './updates';
import { removeWebRtc } from './webrtc-faults';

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

for (const [first, chosen] of [
  ['de', 'fr'],
  ['en', 'ko'],
] as const) {
  test(
    `only the reader’s language, ${first}, is fetched and stored, and ${chosen} once it is chosen`,
    longIf(first === 'en'),
    async ({ newPlayer, site, problems }) => {
      problems.allow(/ERR_FAILED|ERR_CONNECTION_REFUSED|Failed to fetch/);
      const { page } = await newPlayer({ ...player, lang: first });
      const languagesOf = (addresses: string[]) => addresses.flatMap((address) => languageOf(address) ?? []);
      const stored = async () =>
        languagesOf(
          await page.evaluate(async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(({ url }) => url);
          }),
        );
      await isStored(page);
      const files = await stored();
      const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
      expect([new Set(files), new Set(languagesOf(fetched))]).toEqual([new Set([first]), new Set([first])]);

      await page.getByRole('combobox').selectOption({ label: LANGUAGE_NAMES[chosen] });
      await expect
        .poll(async () => (await stored()).filter((code) => code === chosen).length)
        .toBeGreaterThanOrEqual(files.length);
      site.close();
      await page.reload();
      await expect(page.locator('html')).toHaveAttribute('lang', chosen);
      await startSolo(page, { game: 'lobo-77', bots: 1 });
      await nextQuestion(page);
    },
  );
}

test('offline, a link in a language that was never stored opens in one that was', async ({
  newPlayer,
  site,
  problems,
}) => {
  problems.allow(/ERR_FAILED|ERR_CONNECTION_REFUSED|Failed to fetch/);
  const { page } = await newPlayer(player);
  await isStored(page);
  site.close();
  await page.goto(`${site.url}?renderer=canvas&timescale=30&lang=ko`);
  await startSolo(page, { game: 'lobo-77', bots: 1 });
  await nextQuestion(page);
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.locator('#guard')).toHaveCount(0);
});

test(
  'MQTT.js is not stored, and a stored page finds it on a server that has moved on',
  LONG,
  async ({ newPlayer, unzipped }) => {
    const [{ page: host }, { page: guest }] = [
      await newPlayer(player),
      await newPlayer({ ...player, prepare: removeWebRtc }),
    ];
    await Promise.all([host, guest].map(isStored));
    const stored = await guest.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split('/').at(-1));
    });
    expect(stored).not.toContain(basename(MQTT_CLIENT_FILE));

    // A later release has other hashes in its files' names.
    for (const file of listFiles(unzipped)) if (/-[\w-]{8}\.js$/.test(file)) rmSync(join(unzipped, file));
    await joinRoom(guest, await createRoom(host));
  },
);

test('an update waits for every game in the browser, and is taken on the next visit', async ({
  newPlayer,
  unzipped,
}) => {
  const { page, context } = await newPlayer(player);
  const address = page.url();
  await isStored(page);
  await startSolo(page, { game: 'lobo-77', bots: 1 });
  await nextQuestion(page);
  const cards = await hand(page);

  await publishNext(unzipped);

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

test(
  'an update whose page is stale is not stored, and is taken once it is whole',
  LONG,
  async ({ newPlayer, unzipped }) => {
    const { page } = await newPlayer(player);
    await isStored(page);
    const index = join(unzipped, 'index.html');
    const stale = readFileSync(index);
    await publishNext(unzipped);
    const fresh = readFileSync(index);
    writeFileSync(index, stale);
    expect(await lookForUpdate(page)).toBe('redundant');

    writeFileSync(index, fresh);
    await page.reload();
    await expect(isNew(page)).toHaveCount(1);
    await expect(button(page, () => homeText().solo)).toBeVisible();
    await expect(page.locator('#guard')).toHaveCount(0);
  },
);

test(
  'a stored copy that lacks a part is left for the server’s, but never while that is out of reach',
  LONG,
  async ({ newPlayer, unzipped, problems }) => {
    problems.allow(/404|ERR_INTERNET_DISCONNECTED|ERR_FAILED|Failed to fetch/);
    const { page, context } = await newPlayer(player);
    const notice = page.locator('#guard');
    const reload = () =>
      Promise.all([page.waitForEvent('load'), notice.getByRole('button', { name: 'Reload' }).click()]);
    await isStored(page);
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete(document.querySelector('link[rel=stylesheet]').href);
    });
    // A newer worker would mend the copy by itself.
    const worker = readFileSync(join(unzipped, 'service-worker.js'));
    await publishNext(unzipped);
    writeFileSync(join(unzipped, 'service-worker.js'), worker);
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.reload();
    await reload();
    await expect(notice).toContainText(guardText.en.download.title);

    await context.setOffline(false);
    await reload();
    await expect(isNew(page)).toHaveCount(1);
    await expect(notice).toHaveCount(0);
  },
);

test('a guest is told who is behind, and updates into the same room', LONG, async ({ newPlayer, unzipped }) => {
  const { page: host } = await newPlayer();
  const code = await createRoom(host);
  await host.evaluate(() => {
    const { send } = RTCDataChannel.prototype;
    RTCDataChannel.prototype.send = function (text) {
      send.call(
        this,
        text.replace(/(?<="greeting","version":)\d+/, (own) => Number(own) + window.ahead),
      );
    };
  });
  const hostIsAheadBy = (ahead) => host.evaluate((ahead) => Object.assign(window, { ahead }) && null, ahead);
  const { page: guest } = await newPlayer(player);
  await isStored(guest);
  const { failures } = joinText();

  await hostIsAheadBy(-1);
  await typeCode(guest, code);
  await expect(guest.getByRole('dialog')).toContainText(failures.olderVersion.title);
  await hostIsAheadBy(1);
  await button(guest, () => joinText().retry).click();
  await expect(guest.getByRole('dialog')).toContainText(failures.newerVersion.title);

  await publishNext(unzipped);
  await hostIsAheadBy(0);
  await button(guest, () => joinText().update).click();
  await expect(isNew(guest)).toHaveCount(1);
  await expect(crew(guest)).toHaveCount(2);
  await isStored(guest);
  await guest.reload();
  await expect(isNew(guest), 'the new version is the one stored').toHaveCount(1);
});

test('the credits name the works, and lead to their licences', async ({ newPlayer }) => {
  const { page, context } = await newPlayer();
  await button(page, () => homeText().credits).click();
  await expect(page.getByRole('dialog')).toContainText(creditsText().unofficial(['Skull King', 'Lobo 77']));
  await expectAccessible(page);
  const link = page.getByRole('link', { name: inAnyLanguage(() => creditsText().licences) });
  const licences = await (await context.request.get(await link.evaluate(({ href }) => href))).text();
  for (const { name } of Object.values(WORKS).flat()) {
    await expect(page.getByRole('link', { name })).toBeVisible();
    expect(licences.toLowerCase()).toContain(name.split(/\W/)[0].toLowerCase());
  }
});
