import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Page } from 'puppeteer-core';
import { createRoom, crew, joinRoom, STILL, startGame } from '../../tools/browser/lobby';
import { test as base, expect } from './fixtures';
import { playToEnd, standings } from './player';

function findFirefox() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.FIREFOX_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error('Install Firefox, or set FIREFOX_PATH.');
  return found;
}

/** Playwright drives only a patched Firefox of its own, so the installed one is driven by Puppeteer. */
const test = base.extend<{ firefox: Page }>({
  firefox: async ({ problems }, use) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: {
        'media.peerconnection.ice.obfuscate_host_addresses': false,
        // Every name is this computer's, so Firefox's own services are never reached.
        'network.dns.forceResolve': '127.0.0.1',
      },
    });
    const page = await browser.newPage();
    page.on('pageerror', (error) => problems.seen.push(`Firefox: ${error}`));
    await use(page);
    await browser.close();
  },
});

const tap = (page: Page, selector: string) => page.locator(selector).click();

/** Plays a game of one trick, and returns the standings. */
async function playOneTrick(page: Page) {
  await tap(page, '[data-anchor="number:0"]');
  await tap(page, '[data-anchor="confirm"]');
  await page.waitForSelector('.console[data-kind="turn"]');
  await page.focus('.hand-card');
  await tap(page, '.console-plays button');
  const next = await page.waitForSelector('[data-anchor="summary"] [data-move], .ranking');
  if (await next.evaluate((element) => element.matches('button'))) await next.click();
  await page.waitForSelector('::-p-text(Deal verified)');
  return page.$$eval('.ranking > li', (rows) =>
    rows.map(({ dataset }) => `${dataset.seat} ${dataset.place} ${dataset.score}`),
  );
}

const QUICK = '?timescale=20&renderer=canvas&lang=en';

test('Firefox joins a room in Chromium, and plays', async ({ newPlayer, firefox, site }) => {
  const { page: host } = await newPlayer(STILL);
  const code = await createRoom(host, { options: { schedule: 'single' } });
  await firefox.goto(`${site.url}${QUICK}#join=${code}`);
  await expect(crew(host)).toHaveCount(2);
  await startGame(host);
  const [seenInFirefox] = await Promise.all([playOneTrick(firefox), playToEnd(host)]);
  expect(seenInFirefox).toEqual(await standings(host));
});

test('Chromium joins a room in Firefox, and plays', async ({ newPlayer, firefox, site }) => {
  await firefox.goto(site.url + QUICK);
  await tap(firefox, '::-p-text(Create room)');
  await tap(firefox, '::-p-text(More rules)');
  await tap(firefox, 'input[value="single"]');
  await tap(firefox, '::-p-text(Done)');
  const { page: guest } = await newPlayer(STILL);
  await joinRoom(guest, await firefox.$eval('[data-testid="room-code"]', (code) => code.textContent));
  await tap(firefox, '.lobby-start button');
  const [seenInFirefox] = await Promise.all([playOneTrick(firefox), playToEnd(guest)]);
  expect(seenInFirefox).toEqual(await standings(guest));
});
