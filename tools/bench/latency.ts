import type { Locator, Page } from '@playwright/test';
import { gather, startGame } from '../browser/lobby';
import type { RunningGame } from '../browser/with-game';
import { MY_TURN, playUntil, STANDINGS } from './autopilot';
import { type Finding, percentile } from './statistics';

const TAPS = 21;
/** For the three pages to finish showing the move before, as they would while a person thinks. */
const THINKING_MS = 500;
const FINGER_DOWN_MS = 80;

/** The first time of each since the last reset. All pages share one computer's clock. */
interface Stamps {
  tapped?: number;
  sent?: number;
  arrived?: number;
  moved?: number;
}
declare const stamps: Stamps;

/** Notes when this page is tapped, sends or hears of a played card, and draws that card on its way. */
function stampTimes(): void {
  Object.assign(window, { stamps: {} });
  const stamp = (name: keyof Stamps, time = performance.now()) => {
    stamps[name] ??= performance.timeOrigin + time;
  };
  const isCard = (data: unknown) => /"type":"play(ed)?"/.test(String(data));
  addEventListener('pointerup', ({ timeStamp }) => stamp('tapped', timeStamp), true);
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (data: never) {
    if (isCard(data)) stamp('sent');
    send.call(this, data);
  };
  const create = RTCPeerConnection.prototype.createDataChannel;
  RTCPeerConnection.prototype.createDataChannel = function (...args) {
    const channel = create.apply(this, args);
    channel.addEventListener('message', ({ data }) => isCard(data) && stamp('arrived'));
    return channel;
  };
  // A card's label comes as its step begins. The next frame draws it where it starts, and the one after on its way.
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const isPlayed = (node: Node) => node instanceof Element && node.matches('.played, :has(> .played)');
    if (added.some(isPlayed)) requestAnimationFrame(() => requestAnimationFrame(() => stamp('moved')));
  }).observe(document, { childList: true, subtree: true });
}

/** Down and up in one instant. Chromium holds such a tap back until its next frame, even on a blank page. */
const tapAtOnce = (button: Locator): Promise<void> => button.tap();

async function tapAsFinger(button: Locator): Promise<void> {
  const devtools = await button.page().context().newCDPSession(button.page());
  const middle = await button.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [middle] });
  await button.page().waitForTimeout(FINGER_DOWN_MS);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

type Delays = Record<'sent' | 'relayed' | 'arrived' | 'moved', number>;

/** From the finger's lift to each later stage. */
async function timeOneTap(pages: Page[], tap: typeof tapAtOnce): Promise<Delays> {
  const [, tapper, watcher] = pages;
  await tapper.locator('.hand-card[data-playable="true"]').first().focus();
  await tapper.waitForTimeout(THINKING_MS);
  for (const page of pages) await page.evaluate(() => void Object.assign(window, { stamps: {} }));
  await tap(tapper.locator('.console-plays button').first());
  await watcher.waitForFunction(() => stamps.moved, null, { polling: 100 });
  const [atHost, own, seen] = await Promise.all(pages.map((page) => page.evaluate(() => stamps)));
  const since = (time = Number.NaN) => time - Number(own.tapped);
  return { sent: since(own.sent), relayed: since(atHost.sent), arrived: since(seen.arrived), moved: since(seen.moved) };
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
  const others = [host, watcher].map((page) => playUntil(page, STANDINGS).catch(() => 'closed before the end'));
  async function timeTaps(tap: typeof tapAtOnce) {
    const times: Delays[] = [];
    while (times.length < TAPS) {
      await playUntil(tapper, MY_TURN);
      times.push(await timeOneTap([host, tapper, watcher], tap));
    }
    return (stage: keyof Delays, share = 0.5) =>
      percentile(
        times.map((each) => each[stage]),
        share,
      );
  }
  const [instant, finger] = [await timeTaps(tapAtOnce), await timeTaps(tapAsFinger)];
  await Promise.all([...players.map(({ context }) => context.close()), ...others]);
  return {
    value: instant('arrived'),
    details: {
      taps: TAPS,
      worstMs: instant('arrived', 1),
      sentMs: instant('sent'),
      relayedMs: instant('relayed'),
      cardMovesMs: instant('moved'),
      fingerMs: finger('arrived'),
      fingerCardMovesMs: finger('moved'),
    },
  };
}
