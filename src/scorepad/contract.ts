import type { Seat } from '../rules/game';
import { seatsUpTo } from '../rules/lists';
import type { NameOf, SheetCell } from '../tables/presenter';
import type { Contest } from '../tables/recap';
import type { Mark, Round } from './pad';

/** The table at one round. `round` is counted from 1, as the rules do. */
export interface Setting<Options = unknown> {
  options: Options;
  /** How many are dealt in. */
  seats: number;
  /** Those who sit this round out. They keep their seats, and so their places in a round's lists. */
  away: Seat[];
  round: number;
}

export interface Deal {
  /** To each hand, which is also the number of tricks. */
  cards: number;
  /** What the round would deal if the deck allowed it. */
  size: number;
  /** How many rounds the game has, tie-breaks apart. */
  rounds: number;
  /** A hand that takes tricks, but neither bids nor scores. */
  ghost: { name: string; avatar: string } | null;
  /** How many tricks can go to nobody. */
  mostVoided: number;
  /** Whether the first lead goes to the next seat, or to whoever would lead after the round before's last trick. */
  firstLead: 'rotates' | 'lastTrick';
}

/** A mark that a seat can be given, as a thing to tap. */
export interface Tile extends Omit<Mark, 'seat'> {
  /** The heading that it stands under. */
  group: string;
  label: string;
  /** What it is worth. */
  note: string;
  /** The cards that show it, the last one on top. */
  faces: string[];
  /** A seat can have several. Otherwise it has one of the kind at most, and a second tap takes that back. */
  counts: boolean;
  /** How far it moves the seat's bid, if it does. */
  shift?: number;
}

/** Something that the cards of a trick do not tell. The first choice stands until another is made. */
export interface Question {
  id: string;
  label: string;
  choices: string[];
}

interface Verdict {
  /** The place of the winning card. */
  winner: number | null;
  /** Who wins and why, and then what else follows. */
  lines: string[];
  questions: Question[];
}

/** "Who wins this trick?" It is asked of the cards alone, so whoever played them is named by their place. */
export interface TrickJudge<Options = unknown> {
  /** The deck in a few heaps, as the faces that could be played to this trick. One that is `spent` has no copy left. */
  heaps(options: Options, trick: string[]): { label: string; faces: { face: string; spent: boolean }[] }[];
  /** `answers` holds the choice made for each question, by its id. */
  judge(options: Options, trick: string[], answers: Record<string, number>): Verdict;
}

/** What the scorepad knows of a game of bids and tricks. Every figure comes from the game's rules. */
export interface Scorepad<Options = unknown> {
  deal(setting: Setting<Options>): Deal;
  tiles(setting: Setting<Options>, seat: Seat, nameOf: NameOf): Tile[];
  /** Why the deck cannot have given these marks. Numbers that are still to come are held against nobody. */
  faults(setting: Setting<Options>, round: Round, nameOf: NameOf): string[];
  /** A whole round's scores, on top of these totals. Those of players who are away are not read. */
  score(setting: Setting<Options>, round: Round, totals: number[]): SheetCell[];
  /** Whether these totals after this round end the game. */
  isDecided(setting: Setting<Options>, totals: number[]): boolean;
  /** The feats of those who played every round. Each round comes with the totals before it. */
  contests(rounds: { setting: Setting<Options>; round: Round; totals: number[] }[]): Contest[];
  words(): { legend: string; points(score: number): string; voided: string; cannotVoid: string };
  trick: TrickJudge<Options>;
}

/** The seats of those who are dealt in. */
export function playersOf({ seats, away }: Setting): Seat[] {
  return seatsUpTo(seats + away.length).filter((seat) => !away.includes(seat));
}
