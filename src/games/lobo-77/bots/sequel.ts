import type { Seat } from '../../../rules/game';
import { without } from '../../../rules/lists';
import { amountOf, type Card } from '../../../rules/lobo-77/cards';
import { nextSurvivor } from '../../../rules/lobo-77/state';
import type { View } from '../../../rules/lobo-77/types';

/** What a card leaves behind, before any draw. */
export interface Sequel {
  total: number;
  hand: Card[];
  turnCards: Card[];
  /** If the turn ends with no further reverse: who plays next, who after them, and who last. */
  next: Seat;
  second: Seat;
  last: Seat;
}

export function sequelOf(view: View, card: Card): Sequel {
  const turnCards = [...view.turnCards, card];
  const isTurned = turnCards.filter((each) => each === 'reverse').length % 2 === 1;
  const isClockwise = isTurned !== (view.direction === 1);
  const table = { seats: view.seats, lives: view.players.map(({ lives }) => lives) };
  const next = nextSurvivor(table, view.turn, isClockwise ? 1 : -1);
  return {
    total: view.total + amountOf(card),
    hand: without(view.hand, [card]),
    turnCards,
    next,
    second: nextSurvivor(table, next, isClockwise ? 1 : -1),
    last: nextSurvivor(table, view.turn, isClockwise ? -1 : 1),
  };
}

/** Another seat's cards, with those that it has yet to draw. */
export function fullHandSize({ players, drawOwed }: View, seat: Seat): number {
  return players[seat].handSize + (drawOwed?.seat === seat ? drawOwed.count : 0);
}
