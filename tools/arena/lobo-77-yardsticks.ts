// Frozen: the bots' published figures are measured against these two, so a change here voids them all.
import { amountOf, type Card } from '../../src/rules/lobo-77/cards';
import { judgeCard } from '../../src/rules/lobo-77/judge';
import type { Move, View } from '../../src/rules/lobo-77/types';
import { pick, type Rng } from '../../src/rules/random';

type Play = Extract<Move, { type: 'play' }>;

/** Spent only when nothing else is safe, and in this order. */
const HOARD: Card[] = ['0', 'reverse', 'x2', '-10'];

/** Plays a safe card at random. */
export function safe(view: View, moves: Move[], rng: Rng): Move {
  return moves.length === 1 ? moves[0] : pick(safePlays(view, moves), rng);
}

/** Stays safe, sheds its highest card, and hoards 0, -10, x2 and reverse. */
export function greedy(view: View, moves: Move[]): Move {
  const urge = ({ card }: Play) => (HOARD.includes(card) ? -HOARD.indexOf(card) : amountOf(card));
  return moves.length === 1 ? moves[0] : safePlays(view, moves).sort((a, b) => urge(b) - urge(a))[0];
}

/** Every card, when none is safe. */
function safePlays(view: View, moves: Move[]): Play[] {
  const plays = moves.filter((move) => move.type === 'play');
  const harmless = plays.filter(({ card }) => judgeCard(view.total, card, undefined, view.options).loss === null);
  return harmless.length > 0 ? harmless : plays;
}
