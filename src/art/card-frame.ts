import { GOLD, INK, PAPER, RED } from './palette';
import { type Context, type Figure, flat, line, paint, rope, within } from './print/figure';
import { box } from './print/paths';

export const CARD_WIDTH = 64;
export const CARD_HEIGHT = 90;
export const WHOLE_CARD = box(0, 0, CARD_WIDTH, CARD_HEIGHT);
export const BACK_BORDER = line(box(5.8, 5.8, 52.4, 78.4, 2.5), 0.8, GOLD);

const STOCK = box(0.3, 0.3, CARD_WIDTH - 0.6, CARD_HEIGHT - 0.6, 7);
const WINDOW = box(3, 3, CARD_WIDTH - 6, CARD_HEIGHT - 6, 4);

/** A picture on cream stock. The dark rim parts the cards of a hand from each other. */
export function paintFramed(ctx: Context, picture: Figure, stock = PAPER): void {
  paint(ctx, [flat(STOCK, stock), line(STOCK, 0.6, INK), within(WINDOW, picture), line(WINDOW, 0.5, INK)]);
}

/** A cross over a card, clear of the corner and the name that tell which it is. */
export function paintStrike(ctx: Context): void {
  paint(ctx, [rope('M17 30L53 66M53 30L17 66', 5, RED)]);
}
