import type { Page } from '@playwright/test';
import { gather, startGame } from '../browser/lobby';
import type { RunningGame } from '../browser/with-game';
import { MY_TURN, playUntil, STANDINGS } from './autopilot';
import { type Finding, percentile } from './statistics';

const TAPS = 21;
/** For the three pages to finish showing the move before, as they would while a person thinks. */
const THINKING_MS = 500;

interface Stamps {
  tapped: number;
  arrived: number[];
}
declare const stamps: Stamps;

/** Notes when this page was last tapped, and when each played card reached it. All pages share one computer's clock. */
function stampTimes(): void {
  const noted: Stamps = { tapped: 0, arrived: [] };
  Object.assign(window, { stamps: noted });
  addEventListener('pointerup', ({ timeStamp }) => (noted.tapped = performance.timeOrigin + timeStamp), true);
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = create.apply(this, args);
    channel.addEventListener('message', ({ data }) => {
      if (data.includes('"type":"played"')) noted.arrived.push(performance.timeOrigin + performance.now());
    });
    return channel;
  };
}

async function timeOneTap(tapper: Page, watcher: Page): Promise<number> {
  await tapper.locator('.hand-card[data-playable="true"]').first().focus();
  await tapper.waitForTimeout(THINKING_MS);
  const heard = await watcher.evaluate(() => stamps.arrived.length);
  await tapper.locator('.console-plays button').first().tap();
  await watcher.waitForFunction((count) => stamps.arrived.length > count, heard, { polling: 100 });
  return (await watcher.evaluate((at) => stamps.arrived[at], heard)) - (await tapper.evaluate(() => stamps.tapped));
}

export async function tapToPeerMs({ newPlayer }: RunningGame): Promise<Finding> {
  const { players } = await gather(
    newPlayer,
    3,
    { game: 'skull-king' },
    {
      params: { timescale: 10 },
      context: { hasTouch: true },
      prepare: (page) => page.addInitScript(stampTimes),
    },
  );
  const [host, tapper, watcher] = players.map(({ page }) => page);
  await startGame(host, tapper, watcher);
  const times: number[] = [];
  const others = [host, watcher].map((page) => playUntil(page, STANDINGS).catch(() => 'closed before the end'));
  while (times.length < TAPS) {
    await playUntil(tapper, MY_TURN);
    times.push(await timeOneTap(tapper, watcher));
  }
  await Promise.all([...players.map(({ context }) => context.close()), ...others]);
  return { value: percentile(times, 0.5), details: { taps: TAPS, worstMs: percentile(times, 1) } };
}
