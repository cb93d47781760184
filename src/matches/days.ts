import type { GameId } from '../rules/game';
import type { Results, Tag } from './results';

/** A date on the calendar, in no time zone: `2026-03-14`. */
export type Day = string;

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** The first time zone to begin a date, and the last to end it, in hours from UTC. */
const ZONES = { first: 14, last: -12 };

const dayAt = (time: number): Day => new Date(time).toISOString().slice(0, 10);

/** `Date` would take 30 February for a day in March. */
export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dayAt(Date.parse(text)) === text;
}

export const addDays = (day: Day, days: number): Day => dayAt(Date.parse(day) + days * DAY_MS);

export const daysBetween = (from: Day, to: Day): number => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** The date on this device's calendar. */
export const localDay = (now: number): Day => dayAt(now - new Date(now).getTimezoneOffset() * 60_000);

/** A friend further east may already send this day. */
export const latestDay = (now: number): Day => dayAt(now + ZONES.first * HOUR_MS);

/** The earliest date that has not yet ended everywhere. Going by this, a streak is the same in every time zone. */
export const earliestOpenDay = (now: number): Day => dayAt(now + ZONES.last * HOUR_MS);

export const dailyTag = (game: GameId, day: Day): Tag => `daily/${game}/${day}`;

export function dailyOf(tag: Tag): { game: GameId; day: Day } | null {
  const [purpose, game, day = ''] = tag.split('/');
  return purpose === 'daily' && isDay(day) ? { game, day } : null;
}

/** The days with a deal that was begun before the date had ended everywhere, and finished at any time. */
function daysInTime(results: Results): Day[] {
  const days = Object.entries(results).flatMap(([tag, first]) => {
    const day = dailyOf(tag)?.day;
    return day && first?.outcome && day >= earliestOpenDay(first.begunAt) ? [day] : [];
  });
  return [...new Set(days)].sort();
}

/** It is worked out from the results each time, so a clock that was wrong for a while leaves no mark. */
export function streakOf(results: Results, now: number): { current: number; best: number } {
  const runs: { last: Day; length: number }[] = [];
  for (const day of daysInTime(results)) {
    const length = runs.at(-1)?.last === addDays(day, -1) ? (runs.pop()?.length ?? 0) + 1 : 1;
    runs.push({ last: day, length });
  }
  const longest = (some: typeof runs) => Math.max(0, ...some.map(({ length }) => length));
  const alive = runs.filter(({ last }) => addDays(last, 1) >= earliestOpenDay(now));
  return { current: longest(alive), best: longest(runs) };
}

/** The running streak, if this day is its last. An old deal that was played late has nothing to do with it. */
export function streakEndingIn(results: Results, day: Day | undefined, now: number): number {
  return day && daysInTime(results).at(-1) === day ? streakOf(results, now).current : 0;
}
