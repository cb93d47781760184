export interface StorageWarning {
  /** `newer` data was written by a later version of the game. */
  problem: 'blocked' | 'full' | 'corrupt' | 'newer';
  key: string;
}

/** Storage that never throws: what cannot be kept lasts until the page closes, with a warning. */
export interface SafeStorage {
  get(key: string): string | null;
  set(key: string, value: string): void;
  remove(key: string): void;
  warn(warning: StorageWarning): void;
}

export type WebStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** On itch.io all games share one origin. */
export const PREFIX = 'eleven-seas:';

/** Why something is held only in memory. */
type Trouble = 'full' | 'blocked';

export interface SafeWebStorage extends SafeStorage {
  /** Null while all is stored. `characters` is the room that the rest needs. */
  unsaved(): { trouble: Trouble; characters: number } | null;
  /** Takes note of what another page wrote to a full storage, as if it had been stored. */
  hold(key: string, value: string | null): void;
  /** Stores what is waiting, as far as there is room for it now. */
  retry(): void;
}

/** Null for a removal. `stored` is false when the storage refused it. */
export type Written = (key: string, value: string | null, stored: boolean) => void;

/** `open` is a function because, in a cross-site frame, merely naming `localStorage` can throw. */
export function createSafeStorage(
  open: () => WebStorage,
  warn: (warning: StorageWarning) => void,
  written: Written = () => {},
): SafeWebStorage {
  /** `over` is what the storage held instead. */
  const waiting = new Map<string, { value: string | null; over: string | null; trouble: Trouble }>();

  /** Undefined when the storage is blocked. */
  function stored(key: string): string | null | undefined {
    try {
      return open().getItem(PREFIX + key);
    } catch {
      return undefined;
    }
  }

  function attempt(key: string, value: string | null): Trouble | null {
    try {
      if (value === null) open().removeItem(PREFIX + key);
      else open().setItem(PREFIX + key, value);
      waiting.delete(key);
      return null;
    } catch (error) {
      const trouble = error instanceof Error && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
      waiting.set(key, { value, over: stored(key) ?? null, trouble });
      return trouble;
    }
  }

  /** What another tab has stored since is newer than what waits here. */
  function dropOutdated(): void {
    for (const [key, { over }] of waiting) if ((stored(key) ?? over) !== over) waiting.delete(key);
  }

  function retry(): void {
    dropOutdated();
    for (const [key, { value }] of [...waiting]) if (!attempt(key, value)) written(key, value, true);
  }

  function put(key: string, value: string | null): void {
    const trouble = attempt(key, value);
    if (trouble) warn({ problem: trouble, key });
    written(key, value, !trouble);
    // This write may have made room, or have found some.
    if (!trouble) retry();
  }

  return {
    get(key) {
      dropOutdated();
      const value = waiting.has(key) ? waiting.get(key)?.value : stored(key);
      if (value === undefined) warn({ problem: 'blocked', key });
      return value ?? null;
    },
    set: put,
    remove: (key) => put(key, null),
    warn,
    retry,
    hold: (key, value) => void waiting.set(key, { value, over: stored(key) ?? null, trouble: 'full' }),
    unsaved() {
      dropOutdated();
      const all = [...waiting.values()];
      const growth = all.map(({ value, over }) => Math.max(0, (value?.length ?? 0) - (over?.length ?? 0)));
      return all.length > 0 ? { trouble: all[0].trouble, characters: growth.reduce((sum, more) => sum + more) } : null;
    },
  };
}
