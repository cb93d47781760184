import * as v from 'valibot';
import { MAX_SEATS } from '../rules/game';
import { CountSchema, integer, list, MAX_ROUNDS, PointsSchema } from '../rules/schema';
import type { Format } from '../storage/store';

// This file and days.ts need no game's rules, so any screen can say where the player stands.

/** Names a set match, and begins with what it is for: `daily/GAME/2026-03-14`. */
export type Tag = string;
export const TagSchema = v.pipe(v.string(), v.regex(/^[a-z]+(\/[a-z0-9-]{1,40}){1,3}$/));

/** How one seat fared. */
export const OutcomeSchema = v.object({
  place: integer(1, MAX_SEATS),
  score: PointsSchema,
  /** For each round that it played, 1 if that went without a mishap and 0 if not. */
  rounds: v.pipe(v.string(), v.regex(/^[01]*$/), v.maxLength(MAX_ROUNDS)),
  /** How many of its decisions had a hint. Null in an ordinary game, which does not count them. */
  hints: v.nullable(CountSchema),
  /** Which bots it played against. Null unless their every reply is sure to be that edition's. */
  edition: v.nullable(v.pipe(v.string(), v.maxLength(16))),
});
export type Outcome = v.InferOutput<typeof OutcomeSchema>;

/** Of the solo game that a challenge was first made from. */
export const isOrdinary = ({ hints }: Outcome): boolean => hints === null;

/** Above zero if the first did better: by place, and then by score. */
export function compareOutcomes(one: Outcome, other: Outcome): number {
  return other.place - one.place || one.score - other.score;
}

/** The first try at a match. It is noted before a card is shown, and so cannot be begun twice. */
const FirstTrySchema = v.object({
  /** The beginning of the try's id. */
  id: v.string(),
  begunAt: v.number(),
  outcome: v.optional(OutcomeSchema),
  /** What the hard bot made of the same seat. */
  par: v.optional(OutcomeSchema),
});
export type FirstTry = v.InferOutput<typeof FirstTrySchema>;

export type Results = Record<Tag, FirstTry | undefined>;

export const resultsFormat: Format<Results> = {
  key: 'results',
  version: 1,
  schema: v.record(TagSchema, FirstTrySchema),
};

/** Where two browsers each had a first try, a finished one stands, and of two such the earlier. */
export function mergeResults(here: Results, backup: Results): Results {
  const merged = { ...here };
  for (const [tag, theirs] of Object.entries(backup)) {
    const ours = here[tag];
    const takesTheirs = !ours || (theirs?.outcome && (!ours.outcome || theirs.begunAt < ours.begunAt));
    if (takesTheirs) merged[tag] = theirs;
  }
  return merged;
}

export const countFinished = (results: Results = {}): number =>
  Object.values(results).filter((first) => first?.outcome).length;

const MAX_CHALLENGES = 50;

/** The codes that the player has opened, the latest first. Each has its own version. */
export const challengesFormat: Format<string[]> = {
  key: 'challenges',
  version: 1,
  schema: list(v.string(), MAX_CHALLENGES),
};

export function mergeChallenges(first: string[], rest: string[]): string[] {
  return [...new Set([...first, ...rest])].slice(0, MAX_CHALLENGES);
}
