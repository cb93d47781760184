import { clamp } from '../../systems/geometry';
import type { Recap } from '../../tables/recap';

/** How open hands share an area. Lengths are in the table's units. */
export interface RackPlan {
  columns: number;
  /** Whether a name stands beside its cards, or above them. */
  nameBeside: boolean;
  /** The name's width when beside, and its height when above. */
  nameRoom: number;
  cardWidth: number;
  /** From one card of a hand to the next: side by side where they fit, and otherwise overlapping. */
  step(cards: number): number;
}

export const RACK_GAP = 8;
const NAME = { leastWidth: 80, mostWidth: 140, height: 14 };
const RAIL = 2;
const WIDEST_CARD = 54;

/** The arrangement with the largest cards in which each card of the largest hand can still be told. */
export function planRack(
  area: { width: number; height: number },
  hands: number,
  mostCards: number,
  legible: Recap['legible'],
): RackPlan {
  function plan(columns: number, nameBeside: boolean): RackPlan {
    const cell = (area.width + RACK_GAP) / columns - RACK_GAP;
    const height = area.height / Math.ceil(hands / columns) - RAIL - (nameBeside ? RAIL : NAME.height);
    const most = cell - (nameBeside ? NAME.leastWidth : 0);
    const cardWidth = Math.min(WIDEST_CARD, most / (mostCards * legible.width), height / legible.height);
    const nameWidth = clamp(cell - mostCards * (cardWidth + 2), NAME.leastWidth, NAME.mostWidth);
    const row = cell - (nameBeside ? nameWidth : 0);
    const step = (cards: number): number =>
      clamp((row - cardWidth) / Math.max(1, cards - 1), cardWidth * legible.width, cardWidth + 2);
    return { columns, nameBeside, nameRoom: nameBeside ? nameWidth : NAME.height, cardWidth, step };
  }
  const plans = [1, 2, 3, 4].flatMap((columns) => [plan(columns, true), plan(columns, false)]);
  return plans.reduce((best, other) => (other.cardWidth > best.cardWidth ? other : best));
}
