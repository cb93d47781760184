import type { Seat } from '../game';
import { sum } from '../lists';
import { type Card, cardOf, type Face, isSecondCopy, isZeroOrTop, type Kind, kindOf, numberOf, suitOf } from './cards';
import type { Options } from './options';
import type { Bonus, Outcome } from './types';

/** What each of two seats allied by Loot gets, if both make their bids. */
export const ALLIANCE_POINTS = 20;

const EXPANSION = { secondSeven: -5, secondEight: 5, mate: 30, monster: 20 };

const VALUES: Record<Options['bonuses'], Record<Bonus['for'], number>> = {
  standard: { topNumber: 10, blackTop: 20, pirate: 30, fleeingTigress: 0, mermaid: 20, king: 40, ...EXPANSION },
  schmidt: { topNumber: 0, blackTop: 0, pirate: 30, fleeingTigress: 30, mermaid: 0, king: 50, ...EXPANSION },
};

/** What each capture pays under these options, and 0 if it is no bonus there. Sentences quote their figures from here. */
export function bonusValues(options: Pick<Options, 'bonuses'>): Readonly<Record<Bonus['for'], number>> {
  return VALUES[options.bonuses];
}

export function bonusFor(what: Bonus['for'], options: Options): Bonus | null {
  const points = bonusValues(options)[what];
  return points === 0 ? null : { for: what, points };
}

/** The expansion's bonuses are not paid in half for a near miss under even stakes. */
export function needsExactBid(bonus: Bonus): boolean {
  return bonus.for in EXPANSION;
}

export function bonusPoints(bonuses: readonly Bonus[]): number {
  return sum(bonuses.map((bonus) => bonus.points));
}

/** What a card pays whoever wins it, whatever else is in the trick. */
export function numberBonus(card: Card | Face, options: Options): Bonus | null {
  if (isSecondCopy(card)) return bonusFor(numberOf(card) === 7 ? 'secondSeven' : 'secondEight', options);
  if (numberOf(card) !== options.topNumber || isZeroOrTop(card)) return null;
  return bonusFor(suitOf(card) === 'black' ? 'blackTop' : 'topNumber', options);
}

/** The kinds of card that pay when a trick is won in this way. */
const CAPTURES: Partial<Record<Outcome['why'], (Kind & Bonus['for'])[]>> = {
  king: ['pirate', 'mate'],
  pirate: ['mermaid'],
  mermaidTakesKing: ['king', 'mate'],
  mermaidTakesMate: ['mate'],
};

/** What a card that is still in the trick pays a winner who won in this way. */
export function captureBonus(card: Face, why: Outcome['why'], options: Options): Bonus | null {
  const captured = CAPTURES[why]?.find((kind) => kind === kindOf(card));
  if (captured) return bonusFor(captured, options);
  return why === 'king' && cardOf(card) === 'tigress'
    ? bonusFor('fleeingTigress', options)
    : numberBonus(card, options);
}

/** What a trick gave a seat: as its winner, and as the Locker's player. */
export function bonusesOf({ winner, bonuses, locker }: Outcome, seat: Seat): Bonus[] {
  return [...(locker?.seat === seat ? locker.bonuses : []), ...(winner === seat ? bonuses : [])];
}
