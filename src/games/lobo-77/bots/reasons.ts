// Why a card is the one to play: a point about this position, then the facts that go with it. All of it is data.
import type { Appraisal } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { amountOf, type Card, HAND_SIZE, LIMIT } from '../../../rules/lobo-77/cards';
import { cardsOwed, judgeCard, limitRefusal } from '../../../rules/lobo-77/judge';
import type { Move, View } from '../../../rules/lobo-77/types';
import { isRescue, TIGHT } from './policy';
import { fullHandSize, type Sequel, sequelOf } from './sequel';

/** `before` is the total now, and `total` the one that the card leaves. */
export type Point =
  /** No move is safe, and the seat has one life. */
  | { type: 'goesOut'; before: number }
  /** No move is safe, and this one goes bust. */
  | { type: 'endsRound'; before: number }
  /** No move is safe, and this one stays under the limit. */
  | { type: 'playsOn'; before: number; total: number }
  | { type: 'onlySafeCard'; before: number }
  /** Another card is owed, and `card` will be safe. */
  | { type: 'opensFor'; total: number; card: Card }
  | { type: 'doubles'; seat: Seat; total: number; count: number }
  /** The turn goes to the other neighbour. */
  | { type: 'turns'; seat: Seat; total: number }
  /** No number above `most` fits for the next seat. */
  | { type: 'tight'; seat: Seat; total: number; most: number }
  /** No card that adds fits. */
  | { type: 'brink'; seat: Seat; total: number }
  /** Nor is a -10 safe. */
  | { type: 'corner'; seat: Seat; total: number }
  /** It is a rescue card, since every other kind costs a life. */
  | { type: 'noNumber'; before: number }
  /** It is the highest safe number, and goes bust on a total above `most`. */
  | { type: 'shedHigh'; most: number }
  /** A number is safe, so these rescue cards can wait. */
  | { type: 'savesRescues'; before: number; cards: Card[] }
  | { type: 'bestTotal'; total: number };

export type Aside =
  /** Another card in the hand costs a life. */
  | { type: 'trap'; card: Card; total: number }
  | { type: 'lastLife'; seat: Seat }
  | { type: 'shortHand'; seat: Seat; count: number }
  /** The rescue cards left in the hand: while the total is low, and once it is high. */
  | { type: 'keeps' | 'reserve'; cards: Card[] }
  /** The card is the hand's last rescue card. */
  | { type: 'lastRescue' };

/** The asides come in order of importance, since a hint has room for few. */
export type CardReason = Point & { best: Card; asides: Aside[] };

/** The smallest number that is a burden: it fits under none of the tight totals. */
const HIGH = LIMIT - TIGHT;

export function explainCard(view: View, { best, others }: Appraisal<Move>, moves: Move[]): CardReason {
  const [card] = cardsOf([best.move]);
  const sequel = sequelOf(view, card);
  const offered = cardsOf(moves);
  const safe = offered.filter((each) => isSafe(view, view.total, each));
  if (safe.length === 0) return { ...whenNothingIsSafe(view, sequel), best: card, asides: [] };
  const rivals = cardsOf(others.map(({ move }) => move)).filter((each) => safe.includes(each));
  const point: Point =
    safe.length === 1
      ? { type: 'onlySafeCard', before: view.total }
      : (forTheNextCard(view, card, sequel, safe) ?? forTheHand(view, card, sequel, safe, rivals));
  const asides = [
    ...('seat' in point ? plightOf(view, point.seat) : trapAmong(view, offered, point.type === 'onlySafeCard')),
    ...(point.type === 'savesRescues' ? [] : rescuesAfter(card, sequel)),
  ];
  return { ...point, best: card, asides };
}

function whenNothingIsSafe({ total: before, players, turn }: View, { total }: Sequel): Point {
  if (players[turn].lives === 1) return { type: 'goesOut', before };
  return total >= LIMIT ? { type: 'endsRound', before } : { type: 'playsOn', before, total };
}

/** What the card does to whoever plays next, which is the seat itself while it owes more. */
function forTheNextCard(view: View, card: Card, sequel: Sequel, safe: Card[]): Point | null {
  const { total, hand, turnCards, next: seat, last } = sequel;
  if (view.owed > 1) {
    const allowed = hand.filter((each) => !limitRefusal(hand, turnCards, view.owed - 1, each, view.options));
    const [follower] = allowed.filter((each) => isSafe(view, total, each)).sort((a, b) => amountOf(b) - amountOf(a));
    return follower ? { type: 'opensFor', total, card: follower } : null;
  }
  const count = cardsOwed(turnCards.filter((each) => each === 'x2').length, fullHandSize(view, seat));
  if (card === 'x2' && count > 1) return { type: 'doubles', seat, total, count };
  if (card === 'reverse' && seat !== last) return { type: 'turns', seat, total };
  // A card that eases the total, or a number that holds back, is not played to squeeze.
  if (total < TIGHT || !(amountOf(card) === 0 || isHighest(card, safe))) return null;
  const most = LIMIT - 1 - total;
  return most > 1 ? { type: 'tight', seat, total, most } : { type: most === 1 ? 'brink' : 'corner', seat, total };
}

function forTheHand(view: View, card: Card, { total, hand }: Sequel, safe: Card[], rivals: Card[]): Point {
  const before = view.total;
  if (isRescue(card)) {
    const isForced = safe.every(isRescue) && !hand.every(isRescue);
    return isForced ? { type: 'noNumber', before } : { type: 'bestTotal', total };
  }
  const cards = [...new Set(hand.filter(isRescue))];
  const isBurden = isHighest(card, safe) && amountOf(card) >= HIGH;
  const beatsOnlyRescues = rivals.length > 0 && rivals.every(isRescue);
  if (beatsOnlyRescues || (isHighest(card, safe) && !isBurden && cards.length > 0)) {
    return { type: 'savesRescues', before, cards };
  }
  return isBurden ? { type: 'shedHigh', most: LIMIT - 1 - amountOf(card) } : { type: 'bestTotal', total };
}

function plightOf(view: View, seat: Seat): Aside[] {
  if (view.players[seat].lives === 1) return [{ type: 'lastLife', seat }];
  const count = fullHandSize(view, seat);
  return count < HAND_SIZE ? [{ type: 'shortHand', seat, count }] : [];
}

/** The nearest miss. A multiple of 11 is easy to overlook; a bust is told only where it leaves no choice. */
function trapAmong(view: View, offered: Card[], withBusts: boolean): Aside[] {
  const traps = offered
    .filter((card) => amountOf(card) !== 0 && !isSafe(view, view.total, card))
    .map((card) => ({ type: 'trap', card, total: view.total + amountOf(card) }) as const);
  return traps.filter(({ total }) => withBusts || total < LIMIT).slice(0, 1);
}

function rescuesAfter(card: Card, { hand, total }: Sequel): Aside[] {
  const cards = [...new Set(hand.filter(isRescue))];
  if (cards.length > 0) return [{ type: total < TIGHT && !isRescue(card) ? 'keeps' : 'reserve', cards }];
  return isRescue(card) ? [{ type: 'lastRescue' }] : [];
}

function isHighest(card: Card, safe: Card[]): boolean {
  return safe.every((each) => amountOf(each) <= amountOf(card));
}

function isSafe({ options }: View, total: number, card: Card): boolean {
  return judgeCard(total, card, undefined, options).loss === null;
}

function cardsOf(moves: Move[]): Card[] {
  return moves.flatMap((move) => (move.type === 'play' ? [move.card] : []));
}
