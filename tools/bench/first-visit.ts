// What a visitor with nothing cached waits for, on a phone's network.
import type { Page } from '@playwright/test';
import { sum } from '../../src/rules/lists';
import { openPlayer, type Player } from '../browser/open-player';
import type { RunningGame } from '../browser/with-game';
import { serveSite } from '../serve/site';
import { BIDDING } from './autopilot';
import { type Finding, percentile } from './statistics';

/** Lighthouse's "slow 4G". */
const PHONE_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PHONE_SLOWDOWN = 4;
const RUNS = 5;
const SOUND = /\.(opus|mp3)$/;

/** Each is tapped the moment that it is painted, but for the last, which is only waited for. */
const TO_THE_DIALOG = ['.home-menu .button-large', 'dialog[open]'];
const TO_THE_BID = [
  '.home-menu .button-large',
  'dialog[open] .button-primary:enabled',
  `body:has(#stage canvas) ${BIDDING}`,
];

function tapThrough(steps: string[]): void {
  const painted = (selector: string) =>
    new Promise<HTMLElement>((resolve) => {
      const look = () => {
        const element = document.querySelector<HTMLElement>(selector);
        if (element) setTimeout(resolve, 0, element);
        else requestAnimationFrame(look);
      };
      look();
    });
  const arrived = async () => {
    for (const step of steps.slice(0, -1)) (await painted(step)).click();
    await painted(steps[steps.length - 1]);
    return performance.now();
  };
  Object.assign(window, { arrived: arrived() });
}

const onPhone = (steps: string[], slowdown: number) => async (page: Page) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', PHONE_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript(tapThrough, steps);
};

const arrivalOf = ({ page }: Player): Promise<number> => page.evaluate<number>('arrived');

async function downloadedBy(player: Player, leftOut?: RegExp): Promise<Finding> {
  const { page, context } = player;
  const answeredMs = await arrivalOf(player);
  await page.waitForLoadState('networkidle');
  const transfers = await page.evaluate(() => {
    const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    return (entries as PerformanceResourceTiming[]).map(({ name, transferSize, startTime, responseStart }) => ({
      name,
      size: transferSize / 1000,
      startTime,
      responseStart,
    }));
  });
  await context.close();
  const asked = transfers.filter(({ name, startTime }) => startTime < answeredMs && !leftOut?.test(name));
  // A file that had begun to arrive counts in full. Chromium's emulation delays the bytes, but not `responseStart`.
  const files = asked.filter(
    (file) => Math.max(file.responseStart, file.startTime + PHONE_NETWORK.latency) < answeredMs,
  );
  const kilobytesOf = (kind: RegExp) => sum(files.filter(({ name }) => kind.test(name)).map(({ size }) => size));
  return {
    value: kilobytesOf(/./),
    details: {
      scriptsKB: kilobytesOf(/\.js$/),
      fontsKB: kilobytesOf(/\.woff2$/),
      askedForKB: sum(asked.map(({ size }) => size)),
      requests: files.length,
      answeredMs,
    },
  };
}

export async function firstScreenKB({ newPlayer }: RunningGame): Promise<Finding> {
  return downloadedBy(await newPlayer({ lang: 'ko', prepare: onPhone(TO_THE_DIALOG, 1) }));
}

/** At this speed the deal's animation takes no time. */
const FIRST_GAME = { params: { timescale: 1000 }, prepare: onPhone(TO_THE_BID, PHONE_SLOWDOWN) };

export const firstTableKB = async ({ newPlayer }: RunningGame): Promise<Finding> =>
  downloadedBy(await newPlayer(FIRST_GAME), SOUND);

/** With `PREVIOUS_DIST`, the last release takes turns with this build. */
export async function firstTableMs({ browser, site }: RunningGame): Promise<Finding> {
  const directory = process.env.PREVIOUS_DIST;
  const previous = directory ? await serveSite({ directory }) : null;
  const sites = previous ? [site, previous] : [site];
  const times = sites.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [at, { url }] of sites.entries()) {
      const player = await openPlayer(browser, url, FIRST_GAME);
      times[at].push(await arrivalOf(player));
      await player.context.close();
    }
  }
  previous?.close();
  const [value, previousMs] = times.map((each) => percentile(each, 0.5));
  return { value, details: { runs: RUNS, ...(previous && { previousMs, share: value / previousMs }) } };
}
