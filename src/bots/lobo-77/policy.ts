import { amountOf, CARDS, type Card, isElevens, LIMIT } from '../../rules/lobo-77/cards';

/** A card as a small integer: its place in `CARDS`. */
export type Code = number;

export const CODE_COUNT = CARDS.length;
export const DOUBLE = CARDS.indexOf('x2');
export const REVERSE = CARDS.indexOf('reverse');
export const AMOUNTS = Int32Array.from(CARDS, amountOf);

export function codeOf(card: Card): Code {
  return CARDS.indexOf(card);
}

/** What holding a card is worth, in lives. The others are a burden that grows with their number. */
const KEEP: Partial<Record<Card, number>> = { '-10': 0.3, x2: 0.28, reverse: 0.26, '0': 0.24 };
const WORTH = Float64Array.from(CARDS, (card) => KEEP[card] ?? 0.12 - 0.04 * Math.sqrt(amountOf(card)));

export function costsLife(total: number, code: Code, standingCosts: boolean): boolean {
  const after = total + AMOUNTS[code];
  return after >= LIMIT || (isElevens(after) && (standingCosts || AMOUNTS[code] !== 0));
}

/** In lives: stay safe, shed the high cards, and hoard those that add nothing. */
export function rateCard(total: number, code: Code, standingCosts: boolean): number {
  return -WORTH[code] - (costsLife(total, code, standingCosts) ? 1 : 0);
}
