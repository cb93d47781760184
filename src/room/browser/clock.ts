import type { Clock } from '../platform';

const TICKER = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms);';

const waiting = new Map<number, () => void>();
let lastId = 0;
let ticker: Worker | null | undefined;

function fire(id: number): void {
  const run = waiting.get(id);
  waiting.delete(id);
  run?.();
}

function startTicker(): Worker | null {
  try {
    const worker = new Worker(URL.createObjectURL(new Blob([TICKER], { type: 'text/javascript' })));
    worker.addEventListener('message', ({ data }) => fire(data));
    return worker;
  } catch {
    return null;
  }
}

/** A hidden tab's own timers are slowed to one a minute, and a worker's are not: there each wait is set on both. */
export const browserClock: Clock = {
  now: () => Date.now(),
  after(ms, run) {
    const id = ++lastId;
    waiting.set(id, run);
    if (ms <= 0) queueMicrotask(() => fire(id));
    else setTimeout(() => fire(id), Math.ceil(ms));
    if (ms > 0 && document.hidden) {
      if (ticker === undefined) ticker = startTicker();
      ticker?.postMessage([id, Math.ceil(ms)]);
    }
    return () => waiting.delete(id);
  },
};
