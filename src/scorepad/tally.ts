/** All that follows from what a pad holds. */

import { partOf } from '../games';
import type { Seat, Standings } from '../rules/game';
import { copies, placesOf, sum } from '../rules/lists';
import type { NameOf, SheetCell } from '../tables/presenter';
import { padFaultText, padRoundText } from '../text/scorepad';
import type { Deal, Scorepad, Setting, Tile } from './contract';
import { isBegun, type Mark, openRound, type Pad, type Round, roundAt, seatsIn } from './pad';

export const rulesOf = ({ game }: Pick<Pad, 'game'>): Scorepad => partOf(game, 'scorepad');

export function settingOf(pad: Pad, at: number): Setting {
  const { away } = roundAt(pad, at);
  return { options: pad.options, seats: seatsIn(pad, at) - away.length, away, round: at + 1 };
}

export const dealOf = (pad: Pad, at: number): Deal => rulesOf(pad).deal(settingOf(pad, at));

/** The ghost's place is the one after the players', which a latecomer takes in later rounds. */
export function namesIn(pad: Pad, at: number): NameOf {
  return (seat) => (seat < seatsIn(pad, at) ? pad.players[seat].name : (dealOf(pad, at).ghost?.name ?? '?'));
}

/** Who has joined by this round, as they sit. */
export function seatingOf(pad: Pad, at: number): Seat[] {
  return pad.clockwise.filter((seat) => seat < seatsIn(pad, at));
}

/** Those of them who are dealt in. */
export function playingIn(pad: Pad, at: number): Seat[] {
  return seatingOf(pad, at).filter((seat) => !roundAt(pad, at).away.includes(seat));
}

/** A latecomer starts level with last place: 0 would be hopeless late in a game, and a gift where all are below it. */
function withLatecomers(totals: number[], seats: number): number[] {
  return [...totals, ...copies(totals.length > 0 ? Math.min(...totals) : 0, seats - totals.length)];
}

export interface Tally {
  /** The rounds that count, by seat. A correction can settle a tie, and the tie-breaks after it then do not. */
  rounds: SheetCell[][];
  /** Of those who played the last of them. */
  totals: number[];
  isOver: boolean;
}

/** Whoever sits a round out keeps their total. */
export function scoresOf(pad: Pad, at: number, round: Round, before: number[]): SheetCell[] {
  const satOut = (total: number): SheetCell => ({
    summary: '–',
    tone: 'plain',
    change: 0,
    total,
    items: [{ label: padRoundText().satOut, points: 0 }],
  });
  const cells = rulesOf(pad).score(settingOf(pad, at), round, before);
  return cells.map((cell, seat) => (round.away.includes(seat) ? satOut(before[seat]) : cell));
}

export function tallyOf(pad: Pad): Tally {
  const rounds: SheetCell[][] = [];
  let totals: number[] = [];
  for (const [at, round] of pad.rounds.entries()) {
    rounds.push(scoresOf(pad, at, round, withLatecomers(totals, seatsIn(pad, at))));
    totals = rounds[at].map(({ total }) => total);
    if (rulesOf(pad).isDecided(settingOf(pad, at), totals)) return { rounds, totals, isOver: true };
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
  const due = roundAt(pad, at).leader ?? (at > 0 ? dueToLead(pad, at) : null);
  return due !== null && roundAt(pad, at).away.includes(due) ? neighbour(pad, at, due, 1) : due;
}

function dueToLead(pad: Pad, at: number): Seat | null {
  if (dealOf(pad, at).firstLead === 'lastTrick') {
    const sweeper = pad.rounds[at - 1].won.indexOf(dealOf(pad, at - 1).cards);
    return sweeper >= 0 && sweeper < seatsIn(pad, at - 1) ? sweeper : null;
  }
  const before = leaderOf(pad, at - 1);
  return before === null ? null : neighbour(pad, at, before, 1);
}

/** The dealer sits just before the leader. */
export function dealerOf(pad: Pad, at: number): Seat | null {
  const leader = leaderOf(pad, at);
  return leader === null ? null : neighbour(pad, at, leader, -1);
}

/** The nearest who is dealt in. */
function neighbour(pad: Pad, at: number, seat: Seat, step: 1 | -1): Seat {
  const ring = seatingOf(pad, at).filter((other) => other === seat || playingIn(pad, at).includes(other));
  return ring[(ring.indexOf(seat) + step + ring.length) % ring.length];
}

export function tilesOf(pad: Pad, seat: Seat): Tile[] {
  const { at } = openRound(pad);
  return rulesOf(pad).tiles(settingOf(pad, at), seat, namesIn(pad, at));
}

export const isMarkOf = (tile: Omit<Mark, 'seat'>, mark: Mark): boolean =>
  tile.kind === mark.kind && tile.value === mark.value;

export function tileOf(pad: Pad, mark: Mark): Tile | undefined {
  return tilesOf(pad, mark.seat).find((tile) => isMarkOf(tile, mark));
}

export interface Cell {
  field: 'bids' | 'won';
  seat: Seat;
}

/** The numbers that the open round still lacks, in the order in which they are asked for. */
export function blanksOf(pad: Pad): Cell[] {
  const { at, round } = openRound(pad);
  const seating = playingIn(pad, at);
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

/** The first round of someone who sits down now. */
export function joiningRound({ rounds, next, players }: Pad): number {
  return Math.max(rounds.length + Number(isBegun(next)), ...players.map(({ from }) => from));
}
