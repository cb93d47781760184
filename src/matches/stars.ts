import * as v from 'valibot';
import type { Format } from '../storage/store';
import type { Tag } from './results';

// What is kept of the voyage. It needs no game's rules, so any screen can say how far the player has come.

export const STARS_A_SEA = 3;

export const seaTag = (sea: string): Tag => `voyage/${sea}`;
export const seaOf = (tag: Tag): string | null => /^voyage\/(.+)/.exec(tag)?.[1] ?? null;

const VoyageSchema = v.object({
  /** By sea, for each of its stars: the try that first earned it, or null. */
  stars: v.record(v.string(), v.pipe(v.array(v.nullable(v.string())), v.length(STARS_A_SEA))),
  /** The prizes in use. Null is the game's own. */
  back: v.nullable(v.string()),
  table: v.nullable(v.string()),
});
export type Voyage = v.InferOutput<typeof VoyageSchema>;
export type Stars = Voyage['stars'];

export const NO_VOYAGE: Voyage = { stars: {}, back: null, table: null };
export const voyageFormat: Format<Voyage> = { key: 'voyage', version: 1, schema: VoyageSchema };

export const countStars = (stars: Stars = {}): number => Object.values(stars).flat().filter(Boolean).length;

export const starsAt = (stars: Stars, sea: string): Stars[string] => stars[sea] ?? Array(STARS_A_SEA).fill(null);

/** No star is ever lost, and each keeps the try that earned it. */
export function mergeStars(here: Stars, more: Stars): Stars {
  const merged = Object.entries(more).map(([sea, theirs]) => [
    sea,
    starsAt(here, sea).map((ours, star) => ours ?? theirs[star]),
  ]);
  return { ...here, ...Object.fromEntries(merged) };
}

export interface Prize {
  kind: 'back' | 'table' | 'face';
  id: string;
  /** How many stars earn it. They are not spent. */
  stars: number;
}

export const PRIZES = [
  { kind: 'back', id: 'galleon', stars: 1 },
  { kind: 'face', id: 'sheep', stars: 3 },
  { kind: 'table', id: 'deck', stars: 5 },
  { kind: 'back', id: 'scales', stars: 8 },
  { kind: 'table', id: 'lagoon', stars: 11 },
  { kind: 'face', id: 'wolf', stars: 14 },
  { kind: 'back', id: 'tentacles', stars: 17 },
  { kind: 'table', id: 'night', stars: 21 },
  { kind: 'face', id: 'kraken', stars: 25 },
  { kind: 'table', id: 'cabin', stars: 29 },
  { kind: 'back', id: 'crown', stars: 33 },
] as const satisfies Prize[];
export type KnownPrize = (typeof PRIZES)[number];

/** The prizes that one try brought within reach. */
export function prizesWonBy(stars: Stars, tryId: string): KnownPrize[] {
  const now = countStars(stars);
  const gained = Object.values(stars)
    .flat()
    .filter((by) => by === tryId).length;
  return PRIZES.filter((prize) => prize.stars > now - gained && prize.stars <= now);
}
