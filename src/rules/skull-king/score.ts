import type { Seat } from '../game';
import { seatsUpTo } from '../lists';
import { ALLIANCE_POINTS, bonusesOf, bonusPoints, needsExactBid } from './bonuses';
import { roundSize } from './deck';
import type { Options } from './options';
import type { State } from './state';
import type { Bonus, FinishedTrick, RoundScore } from './types';

/** How one seat's round went. */
export interface Tally {
  bid: number;
  won: number;
  /** The round's size, and the cards that the deck allowed. */
  size: number;
  dealt: number;
  /** The points of the bonuses captured, and apart from them of those that only an exact bid pays. See `tallyBonuses`. */
  bonus: number;
  exactBonus?: number;
  /** Loot alliances in which the other seat made its bid. */
  alliances?: number;
  stake?: number;
  allOrNothing?: boolean;
}

export type Points = Pick<RoundScore, 'forBid' | 'forBonuses' | 'forLoot' | 'forStake' | 'points'>;
type ScoringSystem = (tally: Tally, options: Options) => Pick<Points, 'forBid' | 'forBonuses'>;

const classic: ScoringSystem = ({ bid, won, size, dealt, bonus }, options) => {
  if (bid === won) {
    const zeroPays = options.zeroMade === 'roundSize' ? size : dealt;
    return { forBid: bid === 0 ? 10 * zeroPays : 20 * bid, forBonuses: bonus };
  }
  const charged = bid === 0 && options.zeroFailed === 'cardsDealt' ? dealt : Math.abs(bid - won);
  return { forBid: -10 * charged, forBonuses: 0 };
};

const evenStakes: ScoringSystem = ({ bid, won, dealt, bonus, allOrNothing }) => {
  const off = Math.abs(bid - won);
  const share = (allOrNothing ? [1] : [1, 0.5])[off] ?? 0;
  return { forBid: (allOrNothing ? 15 : 10) * dealt * share, forBonuses: bonus * share };
};

const SYSTEMS: Record<Options['scoring'], ScoringSystem> = { classic, evenStakes };

export function scoreOf(tally: Tally, options: Options): Points {
  const { bid, won, alliances = 0, stake = 0, exactBonus = 0 } = tally;
  const { forBid, forBonuses: shared } = SYSTEMS[options.scoring](tally, options);
  const forBonuses = shared + (bid === won ? exactBonus : 0);
  const forLoot = bid === won ? ALLIANCE_POINTS * alliances : 0;
  // Negating a stake of 0 would give -0, which JSON does not keep.
  const forStake = bid === won ? stake : 0 - stake;
  return { forBid, forBonuses, forLoot, forStake, points: forBid + forBonuses + forLoot + forStake };
}

export function isBid(tricks: number, dealt: number): boolean {
  return Number.isInteger(tricks) && tricks >= 0 && tricks <= dealt;
}

/** Whom Loot has allied the seat with in these tricks, once for each alliance. */
export function alliesOf(tricks: readonly FinishedTrick[], seat: Seat): Seat[] {
  return tricks.flatMap(({ outcome: { winner, allies } }) => {
    if (winner === seat) return allies;
    return winner !== null && allies.includes(seat) ? [winner] : [];
  });
}

/** A seat's bonuses as its tally counts them. */
export function tallyBonuses(captured: readonly Bonus[]): { bonus: number; exactBonus: number } {
  const exactBonus = bonusPoints(captured.filter(needsExactBid));
  return { bonus: bonusPoints(captured) - exactBonus, exactBonus };
}

/** Each seat's row for the round, as it stands. */
export function roundScores(state: State): RoundScore[] {
  return seatsUpTo(state.seats).map((seat) => rowOf(state, seat));
}

function rowOf(state: State, seat: Seat): RoundScore {
  const { options, dealt } = state;
  const captured = state.tricks.flatMap(({ outcome }) => bonusesOf(outcome, seat));
  const alliances = alliesOf(state.tricks, seat).filter((ally) => state.bids[ally] === state.won[ally]).length;
  const bid = state.bids[seat] ?? 0;
  const won = state.won[seat];
  const allOrNothing = state.allOrNothing[seat] ?? false;
  const size = roundSize(options, state.round);
  const stake = state.stakes[seat];
  const parts = scoreOf({ bid, won, size, dealt, ...tallyBonuses(captured), alliances, stake, allOrNothing }, options);
  const total = state.totals[seat] + parts.points;
  return { bid, won, allOrNothing, bidShift: state.bidShifts[seat], captured, ...parts, total };
}
