import type { GameId, Seat, Tagged } from '../rules/game';
import type { Seed } from '../rules/random';

/** How a round ends for a seat, once or on average. */
export interface Outcome {
  /** The seat's points in the round, or minus the lives that it loses. */
  score: number;
  /** Its chance of then winning the game. */
  wins: number;
  /** Whether it takes the trick on the table. */
  takesTrick: number;
  /** By seat: whether it misses its bid, or loses a life. */
  fails: number[];
  /** By place in the seat's hand: whether the card takes a trick, other than by the move itself. */
  cardWins?: number[];
}

export interface Forecast<Move extends Tagged = Tagged> extends Outcome {
  move: Move;
}

/** A request for the best move and the evidence for it. */
export interface Inquiry {
  game: GameId;
  view: unknown;
  moves: Tagged[];
  seed: Seed;
  /** The search has no deadline. */
  exact?: boolean;
  /** A move to hold the best one against. Without it, every other move is. */
  against?: Tagged;
  /** By move: how far a captain's style leans to it, in the heuristic's unit. */
  leanings?: number[];
}

export interface Appraisal<Move extends Tagged = Tagged> {
  best: Forecast<Move>;
  others: Forecast<Move>[];
  /** Whether the best move beats the first of the others by more than sampling noise could explain. */
  isClear: boolean;
}

export function meanOutcome(outcomes: readonly Outcome[]): Outcome {
  const mean = (of: (outcome: Outcome) => number) =>
    outcomes.reduce((sum, each) => sum + of(each), 0) / outcomes.length;
  return {
    score: mean(({ score }) => score),
    wins: mean(({ wins }) => wins),
    takesTrick: mean(({ takesTrick }) => takesTrick),
    fails: outcomes[0].fails.map((_, seat) => mean(({ fails }) => fails[seat])),
    cardWins: outcomes[0].cardWins?.map((_, place) => mean(({ cardWins }) => cardWins?.[place] ?? 0)),
  };
}

/** How much likelier the first chance is than the second, as a player reads them: in whole percents. */
export function percentsApart(chance: number, other: number): number {
  return Math.round(100 * chance) - Math.round(100 * other);
}

/** The other seat whose chance of failing the best move raises most above the other moves', and by how much. */
export function mostHurt({ best, others }: Appraisal, seat: Seat): { seat: Seat; by: number } {
  const usual = meanOutcome(others).fails;
  const rises = best.fails.map((fails, each) => (each === seat ? -1 : fails - usual[each]));
  const by = Math.max(...rises);
  return { seat: rises.indexOf(by), by };
}

export function indexOfBest(values: readonly number[]): number {
  return values.indexOf(Math.max(...values));
}
