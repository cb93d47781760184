import * as v from 'valibot';
import { type GameId, MIN_SEATS, type Seat } from '../rules/game';
import { GameIdSchema } from '../rules/games';
import { copies, sameItems, seatsUpTo } from '../rules/lists';
import { bySeat, integer, list, MAX_ROUNDS, SeatSchema } from '../rules/schema';
import { NameSchema, OccasionSchema } from '../storage/history/past-game';

const MOST_TRICKS = 99;
const MOST_MARKS = 99;
const TricksSchema = integer(0, MOST_TRICKS);
const RoundIndexSchema = integer(0, MAX_ROUNDS);
const WordSchema = v.pipe(v.string(), v.maxLength(64));

/** Something that counts for a seat besides its bid and its tricks. Only the game knows what `kind` and `value` mean. */
const MarkSchema = v.object({ seat: SeatSchema, kind: WordSchema, value: integer(-999, 999) });
export type Mark = v.InferOutput<typeof MarkSchema>;

/** What was written down for one round. Null is a number that is still to come. */
const RoundSchema = v.object({
  bids: bySeat(v.nullable(TricksSchema)),
  /** After the players' comes that of a hand which plays but does not bid, if the game deals one. */
  won: bySeat(v.nullable(TricksSchema)),
  marks: list(MarkSchema, MOST_MARKS),
  /** The tricks that nobody won. */
  voided: TricksSchema,
  /** Who led first, where that was said and not left to the rules. */
  leader: v.nullable(SeatSchema),
  /** Those who sit it out. Their numbers stay null. */
  away: bySeat(SeatSchema),
});
export type Round = v.InferOutput<typeof RoundSchema>;

/** All of a pad that can change, and so be undone. */
export const EntriesSchema = v.object({
  /** They hold for every round. */
  options: v.unknown(),
  /** In the order in which they joined, so that a latecomer changes nobody's seat. `from` is their first round. */
  players: bySeat(v.object({ name: NameSchema, avatar: WordSchema, from: RoundIndexSchema })),
  clockwise: bySeat(SeatSchema),
  /** Those that were scored. Like `from` and `at`, they are counted from 0. */
  rounds: list(RoundSchema, MAX_ROUNDS),
  next: RoundSchema,
  /** A copy of an earlier round that is being corrected. The scores keep to the original until it adds up again. */
  correction: v.nullable(v.object({ at: RoundIndexSchema, round: RoundSchema })),
  /** The players ended the game before the rules did. */
  stopped: v.boolean(),
});
export type Entries = v.InferOutput<typeof EntriesSchema>;

export const PadFieldsSchema = v.object({
  id: WordSchema,
  game: GameIdSchema,
  startedAt: OccasionSchema.entries.playedAt,
  changedAt: OccasionSchema.entries.playedAt,
  ...EntriesSchema.entries,
});

/** One game with real cards, as it was written down. No score is kept: `tally.ts` has the rules work them out. */
export type Pad = v.InferOutput<typeof PadFieldsSchema>;

/** How many have joined by this round. */
export function seatsIn({ players }: Pick<Entries, 'players'>, at: number): number {
  return players.filter(({ from }) => from <= at).length;
}

export function blankRound(seats: number, away: Seat[] = []): Round {
  return { bids: copies(null, seats), won: copies(null, seats), marks: [], voided: 0, leader: null, away };
}

/** Once anything is written for a round, its cards have been dealt. */
export function isBegun({ bids, won, marks, voided }: Round): boolean {
  return [...bids, ...won].some((number) => number !== null) || marks.length + voided > 0;
}

export function newPad(table: {
  id: string;
  game: GameId;
  options: unknown;
  players: { name: string; avatar: string }[];
  leader: Seat;
  now: string;
}): Pad {
  const { id, game, options, players, leader, now } = table;
  return {
    id,
    game,
    options,
    startedAt: now,
    changedAt: now,
    players: players.map((player) => ({ ...player, from: 0 })),
    clockwise: seatsUpTo(players.length),
    rounds: [],
    next: { ...blankRound(players.length), leader },
    correction: null,
    stopped: false,
  };
}

/** The round that is being written: the one under correction, or else the next. */
export function openRound({ correction, rounds, next }: Entries): { at: number; round: Round } {
  return correction ?? { at: rounds.length, round: next };
}

/** As it now stands. Rounds to come go on from the next. */
export function roundAt(entries: Entries, at: number): Round {
  const open = openRound(entries);
  return at === open.at ? open.round : (entries.rounds[at] ?? entries.next);
}

function isWritten({ bids, won, away }: Round): boolean {
  return [bids, won].every((numbers) => numbers.every((tricks, seat) => (tricks === null) === away.includes(seat)));
}

/** A pad can come from a file, so its lists must agree with each other. */
export function holdsTogether(entries: Entries): boolean {
  const { players, clockwise, rounds, next, correction } = entries;
  function fits({ bids, won, marks, leader, away }: Round, at: number): boolean {
    const seats = seatsIn(entries, at);
    const named = [leader ?? 0, ...away, ...marks.map(({ seat }) => seat)];
    const isTable = new Set(away).size === away.length && seats - away.length >= MIN_SEATS;
    return isTable && bids.length === seats && won.length >= seats && named.every((seat) => seat < seats);
  }
  return (
    seatsIn(entries, 0) >= MIN_SEATS &&
    players.every(({ from }, seat) => from >= (players[seat - 1]?.from ?? 0)) &&
    sameItems(clockwise, seatsUpTo(players.length)) &&
    [...rounds, next].every(fits) &&
    rounds.every(isWritten) &&
    (!correction || (correction.at < rounds.length && fits(correction.round, correction.at))) &&
    (!entries.stopped || rounds.length > 0)
  );
}
