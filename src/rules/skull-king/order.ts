// Who plays when. The Volley gives its player two cards in one trick, and none in the round's last.
import type { Seat } from '../game';
import { seatsUpTo } from '../lists';
import { playerAt } from './ghost';
import type { View } from './types';

export type Seating = Pick<View, 'options' | 'seats' | 'leader' | 'opener' | 'trick' | 'handSizes'>;

/** The seat of each card of the trick on the table, played or still to come. */
export function playingOrder(table: Seating): Seat[] {
  const { trick, handSizes } = table;
  const held = (seat: Seat): number => handSizes[seat] + trick.filter((played) => played.seat === seat).length;
  const order = seatsUpTo(handSizes.length)
    .map((place) => playerAt(table, place))
    .filter((seat) => held(seat) > 0);
  const volley = trick.find(({ card }) => card === 'volley');
  return volley && held(volley.seat) > 1 ? [...order, volley.seat] : order;
}

/** Whether every card of the trick on the table has been played. */
export function isTrickFull(table: Seating): boolean {
  return table.trick.length > 0 && table.trick.length >= playingOrder(table).length;
}

/** Whether the card at this place of the trick, by default the next one, is the second that a Volley adds. */
export function isVolleyCard(table: Seating, place = table.trick.length): boolean {
  const order = playingOrder(table);
  return place < order.length && order.indexOf(order[place]) < place;
}
