/** All that follows from what a pad holds. */

import { partOf } from '../games';
import type { Seat, Standings } from '../rules/game';
import { copies, placesOf, sum } from '../rules/lists';
import type { NameOf, SheetCell } from '../tables/presenter';
import { padFaultText } from '../text/scorepad';
import type { Deal, Scorepad, Setting } from './contract';
import { openRound, type Pad, type Round, seatsIn } from './pad';

export const rulesOf = ({ game }: Pick<Pad, 'game'>): Scorepad => partOf(game, 'scorepad');

export function settingOf(pad: Pad, at: number): Setting {
  return { options: pad.options, seats: seatsIn(pad, at), round: at + 1 };
}

export const dealOf = (pad: Pad, at: number): Deal => rulesOf(pad).deal(settingOf(pad, at));

/** The ghost's place is the one after the players', which a latecomer takes in later rounds. */
export function namesIn(pad: Pad, at: number): NameOf {
  return (seat) => (seat < seatsIn(pad, at) ? pad.players[seat].name : (dealOf(pad, at).ghost?.name ?? '?'));
}

/** Who plays in this round, as they sit. */
export function seatingOf(pad: Pad, at: number): Seat[] {
  return pad.clockwise.filter((seat) => seat < seatsIn(pad, at));
}

/** A latecomer starts level with last place: 0 would be hopeless late in a game, and a gift where all are below it. */
export function withLatecomers(totals: number[], seats: number): number[] {
  return [...totals, ...copies(totals.length > 0 ? Math.min(...totals) : 0, seats - totals.length)];
}

export interface Tally {
  /** The rounds that count, by seat. A correction can settle a tie, and the tie-breaks after it then do not. */
  rounds: SheetCell[][];
  /** Of those who played the last of them. */
  totals: number[];
  isOver: boolean;
}

export function tallyOf(pad: Pad): Tally {
  const rules = rulesOf(pad);
  const rounds: SheetCell[][] = [];
  let totals: number[] = [];
  for (const [at, round] of pad.rounds.entries()) {
    const setting = settingOf(pad, at);
    rounds.push(rules.score(setting, round, withLatecomers(totals, setting.seats)));
    totals = rounds[at].map(({ total }) => total);
    if (rules.isDecided(setting, totals)) return { rounds, totals, isOver: true };
  }
  return { rounds, totals, isOver: pad.stopped };
}

export function totalsBefore(pad: Pad, { rounds }: Tally, at: number): number[] {
  return withLatecomers(rounds[at - 1]?.map(({ total }) => total) ?? [], seatsIn(pad, at));
}

/** Until they join, a latecomer's line on the chart follows last place, where they will start. */
export function standingsOf({ rounds, totals }: Tally): Standings {
  const history = rounds.map((cells) => cells.map(({ total }) => total));
  return {
    places: placesOf(totals),
    scores: totals,
    history: history.map((row) => withLatecomers(row, totals.length)),
  };
}

/** Who leads a round's first trick. Null where that follows from a last trick, whose winner the pad was not told. */
export function leaderOf(pad: Pad, at: number): Seat | null {
  const { leader } = at === openRound(pad).at ? openRound(pad).round : (pad.rounds[at] ?? pad.next);
  if (leader !== null || at === 0) return leader;
  if (dealOf(pad, at).firstLead === 'lastTrick') {
    const { won } = pad.rounds[at - 1];
    const sweeper = won.indexOf(dealOf(pad, at - 1).cards);
    return sweeper >= 0 && sweeper < seatsIn(pad, at - 1) ? sweeper : null;
  }
  const before = leaderOf(pad, at - 1);
  return before === null ? null : neighbour(seatingOf(pad, at), before, 1);
}

/** The dealer sits just before the leader. */
export function dealerOf(pad: Pad, at: number): Seat | null {
  const leader = leaderOf(pad, at);
  return leader === null ? null : neighbour(seatingOf(pad, at), leader, -1);
}

function neighbour(seating: Seat[], seat: Seat, step: 1 | -1): Seat {
  return seating[(seating.indexOf(seat) + step + seating.length) % seating.length];
}

export interface Cell {
  field: 'bids' | 'won';
  seat: Seat;
}

/** The numbers that the open round still lacks, in the order in which they are asked for. */
export function blanksOf(pad: Pad): Cell[] {
  const { at, round } = openRound(pad);
  const seating = seatingOf(pad, at);
  const hands = dealOf(pad, at).ghost ? [...seating, seating.length] : seating;
  const cells: Cell[] = [
    ...seating.map((seat) => ({ field: 'bids' as const, seat })),
    ...hands.map((seat) => ({ field: 'won' as const, seat })),
  ];
  return cells.filter(({ field, seat }) => (round[field][seat] ?? null) === null);
}

/** The tricks that are neither won nor void. Negative if too many were written down. */
export function tricksLeft({ won, voided }: Round, { cards }: Deal): number {
  return cards - voided - sum(won.map((tricks) => tricks ?? 0));
}

/** Why the open round cannot have gone as it is written. */
export function faultsOf(pad: Pad): string[] {
  const text = padFaultText();
  const { at, round } = openRound(pad);
  const deal = dealOf(pad, at);
  const left = tricksLeft(round, deal);
  const counted = deal.cards - left - round.voided;
  const isWrong = left < 0 || (left > 0 && blanksOf(pad).length === 0);
  return [
    ...(isWrong ? [text.sum(counted, round.voided, deal.cards)] : []),
    ...rulesOf(pad).faults(settingOf(pad, at), round, namesIn(pad, at)),
  ];
}

export function canScore(pad: Pad): boolean {
  return blanksOf(pad).length === 0 && faultsOf(pad).length === 0;
}

/** The first round of someone who sits down now. Once anything is written for a round, its cards have been dealt. */
export function joiningRound({ rounds, next, players }: Pad): number {
  const isBegun = [...next.bids, ...next.won].some((number) => number !== null) || next.marks.length > 0;
  return Math.max(rounds.length + Number(isBegun), ...players.map(({ from }) => from));
}
