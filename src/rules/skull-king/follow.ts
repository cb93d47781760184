// What may be played.
import { type Card, cardOf, type Face, facesOf, isWild, type Kind, kindOf, type Suit, suitOf } from './cards';
import type { Options } from './options';
import type { Played, Refusal } from './types';

const LEAVE_SUIT_OPEN: readonly Kind[] = ['escape', 'loot', 'stingray', 'locker', 'plank', 'volley'];

export function leavesSuitOpen(card: Card | Face, options: Options): boolean {
  const kind = kindOf(card);
  return options.suitSetBy === 'firstNumber' ? kind !== 'number' : LEAVE_SUIT_OPEN.includes(kind);
}

/** `open` while every card leaves it so; `none` if the first other card is not a number. */
export function leadSuit(trick: readonly Played[], options: Options): Suit | 'none' | 'open' {
  const decider = trick.find(({ card }) => !leavesSuitOpen(card, options));
  return decider ? (suitOf(decider.card) ?? 'none') : 'open';
}

/** Whether a card is a number of this suit. The Wild 15 in a hand is of all three colours. */
export function follows(card: Card | Face, suit: Suit): boolean {
  return card === 'wild' ? suit !== 'black' : suitOf(card) === suit;
}

/** The suit that this hand must follow, if it plays a number. */
export function suitToFollow(hand: readonly Card[], trick: readonly Played[], options: Options): Suit | null {
  const lead = leadSuit(trick, options);
  return lead !== 'open' && lead !== 'none' && hand.some((card) => follows(card, lead)) ? lead : null;
}

/** A seat's choice of a card. A view is one. */
export interface Turn {
  options: Options;
  hand: readonly Card[];
  trick: readonly Played[];
  forcedCard?: Card | null;
}

/** Why this card of the hand may not be played. */
export function cardRefusal({ options, hand, trick, forcedCard }: Turn, card: Card): Refusal | null {
  if (forcedCard) return card === forcedCard ? null : { reason: 'mustPlayForced' };
  const suit = kindOf(card) === 'number' && suitToFollow(hand, trick, options);
  return suit && !follows(card, suit) ? { reason: 'mustFollow', suit } : null;
}

/** In the hand's order. */
export function playable(turn: Turn): Card[] {
  return turn.hand.filter((card) => !cardRefusal(turn, card));
}

/** The ways in which a card can join this trick. The Wild 15's player names its colour only if no suit is set. */
export function facesIn(trick: readonly Played[], card: Card, options: Options): Face[] {
  if (!isWild(card)) return facesOf(card);
  const lead = leadSuit(trick, options);
  if (lead === 'black') return ['wild'];
  return facesOf(card).filter((face) => (lead === 'open' || lead === 'none' ? face !== 'wild' : suitOf(face) === lead));
}

export function playRefusal(turn: Turn, face: Face): Refusal | null {
  const card = cardOf(face);
  if (!turn.hand.includes(card)) return { reason: 'notInHand' };
  const isMisdeclared = !facesIn(turn.trick, card, turn.options).includes(face);
  return cardRefusal(turn, card) ?? (isMisdeclared ? { reason: 'outOfRange' } : null);
}
