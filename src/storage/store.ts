import * as v from 'valibot';
import { RULES_VERSION } from '../rules/upgrade';
import type { SafeStorage } from './safe-storage';

/**
 * Every key that is stored. A new format must be named in one of these two, and the type checker then asks for its
 * part of the backup.
 */
type StoredKey = BackedUpKey | PassingKey;

/** What a player would miss on another device. */
export type BackedUpKey =
  | 'settings'
  | 'setup'
  | 'progress'
  | 'solo'
  | 'history'
  | 'studies'
  | 'scorepad'
  | 'scorepads'
  | 'tries'
  | 'results'
  | 'challenges'
  | 'voyage';

/** What belongs to this browser or tab alone, such as the secret that holds a seat. */
type PassingKey = 'device' | 'player' | 'learning' | `${'player' | 'ticket' | 'hosted' | 'journal'}.${string}`;

export interface Format<Value> {
  key: StoredKey;
  version: number;
  schema: v.GenericSchema<unknown, Value>;
  /** Turns the data of an older version into this one's. */
  upgrade?(data: unknown, version: number): unknown;
  /** For data that holds a game's options, views or moves: brings them from that version of the rules to today's. */
  upgradeRules?(data: unknown, rules: number): unknown;
}

interface Store<Value> {
  /** Null when there is nothing, or nothing readable; the storage is warned of the latter. */
  read(): Value | null;
  write(value: Value): void;
  clear(): void;
  /** Whether something else has been written there since this store was made, or last read or wrote. */
  wasReplaced(): boolean;
}

const FIRST_RULES = 1;
const EnvelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer()),
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(FIRST_RULES)), FIRST_RULES),
  data: v.unknown(),
});

type Opened<Value> = { value: Value } | { problem: 'corrupt' | 'newer' };

export function openStored<Value>(text: string, format: Format<Value>): Opened<Value> {
  try {
    const { version, rules, data } = v.parse(EnvelopeSchema, JSON.parse(text));
    if (version > format.version || rules > RULES_VERSION) return { problem: 'newer' };
    const current = version < format.version && format.upgrade ? format.upgrade(data, version) : data;
    return { value: v.parse(format.schema, format.upgradeRules ? format.upgradeRules(current, rules) : current) };
  } catch {
    return { problem: 'corrupt' };
  }
}

/**
 * One value kept as `{ version, data }`, with `rules` beside them once it depends on later rules than the first. What
 * cannot be read is copied to `KEY.unread` before it is replaced.
 */
export function createStore<Value>(storage: SafeStorage, format: Format<Value>): Store<Value> {
  const { key, version } = format;
  const rules = format.upgradeRules && RULES_VERSION > FIRST_RULES ? RULES_VERSION : undefined;
  let known = storage.get(key);
  let inspected = false;

  function read(): Value | null {
    inspected = true;
    known = storage.get(key);
    if (known === null) return null;
    const opened = openStored(known, format);
    if ('value' in opened) return opened.value;
    storage.set(`${key}.unread`, known);
    storage.warn({ problem: opened.problem, key });
    return null;
  }

  return {
    read,
    write(data) {
      if (!inspected) read();
      known = JSON.stringify({ version, rules, data });
      storage.set(key, known);
    },
    clear() {
      if (!inspected) read();
      known = null;
      storage.remove(key);
    },
    // With nothing there, as after the browser's data is cleared, writing again costs nobody anything.
    wasReplaced: () => (storage.get(key) ?? known) !== known,
  };
}
