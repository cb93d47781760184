import type { Seat } from '../game';
import { createRng, shuffled } from '../random';
import { sortCards } from './deck';
import { changed, type State, type Tell, topCard } from './state';

/** Puts the played cards, but the top one, under what is left of the deck. */
function refill(before: State, emit: Tell): State {
  const recycled = shuffled(before.pile.slice(0, -1), createRng(before.seed, before.shuffles));
  const state = changed(before, {
    deck: [...before.deck, ...recycled],
    pile: [topCard(before)],
    shuffles: before.shuffles + 1,
  });
  emit?.({ type: 'refilled' }, state);
  return state;
}

export function draw(from: State, seat: Seat, count: number, emit: Tell): State {
  const before = from.deck.length <= count && from.pile.length > 1 ? refill(from, emit) : from;
  const hand = sortCards([...before.hands[seat], ...before.deck.slice(0, count)]);
  const state = changed(before, {
    hands: before.hands.with(seat, hand),
    deck: before.deck.slice(count),
    drawOwed: null,
  });
  emit?.({ type: 'drew', seat, count }, state);
  return state;
}

/** Another player's card has landed, so a draw that is still owed is lost. An empty hand is dealt one card. */
export function forfeitDraw(before: State, emit: Tell): State {
  if (!before.drawOwed) return before;
  const { seat, count } = before.drawOwed;
  const dealt = before.hands[seat].length === 0 ? 1 : 0;
  const lost = count - dealt;
  const state = changed(before, {
    drawOwed: null,
    lostSlots: before.lostSlots.with(seat, before.lostSlots[seat] + lost),
  });
  if (lost > 0) emit?.({ type: 'drawForgotten', seat, lost }, state);
  return dealt > 0 ? draw(state, seat, dealt, emit) : state;
}
