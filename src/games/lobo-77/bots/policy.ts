import { amountOf, CARDS, type Card, isElevens, isNumber, LIMIT, type Special } from '../../../rules/lobo-77/cards';

/** A card as a small integer: its place in `CARDS`. */
export type Code = number;

export const DOUBLE = CARDS.indexOf('x2');
export const REVERSE = CARDS.indexOf('reverse');
export const AMOUNTS = Int32Array.from(CARDS, amountOf);
export const IS_NUMBER = CARDS.map(isNumber);

export function codeOf(card: Card): Code {
  return CARDS.indexOf(card);
}

/** A card that does not raise the total: 0, -10, x2 or reverse. */
export function isRescue(card: Card): boolean {
  return amountOf(card) <= 0;
}

export function costsLife(total: number, code: Code, standingCosts: boolean): boolean {
  const after = total + AMOUNTS[code];
  return after >= LIMIT || (isElevens(after) && (standingCosts || AMOUNTS[code] !== 0));
}

/** What holding a card is worth, in lives. A number is a burden that grows with its size. */
const RESCUES: Record<Special, number> & Partial<Record<Card, number>> = {
  '0': 0.44,
  x2: 0.4,
  reverse: 0.34,
  '-10': 0.3,
};
const WORTH = Float64Array.from(CARDS, (card) => RESCUES[card] ?? 1.4 / (amountOf(card) + 1) - 0.3);

/** From these totals few numbers are safe, and then none. */
export const TIGHT = LIMIT - 7;
const BRINK = LIMIT - 2;
const BONUS = { leavesItTight: 0.12, doubleAtBrink: 0.35, makesRoom: 0.6 };

/** In lives, as most people play: stay safe, shed the high cards, and hoard those that add nothing. */
export function rateByHabit(total: number, code: Code, standingCosts: boolean): number {
  // When a life is lost anyway, the highest card is best: it ends a round that the hand cannot survive.
  return costsLife(total, code, standingCosts) ? -1 - WORTH[code] / 10 : -WORTH[code];
}

/** The habit, with what a good player adds to it. `owed` counts this card. */
export function rateCard(total: number, code: Code, standingCosts: boolean, owed: number): number {
  const rating = rateByHabit(total, code, standingCosts);
  const after = total + AMOUNTS[code];
  if (costsLife(total, code, standingCosts)) return rating;
  if (owed > 1) return after < total && total >= TIGHT - 10 ? rating + BONUS.makesRoom : rating;
  if (after < TIGHT) return rating;
  return rating + BONUS.leavesItTight + (code === DOUBLE && total >= BRINK ? BONUS.doubleAtBrink : 0);
}
