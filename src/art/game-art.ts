import type { Signal } from '@preact/signals';
import type { Context, Figure } from './print/figure';
import type { Prop } from './props';
import type { Centre } from './sheet';

interface CardMarks {
  /** The points that a card earns for whoever takes it, shown on a coin. */
  bonus?: number;
}

/** The whole background of a table. Its ornament fills `centre`. */
export type Backdrop = (width: number, height: number, centre: Centre) => Figure;

/** What the player has chosen in place of the game's own back and table. */
export interface Looks {
  back: Signal<Figure | undefined>;
  backdrop: Signal<Backdrop | undefined>;
}

/** A game's own pictures. Call `loadFonts` before painting. */
export interface GameArt {
  /** Paints a card in the current language, or the back for `null`. */
  paintCard(ctx: Context, face: string | null, marks?: CardMarks): void;
  backdrop: Backdrop;
  /** The cards fanned behind its name: left, right, then the one on top. */
  showpieces: [string, string, string];
  emblem: Prop;
  /** For a game whose table names a suit in the middle. */
  suit?(name: string): { fill: string; text: string; badge: Figure };
}
