import type { Clock } from '../platform';

const TICKER = 'onmessage = ({ data: [id, ms] }) => setTimeout(() => postMessage(id), ms);';

function startTicker(): Worker | null {
  try {
    return new Worker(URL.createObjectURL(new Blob([TICKER], { type: 'text/javascript' })));
  } catch {
    return null;
  }
}

/** A hidden tab's own timers are slowed to one a minute, and a worker's are not: each wait is set on both. */
export function createBrowserClock(): Clock {
  const waiting = new Map<number, () => void>();
  let lastId = 0;
  const ticker = startTicker();

  function fire(id: number): void {
    const run = waiting.get(id);
    waiting.delete(id);
    run?.();
  }

  ticker?.addEventListener('message', ({ data }) => fire(data));
  return {
    now: () => Date.now(),
    after(ms, run) {
      const id = ++lastId;
      waiting.set(id, run);
      if (ms <= 0) queueMicrotask(() => fire(id));
      else {
        setTimeout(() => fire(id), Math.ceil(ms));
        ticker?.postMessage([id, Math.ceil(ms)]);
      }
      return () => waiting.delete(id);
    },
  };
}
