import * as v from 'valibot';
import { PREFIX, type SafeWebStorage, type WebStorage, type Written } from './safe-storage';

/** The last write to one key. `stored` is false if web storage refused it. */
const CopySchema = v.object({ key: v.string(), value: v.nullable(v.string()), at: v.number(), stored: v.boolean() });
type Copy = v.InferOutput<typeof CopySchema>;

/** A second place to write to, which reaches the disk sooner but cannot be read at once. */
export interface CopyStore {
  copies: unknown[];
  put(copy: Copy): void;
  remove(key: string): void;
}

/** The time of the last write that web storage knows of. It reaches the disk together with that write. */
const STAMP = `${PREFIX}stamp`;
/** Web storage has long been on disk by then. */
const COPY_LIFE_MS = 60 * 60 * 1000;

export interface Recovery {
  written: Written;
  /** Gives the storage back what a killed browser or a full storage lost, and answers whether there was any. */
  recover(copyStore: CopyStore, storage: SafeWebStorage): boolean;
}

/** Chromium puts web storage on disk as seldom as once a minute, and it fills up, so each write is copied to a copy store. */
export function createRecovery(open: () => WebStorage, now: () => number): Recovery {
  let copyStore: CopyStore | null = null;
  /** Until the copy store is open, the stamp must stay as the last page left it. */
  const early = new Map<string, Parameters<Written>>();
  let latest = 0;

  /** Without a stamp the storage has been cleared, and what it once held must not come back. */
  function stamp(): number | null {
    try {
      return Number(open().getItem(STAMP)) || null;
    } catch {
      return null;
    }
  }

  const written: Written = (key, value, stored) => {
    if (!copyStore) return void early.set(key, [key, value, stored]);
    latest = Math.max(now(), latest + 1, (stamp() ?? 0) + 1);
    copyStore.put({ key, value, at: latest, stored });
    try {
      open().setItem(STAMP, String(latest));
    } catch {
      // The storage tells of a storage that refuses.
    }
  };

  return {
    written,
    recover(opened, storage) {
      const reached = stamp();
      let recovered = false;
      for (const copy of opened.copies.filter((each) => v.is(CopySchema, each)).sort((a, b) => a.at - b.at)) {
        const { key, value, at, stored } = copy;
        const isLost = !stored || (reached !== null && at > reached);
        if (isLost && !early.has(key)) {
          recovered = true;
          // A refused write is not made anew: its tab may still be open, and have moved on.
          if (!stored) storage.hold(key, value);
          else if (value === null) storage.remove(key);
          else storage.set(key, value);
        } else if (reached === null || now() - at > COPY_LIFE_MS) opened.remove(key);
      }
      copyStore = opened;
      for (const write of early.values()) written(...write);
      storage.retry();
      return recovered;
    },
  };
}
