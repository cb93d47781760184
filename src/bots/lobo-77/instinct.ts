import { amountOf } from '../../rules/lobo-77/cards';
import type { Move, View } from '../../rules/lobo-77/types';
import type { Instinct } from '../instinct';
import { codeOf, rateCard } from './policy';
import { slip } from './slips';

/** Enough to waste a good card, never enough to prefer losing a life. */
const EASY_TOLERANCE = 0.45;

function rateMove(view: View, move: Move): number {
  if (move.type === 'play') return rateCard(view.total, codeOf(move.card), view.options.standingCosts);
  if (move.type === 'call') return move.total === view.total + amountOf(view.pile[view.pile.length - 1]) ? 0 : -1;
  return move.type === 'draw' ? 1 : 0;
}

export const loboInstinct: Instinct<View, Move> = {
  rate: (view, moves) => moves.map((move) => rateMove(view, move)),
  tolerance: () => EASY_TOLERANCE,
  slip,
};
