import type { Tagged } from '../rules/game';
import type { Appraisal, Inquiry } from './forecast';

/** What the worker can be asked for, and what it answers. */
interface SearchAnswers {
  decide: Tagged;
  appraise: Appraisal;
}

export interface SearchTask<Kind extends keyof SearchAnswers = keyof SearchAnswers> {
  id: number;
  kind: Kind;
  inquiry: Inquiry;
}

/** A null answer is a search that threw. */
export interface SearchReply {
  id: number;
  answer: SearchAnswers[keyof SearchAnswers] | null;
}

export type Searcher = (task: SearchTask) => SearchReply;

/** Runs a search off the main thread. Null means that none could be run, and the heuristic must answer. */
export type Think = <Kind extends keyof SearchAnswers>(
  kind: Kind,
  inquiry: Inquiry,
) => Promise<SearchAnswers[Kind] | null>;

export type SearchWorker = Pick<Worker, 'postMessage' | 'onmessage' | 'onerror'>;

/** How long the worker may be silent while it has work. It covers the first download. */
export const PATIENCE_MS = 4000;
/** How long a worker that failed to start is left alone. The connection may be back by then. */
export const RETRY_MS = 30_000;

/** Starts the worker at the first task. It serves a game's bots, hints and review. */
export function createThinker(spawn: () => SearchWorker): Think {
  const pending = new Map<number, (answer: SearchReply['answer']) => void>();
  let worker: SearchWorker | null = null;
  let restsUntil = 0;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let nextId = 0;

  function giveUp(until: number): void {
    clearTimeout(watchdog);
    restsUntil = until;
    for (const resolve of pending.values()) resolve(null);
    pending.clear();
  }

  function fail(): void {
    worker = null;
    giveUp(Date.now() + RETRY_MS);
  }

  function watch(): void {
    clearTimeout(watchdog);
    if (pending.size > 0) watchdog = setTimeout(() => giveUp(Infinity), PATIENCE_MS);
  }

  function start(): SearchWorker {
    const started = spawn();
    started.onerror = fail;
    // Even a reply that comes too late shows that the worker can be asked again.
    started.onmessage = ({ data }: MessageEvent<SearchReply>) => {
      restsUntil = 0;
      pending.get(data.id)?.(data.answer);
      pending.delete(data.id);
      watch();
    };
    return started;
  }

  return (kind, inquiry) =>
    new Promise((resolve) => {
      if (Date.now() < restsUntil) return resolve(null);
      const id = nextId++;
      pending.set(id, resolve as (answer: SearchReply['answer']) => void);
      if (pending.size === 1) watch();
      try {
        worker ??= start();
        worker.postMessage({ id, kind, inquiry });
      } catch {
        fail();
      }
    });
}
