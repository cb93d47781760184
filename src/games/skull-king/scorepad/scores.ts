/** A written round becomes a state of the game, and the game's own code scores it. */

import type { Seat } from '../../../rules/game';
import { copies, seatsUpTo } from '../../../rules/lists';
import { SHIFTS, STAKES } from '../../../rules/skull-king/cards';
import { cardsDealt } from '../../../rules/skull-king/deck';
import { handsAtTable } from '../../../rules/skull-king/ghost';
import type { Options } from '../../../rules/skull-king/options';
import { freshRound } from '../../../rules/skull-king/round';
import { roundScores } from '../../../rules/skull-king/score';
import type { State } from '../../../rules/skull-king/state';
import type { FinishedTrick } from '../../../rules/skull-king/types';
import { view } from '../../../rules/skull-king/view';
import { playersOf, type Setting } from '../../../scorepad/contract';
import type { Mark, Round } from '../../../scorepad/pad';
import type { SheetCell } from '../../../tables/presenter';
import type { Contest } from '../../../tables/recap';
import { contests as contestsOf } from '../table/awards';
import { sheet } from '../table/sheet';
import { isCapture, judged, trickOfCapture } from './captures';

/** A Loot mark is its captor's, and its value is the seat that played the Loot. */
function tricksOf({ seat, kind, value }: Mark, setting: Setting<Options>): FinishedTrick[] {
  if (isCapture(kind)) return [trickOfCapture(kind, seat, setting)];
  if (kind !== 'loot' || !playersOf(setting).includes(value)) return [];
  const cards: FinishedTrick['cards'] = [
    { seat: value, card: 'loot' },
    { seat, card: 'G1' },
  ];
  return [judged(cards, setting)];
}

function scoredState(setting: Setting<Options>, { bids, won, marks }: Round, totals: number[]): State {
  const { options, round } = setting;
  const seats = bids.length;
  const markOf = (seat: Seat, kind: string) => marks.find((mark) => mark.seat === seat && mark.kind === kind);
  const chosen = <Value extends number>(kind: string, values: readonly Value[]) =>
    seatsUpTo(seats).map((seat) => values.find((value) => value === markOf(seat, kind)?.value) ?? 0);
  const bidShifts = chosen('shift', SHIFTS);
  const deal = { dealt: cardsDealt(options, setting.seats, round), opener: 0, undealt: [] };
  const state: State = {
    ...freshRound(
      { options, seats, round, totals, seed: '', shuffles: 0, sheet: [] },
      { ...deal, hands: copies([], handsAtTable(options, seats)) },
    ),
    phase: 'scored',
    bids: bids.map((bid, seat) => (bid ?? 0) + bidShifts[seat]),
    bidShifts,
    stakes: chosen('stake', STAKES),
    allOrNothing: seatsUpTo(seats).map((seat) => markOf(seat, 'allOrNothing') !== undefined),
    won: won.map((tricks) => tricks ?? 0),
    tricks: marks.flatMap((mark) => tricksOf(mark, setting)),
  };
  return { ...state, sheet: [roundScores(state)] };
}

export function score(setting: Setting<Options>, round: Round, totals: number[]): SheetCell[] {
  return sheet(view(scoredState(setting, round, totals), null)).rounds[0];
}

/** The counts of someone who missed a round would be of fewer, and the places of a comeback would leave them out. */
export function contests(rounds: { setting: Setting<Options>; round: Round; totals: number[] }[]): Contest[] {
  const states = rounds.map(({ setting, round, totals }) => scoredState(setting, round, totals));
  const everyone = seatsUpTo(states[states.length - 1].seats);
  const regulars = everyone.filter((seat) => rounds.every(({ setting }) => playersOf(setting).includes(seat)));
  const rows = states.map((state) => regulars.map((seat) => state.sheet[0][seat]));
  return contestsOf({ ...view(states[0], null), seats: regulars.length, sheet: rows })
    .filter(({ id }) => id !== 'comeback' || regulars.length === everyone.length)
    .map((contest) => ({
      ...contest,
      counts: everyone.map((seat) => contest.counts[regulars.indexOf(seat)] ?? 0),
      words: (count, seat) => contest.words(count, regulars.indexOf(seat)),
    }));
}
