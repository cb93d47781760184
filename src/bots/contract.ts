import type { OnDemand } from '../lib/on-demand';
import type { Seat, Step, Tagged } from '../rules/game';
import type { Captain } from '../rules/player';
import type { FastRng } from './fast-rng';
import type { Appraisal, Forecast, Outcome } from './forecast';
import type { Searcher, Think } from './thinker';

/** What a game gives the bots, the hints and the review. */
export interface Bots<View = unknown, Move extends Tagged = Tagged, Event extends Tagged = Tagged> {
  heuristic: Heuristic<View, Move>;
  /** The hard level's search. Without one, hard plays as a normal bot that never slips. */
  think?: Think;
  /** The worker's own code, for the page to run when it must have the search's very answer and the worker gives none. */
  searchHere?: OnDemand<Searcher>;
  /** Without one, the game has no hints and no review. */
  adviser?: Adviser<View, Move, Event>;
  /** A captain who has none plays by the book. */
  styles?: Partial<Record<Captain, Style<View, Move>>>;
}

/** What a captain likes a move for, beyond its worth, in the heuristic's unit. */
export type Style<View = unknown, Move extends Tagged = Tagged> = { lean(view: View, move: Move): number }['lean'];

/** The whole of the easy and normal levels. */
export interface Heuristic<View = unknown, Move extends Tagged = Tagged> {
  /** What each move is worth, in the game's own unit: points or lives. Only the differences mean anything. */
  rate(view: View, moves: Move[]): number[];
  /** How far below the best an easy bot's move may rate. The bound is what keeps it from being absurd. */
  tolerance(view: View): number;
  /** Leaves out the moves that no rating or style may excuse. At least one must stay. */
  sensible?(view: View, moves: Move[]): Move[];
  /** A rough idea of where the move leads, for when no search can be run. */
  foresee(view: View, move: Move): Outcome;
  /** A human error to make instead of the move. Null forgets it. */
  slip?(view: View, move: Move, level: 'easy' | 'normal', rng: FastRng): Move | null;
}

export interface Cost {
  amount: number;
  unit: 'points' | 'lives' | 'cards';
}

/** An error in carrying out a move that had no alternative. The rules set its cost, so it needs no search. */
export interface Slip<Reason extends Tagged = Tagged> {
  reason: Reason;
  cost: Cost;
  /** The cost in the game's own unit, by which mistakes are ranked. */
  weight: number;
}

/** What a game knows about advising a person. A `Reason` says as data why a move is good or bad. */
export interface Adviser<
  View = unknown,
  Move extends Tagged = Tagged,
  Event extends Tagged = Tagged,
  Reason extends Tagged = Tagged,
> {
  unit: 'points' | 'lives';
  /** The least cost, in that unit, that a review mentions. */
  worthMentioning: number;
  explain(view: View, appraisal: Appraisal<Move>, moves: Move[]): Reason;
  /** For a move that has no alternative. */
  explainChore?(view: View, move: Move): Reason | null;
  /** For a choice among numbers: by number, the chance that it comes true. They need not sum to 1. */
  chances?(view: View, appraisal: Appraisal<Move>): number[] | null;
  /** How the rules punish this move at once, if they do. */
  explainHarm?(view: View, move: Move): Reason | null;
  /** A null move is an optional one that was let pass. */
  priceSlip?(view: View, move: Move | null): Slip<Reason> | null;
  /** A hint's reason may be as true of the move made, or beside the point. This gives one that tells them apart. */
  contrast?(reason: Reason, seat: Seat, better: Forecast, made: Forecast): Reason;
  /**
   * For a record that kept no moves: what the step after a seat's decision shows of it. A null move is an optional one
   * that was let pass.
   */
  shownBy(
    step: Step<View, Move, Event>,
    seat: Seat,
    wasOptional: boolean,
  ): { made: Move | null; standIn: boolean } | null;
  /** A reason in words. A hint speaks to the player, and a review may be of anybody's game. Details give way to fit `room` characters. */
  words(reason: Reason, nameOf: (seat: Seat) => string, inReview: boolean, room?: number): string;
  /** A move's risk in words. */
  odds(risk: number): string;
}
