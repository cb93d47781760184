import type { Seat } from '../../rules/game';
import { amountOf, type Card } from '../../rules/lobo-77/cards';
import { judgeCard } from '../../rules/lobo-77/judge';
import type { Move, View } from '../../rules/lobo-77/types';
import { type Appraisal, mostHurt } from '../forecast';
import type { LoboReason } from '../reason';

const NOTICEABLE = 0.05;

export function explainCard(view: View, appraisal: Appraisal<Move>, moves: Move[]): LoboReason {
  const cardsOf = (some: Move[]) => some.flatMap((move) => (move.type === 'play' ? [move.card] : []));
  const isRescue = (each: Card) => amountOf(each) <= 0;
  const [card] = cardsOf([appraisal.best.move]);
  const safe = cardsOf(moves).filter((each) => judgeCard(view.total, each, undefined, view.options).loss === null);
  if (!safe.includes(card)) return { type: safe.length === 0 ? 'noSafeCard' : 'lesserEvil' };
  if (safe.length === 1) return { type: 'onlySafeCard' };

  const rivals = cardsOf(appraisal.others.map(({ move }) => move));
  if (rivals.every((each) => !safe.includes(each))) return { type: 'staySafe' };
  if (!isRescue(card) && rivals.every((each) => isRescue(each) || !safe.includes(each))) return { type: 'keepRescue' };
  if (!isRescue(card) && safe.every((each) => amountOf(each) <= amountOf(card))) return { type: 'shedHigh' };
  const hurt = mostHurt(appraisal, view.seat as Seat);
  return hurt.by > NOTICEABLE ? { type: 'pressure', seat: hurt.seat } : { type: 'staySafe' };
}

/** For a move that has no alternative. */
export function explainChore(view: View, move: Move): LoboReason | null {
  if (move.type === 'draw') return { type: 'drawNow' };
  if (move.type !== 'call') return null;
  const amount = amountOf(view.pile[view.pile.length - 1]);
  return { type: 'sum', before: view.total, amount, total: view.total + amount };
}

/** Whether a call costs a life that the card alone would not. */
export function isCostlyCall(view: View, move: Move): boolean {
  if (move.type !== 'call' || move.total === null) return false;
  return judgeCard(view.total, view.pile[view.pile.length - 1], move.total, view.options).loss === 'wrongCall';
}
