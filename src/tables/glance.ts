import type { Seat, Tagged } from '../rules/game';

export interface LastTrick {
  title: string;
  /** Who won it, and why. */
  result: string;
  /** In the order of play. A seat may have two, or none. */
  cards: { seat: Seat; face: string; winning: boolean; struck?: boolean }[];
}

/** One kind of card: how many of it cannot be in another hand, and how many the deck has. */
export interface SeenCount {
  /** The card whose picture stands for the kind. */
  face: string;
  name: string;
  seen: number;
  of: number;
}

/** A game's aids to memory. All of them follow from one seat's view, so they give no secret away. */
export interface Glance<View = unknown, Event extends Tagged = Tagged> {
  /** A shorter line for an event than its caption. An empty one leaves the event out of a list of the last few. */
  brief(event: Event, view: View, nameOf: (seat: Seat) => string): string | undefined;
  /** The round before `event`, oldest first, for a table that was not there to see it. With no event, up to now. */
  recount(event: Event | null, view: View, nameOf: (seat: Seat) => string): string[];
  /** Null until a trick of this round has left the table. */
  lastTrick?(view: View, nameOf: (seat: Seat) => string): LastTrick | null;
  seen?(view: View): SeenCount[];
}
