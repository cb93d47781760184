import type { Heuristic } from '../../../bots/contract';
import type { FastRng } from '../../../bots/fast-rng';
import { amountOf, topCard } from '../../../rules/lobo-77/cards';
import type { Move, View } from '../../../rules/lobo-77/types';
import { codeOf, rateCard } from './policy';

/** Enough to waste a good card, never enough to prefer losing a life. */
const EASY_TOLERANCE = 0.5;

function rateMove(view: View, move: Move): number {
  return move.type === 'play' ? rateCard(view.total, codeOf(move.card), view.options.standingCosts, view.owed) : 0;
}

export const loboHeuristic: Heuristic<View, Move> = {
  rate: (view, moves) => moves.map((move) => rateMove(view, move)),
  foresee: (view, move) => ({ score: rateMove(view, move), wins: 0, takesTrick: 0, fails: view.players.map(() => 0) }),
  tolerance: () => EASY_TOLERANCE,
  slip,
};

const SLIP_RATES = { easy: { call: 0.05, draw: 0.02 }, normal: { call: 0.02, draw: 0.005 } };

/** A draw is this much easier to forget after the two cards of an `x2`, which are seldom both safe. */
const DISTRACTION = 10;
const DOUBLED_TURNS = 1 / 100;

function slip(view: View, move: Move, level: keyof typeof SLIP_RATES, rng: FastRng): Move | null {
  const rates = SLIP_RATES[level];
  if (move.type === 'call' && rng.fraction() < rates.call) {
    return { type: 'call', total: miscount(view.total, amountOf(topCard(view)), rng) };
  }
  if (move.type !== 'draw') return move;
  const distraction = (view.drawOwed?.count ?? 1) > 1 ? DISTRACTION : 1;
  return rng.fraction() < (rates.draw * distraction) / (1 + (DISTRACTION - 1) * DOUBLED_TURNS) ? null : move;
}

/** The mistakes that people make: a dropped carry, a sign missed, or one off. */
function miscount(before: number, amount: number, rng: FastRng): number {
  if (amount < 0) return before - amount;
  if ((before % 10) + (amount % 10) >= 10) return before + amount - 10;
  return before + amount + (rng.below(2) === 0 ? -1 : 1);
}
