import {
  type Card,
  cardOf,
  type Face,
  isWild,
  kindOf,
  numberOf,
  SHIFTS,
  suitOf,
} from '../../../rules/skull-king/cards';
import { roundSize } from '../../../rules/skull-king/deck';
import { cardRefusal, leadSuit, suitToFollow } from '../../../rules/skull-king/follow';
import { isVolleyCard, playingOrder } from '../../../rules/skull-king/order';
import { scoreOf } from '../../../rules/skull-king/score';
import type { Move, Refusal, View } from '../../../rules/skull-king/types';
import type { TableModel } from '../../../tables/model';
import { movesOfType, readyOffer, waitingOffer } from '../../../tables/parts';
import type { CardOffer, Choice, NameOf, Offer } from '../../../tables/presenter';
import { cardText, skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { sitsOut } from './progress';
import { tellTie } from './tell';

export function offer(view: View, moves: Move[], nameOf: NameOf): Offer<Move> {
  const waiting = { ...waitingOffer<Move>(view, nameOf), bound: boundCard(view) };
  if (moves.length > 0) return withNextPower({ ...waiting, ...asked(view, moves, nameOf) }, view);
  const isOut = view.seat !== null && sitsOut(view, view.seat);
  return isOut ? { ...waiting, instruction: skullKingTable().ask.sitOut } : waiting;
}

/** A First Mate's answer may depend on the power that he has still to use. */
function withNextPower(offer: Offer<Move>, { nextPowers: [next] }: View): Offer<Move> {
  return next
    ? { ...offer, instruction: `${offer.instruction} ${skullKingTable().ask.nextPower(cardName(next))}` }
    : offer;
}

function boundCard({ hand, forcedCard }: View): Offer['bound'] {
  if (!forcedCard) return undefined;
  return {
    index: hand.indexOf(forcedCard),
    tag: skullKingTable().tags.mustPlay,
    refusal: { reason: 'mustKeepForced' },
  };
}

/** A card is chosen for the trick on the table, and never for a later one. */
export function nextPlay(view: View): TableModel['nextPlay'] {
  const { phase, seat, round, trick, tricks } = view;
  const place = phase === 'playing' && seat !== null ? playingOrder(view).indexOf(seat, trick.length) : -1;
  if (place < 0) return undefined;
  return { id: `${round} ${tricks.length}${isVolleyCard(view, place) ? ' volley' : ''}`, endsTurn: true };
}

export function refusal(refused: Refusal): string {
  const { refusals } = skullKingTable();
  return refused.reason === 'mustFollow'
    ? refusals.mustFollow(cardText().suits[refused.suit])
    : refusals[refused.reason];
}

/** A seat is only ever asked one kind of thing at a time. */
function asked(view: View, moves: Move[], nameOf: NameOf): Partial<Offer<Move>> {
  const { ask } = skullKingTable();
  const choices = moves.map((move) => choiceOf(view, move, nameOf));
  const choose = (instruction: string): Partial<Offer<Move>> => ({ instruction, prompt: { kind: 'choices', choices } });
  const [first] = moves;
  switch (first.type) {
    case 'play':
      return { instruction: playInstruction(view), cards: view.hand.map((card) => cardOffer(view, moves, card)) };
    case 'bid':
      return { instruction: ask.bid, prompt: { kind: 'numbers', choices, confirm: ask.confirmBid } };
    case 'risk':
      return choose(ask.risk);
    case 'chooseLeader':
      return choose(ask.leader);
    case 'walk':
      return choose(ask.walk);
    case 'force':
      return choose(ask.force);
    case 'stake':
      return choose(ask.stake);
    case 'shiftBid':
      return choose(ask.shift);
    case 'discard': {
      const count = first.cards.length;
      const move = (faces: string[]): Move => ({ type: 'discard', cards: faces as Card[] });
      return { instruction: ask.discard(count), prompt: { kind: 'pick', count, confirm: ask.confirmDiscard, move } };
    }
    case 'doneLooking':
      return { instruction: ask.look, prompt: { kind: 'look', faces: view.seen ?? [], done: choices[0] } };
    case 'ready':
      return readiness(view, first, nameOf);
  }
}

function readiness(view: View, move: Move, nameOf: NameOf): Partial<Offer<Move>> {
  const [ready, note] = [readyOffer(move, true), tellTie(view, nameOf)];
  if (!note) return ready;
  return {
    ...ready,
    prompt: { kind: 'ready', summary: true, note, done: { label: skullKingTable().ask.playOff, move } },
  };
}

function choiceOf(view: View, move: Move, nameOf: NameOf): Choice<Move> {
  const { ask } = skullKingTable();
  switch (move.type) {
    case 'bid':
      return { move, label: String(move.tricks) };
    case 'risk': {
      const points = pointsIfExact(view, move.allOrNothing);
      return move.allOrNothing
        ? { move, label: ask.allIn, detail: ask.allInDetail(points) }
        : { move, label: ask.safe, detail: ask.safeDetail(points) };
    }
    case 'walk': {
      const { seat, card } = view.trick[move.place];
      return { move, label: nameOf(seat), detail: cardName(cardOf(card)) };
    }
    case 'chooseLeader':
    case 'force':
      return { move, label: nameOf(move.seat) };
    case 'stake':
      return move.points === 0
        ? { move, label: ask.noStake }
        : { move, label: String(move.points), detail: ask.stakeDetail(move.points) };
    case 'shiftBid':
      return {
        move,
        label: ask.shiftTo((view.bids[view.seat ?? 0] ?? 0) + move.by),
        detail: ask.shifts[SHIFTS.indexOf(move.by)],
      };
    default:
      return { move, label: ask.doneLooking };
  }
}

function pointsIfExact({ options, round, dealt, bids, seat }: View, allOrNothing: boolean): number {
  const bid = bids[seat ?? 0] ?? 0;
  return scoreOf({ bid, won: bid, size: roundSize(options, round), dealt, bonus: 0, allOrNothing }, options).points;
}

function playInstruction(view: View): string {
  const { trick, hand, options, forcedCard } = view;
  const text = skullKingTable().ask;
  if (forcedCard) return text.forced(cardName(forcedCard));
  const ask = isVolleyCard(view) ? text.second : text;
  const lead = leadSuit(trick, options);
  if (trick.length === 0) return text.lead;
  if (lead === 'open' || lead === 'none') return ask.free;
  const suit = cardText().suits[lead];
  return suitToFollow(hand, trick, options) ? ask.follow(suit) : ask.void(suit);
}

/** The button for one of the ways to play a card that has several. */
function declaration(face: Face): Omit<Choice, 'move'> {
  const { ask } = skullKingTable();
  const suit = suitOf(face);
  if (!suit) return { label: kindOf(face) === 'pirate' ? ask.asPirate : ask.asEscape };
  return isWild(face) ? { label: cardText().suits[suit], suit } : { label: ask.asNumber(numberOf(face)) };
}

function cardOffer(view: View, moves: Move[], card: Card): CardOffer<Move> {
  const ways = movesOfType(moves, 'play').filter((move) => cardOf(move.card) === card);
  const choices = ways.map((move) => ({
    move,
    ...(ways.length > 1 ? declaration(move.card) : { label: skullKingTable().ask.play }),
  }));
  if (choices.length > 0) return { choices, refusal: null };
  return { choices, refusal: cardRefusal(view, card) ?? { reason: 'notNow' } };
}
