import type { Shelf, StorageWarning } from './platform';

export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** On itch.io all games share one origin. */
const PREFIX = 'eleven-seas:';

/** `open` is a function because, in a cross-site frame, merely naming `localStorage` can throw. */
export function createShelf(open: () => WebStorage, warn: (warning: StorageWarning) => void): Shelf {
  const unsaved = new Map<string, string | null>();

  function put(key: string, value: string | null): void {
    try {
      if (value === null) open().removeItem(PREFIX + key);
      else open().setItem(PREFIX + key, value);
      unsaved.delete(key);
    } catch (error) {
      unsaved.set(key, value);
      warn({ problem: error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked', key });
    }
  }

  return {
    get(key) {
      if (unsaved.has(key)) return unsaved.get(key) ?? null;
      try {
        return open().getItem(PREFIX + key);
      } catch {
        warn({ problem: 'blocked', key });
        return null;
      }
    },
    set: put,
    remove: (key) => put(key, null),
    warn,
  };
}
