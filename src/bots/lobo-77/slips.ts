import { amountOf } from '../../rules/lobo-77/cards';
import type { Move, View } from '../../rules/lobo-77/types';
import type { Dice } from '../dice';

export const SLIP_RATES = { easy: { call: 0.05, draw: 0.02 }, normal: { call: 0.02, draw: 0.005 } };

/** A draw is this much easier to forget after the two cards of an `x2`, which are seldom both safe. */
const DISTRACTION = 10;
const DOUBLED_TURNS = 1 / 100;

export function slip(view: View, move: Move, level: keyof typeof SLIP_RATES, dice: Dice): Move | null {
  const rates = SLIP_RATES[level];
  if (move.type === 'call' && dice.fraction() < rates.call) {
    return { type: 'call', total: miscount(view.total, amountOf(view.pile[view.pile.length - 1]), dice) };
  }
  if (move.type !== 'draw') return move;
  const distraction = (view.drawOwed?.count ?? 1) > 1 ? DISTRACTION : 1;
  return dice.fraction() < (rates.draw * distraction) / (1 + (DISTRACTION - 1) * DOUBLED_TURNS) ? null : move;
}

/** The mistakes that people make: a dropped carry, a sign missed, or one off. */
function miscount(before: number, amount: number, dice: Dice): number {
  if (amount < 0) return before - amount;
  if ((before % 10) + (amount % 10) >= 10) return before + amount - 10;
  return before + amount + (dice.below(2) === 0 ? -1 : 1);
}
