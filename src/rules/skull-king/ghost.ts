import type { Seat } from '../game';
import { type Card, type Face, facesOf } from './cards';
import type { Options } from './options';

/** The face-down third hand of a game of two. It neither bids nor scores. */
export const GHOST: Seat = 2;

export function handsAtTable(options: Options, seats: number): number {
  return options.ghost ? seats + 1 : seats;
}

export function isGhost(options: Options, seat: Seat): boolean {
  return options.ghost && seat === GHOST;
}

/**
 * The hand that plays a trick's card at this place, counted from 0. The order is clockwise, but a ghost is second,
 * unless it leads, and then the round's opener is.
 */
export function playerAt(round: { options: Options; seats: number; leader: Seat; opener: Seat }, place: number): Seat {
  const { options, seats, leader, opener } = round;
  if (!options.ghost) return (leader + place) % seats;
  return (leader === GHOST ? [GHOST, opener, 1 - opener] : [leader, GHOST, 1 - leader])[place];
}

/** The ghost turns up its top card whatever the suit, and its Tigress is an Escape. Two players have no other card to declare. */
export function ghostCard([top]: readonly Card[]): Face {
  return top === 'tigress' ? 'tigress:escape' : facesOf(top)[0];
}
