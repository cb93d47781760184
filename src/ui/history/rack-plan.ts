import { clamp } from '../../systems/geometry';

/** How open hands share an area. Lengths are in the table's units. */
export interface RackPlan {
  columns: number;
  /** Whether a name stands beside its cards, or above them. */
  nameBeside: boolean;
  cardWidth: number;
  /** The room that one hand's cards have. */
  rowWidth: number;
}

export const RACK_GAP = 4;
export const NAME = { width: 76, height: 14 };
/** How much of a card must show from its top, as a share of its width. The rest is tucked into the rack. */
const LEGIBLE_HEIGHT = 0.74;
const WIDEST_CARD = 54;

/** The arrangement with the largest cards in which each card of the largest hand can still be told. */
export function planRack(width: number, height: number, hands: number, cards: number, legibleWidth: number): RackPlan {
  const plans = [1, 2, 3, 4].flatMap((columns) =>
    [true, false].map((nameBeside): RackPlan => {
      const rowWidth = (width + RACK_GAP) / columns - RACK_GAP - (nameBeside ? NAME.width : 0);
      const rowHeight = height / Math.ceil(hands / columns) - 2 - (nameBeside ? 0 : NAME.height);
      const cardWidth = Math.min(WIDEST_CARD, rowWidth / (cards * legibleWidth), rowHeight / LEGIBLE_HEIGHT);
      return { columns, nameBeside, cardWidth, rowWidth };
    }),
  );
  return plans.reduce((best, plan) => (plan.cardWidth > best.cardWidth ? plan : best));
}

/** From one card to the next: side by side where they fit, and otherwise overlapping. */
export function stepOf({ cardWidth, rowWidth }: RackPlan, cards: number, legibleWidth: number): number {
  return clamp((rowWidth - cardWidth) / Math.max(1, cards - 1), cardWidth * legibleWidth, cardWidth + 2);
}
