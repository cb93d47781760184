import type { Adviser, Slip } from '../../../bots/contract';
import { amountOf, type Card, topCard } from '../../../rules/lobo-77/cards';
import { judgeCard, slotsLost } from '../../../rules/lobo-77/judge';
import type { Event, Loss, Move, View } from '../../../rules/lobo-77/types';
import type { NameOf } from '../../../tables/presenter';
import { loboHints, loboReview } from '../text';
import { hintWords, reviewWords } from './reason-words';
import { type CardReason, explainCard } from './reasons';

/** Why a move is good, as data for the text to put into words. */
type HintReason =
  | CardReason
  | { type: 'sum'; before: number; amount: number; total: number }
  /** The cards are lost if the next player's card lands first. */
  | { type: 'drawNow' }
  /** The one card owed to an empty hand is dealt even if it is not drawn. */
  | { type: 'drawIsSafe' };

/** With those that only a review gives, since they need a move that was made. */
type Reason =
  | HintReason
  /** The next player's card landed first, and the hand stayed smaller. */
  | { type: 'forgotDraw'; lost: number; lasts: 'game' | 'round' }
  /** Why the card that was played cost a life. */
  | { type: 'costALife'; loss: Exclude<Loss, 'wrongCall'>; before: number; amount: number; total: number };

function words(reason: Reason, nameOf: NameOf, inReview: boolean): string {
  switch (reason.type) {
    case 'forgotDraw':
      return loboReview().forgotDraw[reason.lasts](reason.lost);
    case 'costALife':
      return loboReview().costALife[reason.loss](reason.before, reason.amount, reason.total);
    case 'sum':
      return (inReview ? loboReview().wrongCall : loboHints().sum)(reason.before, reason.amount, reason.total);
    case 'drawNow':
    case 'drawIsSafe':
      return loboHints()[reason.type];
    default:
      return (inReview ? reviewWords : hintWords)(reason, nameOf);
  }
}

/** What a card less in the hand is worth in lives, going by how often bots win with either handicap. */
const LIVES_A_SLOT = { game: 1, round: 0.2 };

/** For a move that has no alternative. */
function explainChore(view: View, move: Move): HintReason | null {
  if (move.type === 'draw') return { type: slotsAtStake(view) > 0 ? 'drawNow' : 'drawIsSafe' };
  return move.type === 'call' ? { type: 'sum', ...sumOf(view, topCard(view)) } : null;
}

function explainHarm(view: View, move: Move): Reason | null {
  if (move.type !== 'play') return null;
  const { loss } = judgeCard(view.total, move.card, undefined, view.options);
  return loss && loss !== 'wrongCall' ? { type: 'costALife', loss, ...sumOf(view, move.card) } : null;
}

/** A draw that was let pass, or a call that costs a life which the card alone would not. */
function priceSlip(view: View, move: Move | null): Slip<Reason> | null {
  const { total, options } = view;
  if (move === null) {
    const [lost, lasts] = [slotsAtStake(view), options.lostSlot];
    if (lost === 0 || lasts === 'never') return null;
    const cost = { amount: lost, unit: 'cards' } as const;
    return { reason: { type: 'forgotDraw', lost, lasts }, cost, weight: lost * LIVES_A_SLOT[lasts] };
  }
  if (move.type !== 'call' || judgeCard(total, topCard(view), move.total, options).loss !== 'wrongCall') return null;
  return { reason: { type: 'sum', ...sumOf(view, topCard(view)) }, cost: { amount: 1, unit: 'lives' }, weight: 1 };
}

function sumOf({ total }: View, card: Card): { before: number; amount: number; total: number } {
  return { before: total, amount: amountOf(card), total: total + amountOf(card) };
}

function slotsAtStake({ drawOwed, hand }: View): number {
  return slotsLost(drawOwed?.count ?? 0, hand.length);
}

export const adviser: Adviser<View, Move, Event, Reason> = {
  unit: 'lives',
  worthMentioning: 0.05,
  explain: explainCard,
  explainChore,
  explainHarm,
  priceSlip,
  shownBy({ event }, seat, wasOptional) {
    if (event?.type === 'played' && wasOptional) return { made: null, standIn: false };
    if (!event || !('seat' in event) || event.seat !== seat) return null;
    if (event.type === 'played') return { made: { type: 'play', card: event.card }, standIn: false };
    // Only a timer calls no number.
    return event.type === 'counted'
      ? { made: { type: 'call', total: event.call }, standIn: event.call === null }
      : null;
  },
  words,
  odds: (risk) => loboReview().odds(risk),
};
