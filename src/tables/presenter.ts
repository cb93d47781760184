import type { Refusal, Seat, Step, Tagged } from '../rules/game';
import type { Cue, Telling } from './cue';
import type { Glance } from './glance';
import type { Labels, TableModel, Tone } from './model';

export interface Choice<Move = Tagged> {
  label: string;
  detail?: string;
  /** The suit whose colours and shape its button wears. */
  suit?: string;
  move: Move;
}

export type Prompt<Move = Tagged> =
  | { kind: 'choices'; choices: Choice<Move>[] }
  /** Small whole numbers, chosen and then confirmed. */
  | { kind: 'numbers'; choices: Choice<Move>[]; confirm: string }
  | { kind: 'keypad'; sum: string; confirm: string; move(typed: number): Move }
  /** Exactly `count` cards, or with `orFewer` any number from one. */
  | { kind: 'pick'; count: number; orFewer?: boolean; confirm: string; move(faces: string[]): Move }
  | { kind: 'look'; faces: string[]; done: Choice<Move> }
  /** `summary` shows the last round's scores first, with `note` above them. */
  | { kind: 'ready'; summary: boolean; note?: string; done: Choice<Move> };

/** A card of the hand: the ways to play it, or why there is none. Neither, while no card is asked for. */
export interface CardOffer<Move = Tagged> {
  choices: Choice<Move>[];
  refusal: Refusal | null;
  /** What playing it would lead to, for a player who asked to be shown. */
  preview?: { text: string; tone: Tone };
}

export interface Offer<Move = Tagged> {
  instruction: string;
  cards: CardOffer<Move>[];
  prompt: Prompt<Move> | null;
  draw: Choice<Move> | null;
  /** A card of the hand that its holder is bound to play. It wears the tag, and cannot be picked for anything else. */
  bound?: { index: number; tag: string; refusal: Refusal };
}

export interface SheetCell {
  summary: string;
  tone: Tone;
  change: number;
  total: number;
  items: { label: string; points: number }[];
}

export interface Sheet {
  legend: string;
  /** By round, then by seat. */
  rounds: SheetCell[][];
  totals: number[];
  /** The seats as they stand, the best first. */
  order: Seat[];
  /** A score in words, and as it fits a cell. */
  long(score: number): string;
  short(score: number): string;
}

export interface PastPlay {
  title: string;
  cards: { seat: Seat | null; face: string; winning: boolean; struck?: boolean }[];
}

export type NameOf = (seat: Seat) => string;

/** All that the table knows of one game. */
export interface Presenter<View = unknown, Move extends Tagged = Tagged, Event extends Tagged = Tagged> {
  table(view: View): TableModel;
  labels(view: View, nameOf: NameOf): Labels;
  /** The name of a hand that belongs to no seat of the room. */
  extraHand?(): string;
  offer(view: View, moves: Move[], nameOf: NameOf): Offer<Move>;
  cue(event: Event, view: View): Cue;
  tell(event: Event, view: View, nameOf: NameOf): Telling;
  refusal(refusal: Refusal): string;
  cardName(face: string): string;
  /** What a card does, under the options in force. */
  explain(face: string, view: View): string;
  sheet(view: View): Sheet;
  /** What was played earlier in this round. */
  past(view: View, nameOf: NameOf): PastPlay[];
  glance?: Glance<View, Event>;
  /** What a player is told when the timer has made these steps for them, if it is more than that a move was made. */
  timedOut?(steps: Step<View, Move, Event>[]): string;
  /** The move, if any, that brings the seat's assists in line with the player's settings. */
  assist?(view: View, wanted: { sums: boolean; draws: boolean }): Move | null;
}
