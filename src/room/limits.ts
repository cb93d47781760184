/** Raised whenever two builds could misunderstand each other's messages or replay a record differently. */
export const PROTOCOL_VERSION = 2;

export const MAX_SPECTATORS = 8;
export const MAX_KNOCKING = 8;
export const MAX_REMOVED = 100;
/** In UTF-16 units, as an input's `maxlength` counts. */
export const MAX_NAME_LENGTH = 16;
export const MAX_CHAT_LENGTH = 140;
export const CHAT_HISTORY = 50;
export const MAX_EVENING_ROWS = 32;

export const TURN_TIMERS = [15, 30, 60] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export type Speed = (typeof SPEEDS)[number];
export const SPEED_FACTORS: Record<Speed, number> = { slow: 0.7, normal: 1, fast: 1.7 };

export const REACTIONS = ['cheer', 'laugh', 'wow', 'cry', 'angry', 'think'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** Milliseconds of waiting on the network, before `netscale`. */
const WAITS = {
  heartbeat: 2000,
  /** With the heartbeat's own step, silence shows within 8 s. */
  silence: 6000,
  cover: 30_000,
  /** How long an absent guest's place is kept outside a game. */
  vacate: 120_000,
  /** How long a newcomer waits for the host's yes. */
  knock: 120_000,
  takeover: 45_000,
  /** The least that is left of that countdown for a guest who has slept through it. */
  afterSleep: 15_000,
  retry: 2000,
  entropy: 4000,
  pledges: 6000,
} as const;

/** Not scaled: they bound what a browser needs to connect at all. */
export const DEADLINES = { broker: 8000, dial: 15_000, greeting: 10_000 } as const;

export const MAX_PAGE_LENGTH = 16_000;
export const MAX_GUEST_MESSAGE = 200_000;
export const MAX_HOST_MESSAGE = 2_000_000;

export interface Rate {
  burst: number;
  perSecond: number;
}
/** In pages. Both grow with the time scale. */
export const GUEST_RATE: Rate = { burst: 100, perSecond: 20 };
export const HOST_RATE: Rate = { burst: 2000, perSecond: 200 };
export const TALK_RATE: Rate = { burst: 5, perSecond: 0.5 };
/** For moves that are allowed at any time, such as a change of assists: each one lengthens the record. */
export const UNOFFERED_RATE: Rate = { burst: 30, perSecond: 0.2 };
export const MAX_STRANGERS = 16;
/** Each gets three seconds of a dial's fifteen. */
export const MAX_MQTT_SERVERS = 4;

/** A busy browser can stall for seconds, so no scale shortens these below what it needs. */
const LEAST_WAITS: Partial<Waits> = { silence: 4000, entropy: 4000, pledges: 4000 };

export type Waits = Record<keyof typeof WAITS, number>;

export function scaledWaits(netscale: number): Waits {
  const names = Object.keys(WAITS) as (keyof Waits)[];
  const entries = names.map((name) => [name, Math.max(WAITS[name] / netscale, LEAST_WAITS[name] ?? 0)]);
  return Object.fromEntries(entries) as Waits;
}
