import type { Figure } from '../art/print/figure';
import type { Seat } from '../rules/game';
import type { BotLevel, Captain } from '../rules/player';

/** A finished game, as one seat saw it. */
export interface Crossing<View = unknown, Event = unknown> {
  seat: Seat;
  view: View;
  events: Event[];
}

/** Something that good play brings about. It earns a star, whoever wins. */
export interface Goal<View = unknown, Event = unknown> {
  /** What to do, and how. */
  words(): [task: string, tip: string];
  isMet(crossing: Crossing<View, Event>): boolean;
}

/** A short match of the voyage. */
export interface Sea<Options = unknown, View = unknown, Event = unknown> {
  /** Stars are stored by this, so it never changes. */
  id: string;
  /** Its place on the chart, from 1, among the seas of all games. */
  number: number;
  words(): { name: string; twist: string };
  /** Marks it on the chart. */
  emblem: Figure;
  options: Options;
  rivals: [Captain, BotLevel][];
  /** The worst place that still crosses it, and so earns its first star. */
  passPlace: number;
  goals: [Goal<View, Event>, Goal<View, Event>];
}
