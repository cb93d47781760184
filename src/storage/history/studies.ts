// What has been worked out from the player's own games: how their rounds went, and the mistakes to try again.
import * as v from 'valibot';
import { IdSchema, NumberSchema } from '../../room/roster';
import { integer, list } from '../../rules/schema';
import type { Format } from '../store';
import { OccasionSchema } from './past-game';

export const PUZZLES_A_GAME = 3;
/** A puzzle is done with once it has been solved this many times running. */
const SOLVES = 2;
const DAY_MS = 24 * 3_600_000;
/** A little short of whole days, so that it is due at the same time of evening. */
const RETURNS_AFTER_MS = { missed: 0.8 * DAY_MS, solved: 2.8 * DAY_MS };

/** A decision in its game's record. It stores no move: an answer is judged as a review would judge it. */
const PuzzleSchema = v.object({
  leg: NumberSchema,
  index: NumberSchema,
  solves: integer(0, SOLVES),
  triedAt: v.nullable(OccasionSchema.entries.playedAt),
});
export type Puzzle = v.InferOutput<typeof PuzzleSchema>;

const StudySchema = v.object({
  rounds: NumberSchema,
  cleanRounds: NumberSchema,
  /** Null until the game has been reviewed. `lost` is what all its clear mistakes cost, in points or lives. */
  review: v.nullable(
    v.object({ lost: v.pipe(v.number(), v.finite(), v.minValue(0)), puzzles: list(PuzzleSchema, PUZZLES_A_GAME) }),
  ),
});
export type Study = v.InferOutput<typeof StudySchema>;

/** By the key of the game's entry in the history. */
const StudiesSchema = v.object({ games: v.record(IdSchema, StudySchema) });
export type Studies = v.InferOutput<typeof StudiesSchema>;

export const NO_STUDIES: Studies = { games: {} };
export const studiesFormat: Format<Studies> = { key: 'studies', version: 1, schema: StudiesSchema };

/** A try that lies ahead was made by a clock that has since been set back. */
export function isDue({ solves, triedAt }: Puzzle, now: number): boolean {
  const since = triedAt === null ? Infinity : Math.abs(now - Date.parse(triedAt));
  return !isDone(solves) && since >= RETURNS_AFTER_MS[solves > 0 ? 'solved' : 'missed'];
}

export const isDone = (solves: number): boolean => solves >= SOLVES;

export function afterTry(puzzle: Puzzle, isSolved: boolean, now: number): Puzzle {
  // Another tab may have shown the answer a moment ago.
  if (!isDue(puzzle, now)) return puzzle;
  return { ...puzzle, solves: isSolved ? puzzle.solves + 1 : 0, triedAt: new Date(now).toISOString() };
}

export const isSamePuzzle = (one: Pick<Puzzle, 'leg' | 'index'>, other: Puzzle): boolean =>
  one.leg === other.leg && one.index === other.index;

function mergeStudy(here: Study, other: Study): Study {
  if (!here.review || !other.review) return here.review ? here : other;
  const theirs = other.review.puzzles;
  const latest = (puzzle: Puzzle): Puzzle =>
    theirs.find((twin) => isSamePuzzle(puzzle, twin) && (twin.triedAt ?? '') > (puzzle.triedAt ?? '')) ?? puzzle;
  return { ...here, review: { ...here.review, puzzles: here.review.puzzles.map(latest) } };
}

/** The studies of the listed games, from both sides. Of two tries at one puzzle, the later counts. */
export function mergeStudies(here: Studies, other: Studies, listed: { key: string }[]): Studies {
  const merged = listed.flatMap(({ key }): [string, Study][] => {
    const [first, second] = [here, other].flatMap(({ games }) => (Object.hasOwn(games, key) ? games[key] : []));
    return first ? [[key, second ? mergeStudy(first, second) : first]] : [];
  });
  return { games: Object.fromEntries(merged) };
}
