import { INK, PAPER } from '../palette';
import { type Context, type Figure, flat, line, paint, within } from '../print/figure';
import { box } from '../print/paths';

export const CARD_WIDTH = 64;
export const CARD_HEIGHT = 90;
export const WHOLE_CARD = box(0, 0, CARD_WIDTH, CARD_HEIGHT);

const STOCK = box(0.4, 0.4, CARD_WIDTH - 0.8, CARD_HEIGHT - 0.8, 6.5);
const WINDOW = box(2.6, 2.6, CARD_WIDTH - 5.2, CARD_HEIGHT - 5.2, 4.2);

/** A picture on cream stock. The dark rim parts the cards of a hand from each other. */
export function paintFramed(ctx: Context, picture: Figure, stock = PAPER): void {
  paint(ctx, [flat(STOCK, stock), line(STOCK, 0.8, INK), within(WINDOW, picture), line(WINDOW, 0.7, INK)]);
}
