import { type Frame, GAP, HAND_RISE, ROW_SHARE } from './frame';
import { CARD_SHAPE, cardAround, centreOf, type Point, type Rect } from './geometry';

/** The left part of a card, as a share of its width, that must show for its number to be read. */
const LEGIBLE = 0.44;
/** The most cards that a tall phone lays in one row. They are so large that more of each can show. */
const ONE_ROW = { cards: 5, shown: 0.56 };
/** A round's largest hand. One that a power has made larger overlaps more instead of shrinking. */
const FULL_HAND = 10;

/** A hand that has the screen to itself takes up to this many rows, and shows this share of each card's width. */
const ALONE = { rows: [1, 2, 3], shown: 0.6 };

/** How a hand is spread out. */
interface Spread {
  rows: number;
  width: number;
  /** From the top of one row to the top of the next. */
  rowStep: number;
}

function spreadOf(frame: Frame, size: number, slots?: number): Spread {
  const { layout, hand, handCardWidth, rowCardWidth, unit } = frame;
  if (layout === 'hand') {
    const spreads = ALONE.rows.map((rows) => spreadAlone(frame, rows, Math.max(1, slots ?? size), slots !== undefined));
    return spreads.reduce((best, next) => (next.width > best.width ? next : best));
  }
  const oneRow = (widest: number): Spread => ({ rows: 1, width: Math.min(handCardWidth, widest), rowStep: 0 });
  if (slots) return oneRow((hand.width - (slots - 1) * GAP * unit) / slots);
  if (rowCardWidth && size > ONE_ROW.cards) return { rows: 2, width: rowCardWidth, rowStep: ROW_SHARE * rowCardWidth };
  const shown = rowCardWidth ? ONE_ROW.shown : size > FULL_HAND ? 0.38 : LEGIBLE;
  return oneRow(hand.width / (1 + Math.max(0, size - 1) * shown));
}

function spreadAlone({ hand, handCardWidth, unit }: Frame, rows: number, size: number, apart: boolean): Spread {
  const [inRow, rise] = [Math.ceil(size / rows), HAND_RISE * unit];
  const across = apart ? (hand.width - (inRow - 1) * GAP * unit) / inRow : hand.width / (1 + (inRow - 1) * ALONE.shown);
  const down = apart
    ? (hand.height / rows - rise) / CARD_SHAPE
    : (hand.height - rise) / (CARD_SHAPE + (rows - 1) * ROW_SHARE);
  const width = Math.min(handCardWidth, across, down);
  return { rows, width, rowStep: apart ? width * CARD_SHAPE + rise : ROW_SHARE * width };
}

/** The width of each card in a hand of this size. A hand of fixed `slots` keeps its cards side by side. */
export function handCardWidthOf(frame: Frame, size = FULL_HAND, slots?: number): number {
  return spreadOf(frame, size, slots).width;
}

/** Where a place in the hand lies at rest. The rows fill from the back, and the front one is the longest. */
export function handRect(frame: Frame, index: number, size: number, slots?: number): Rect {
  const { layout, hand, rowCardWidth, unit } = frame;
  const { rows, width, rowStep } = spreadOf(frame, size, slots);
  const places = Math.max(size, slots ?? 0);
  const startOf = (row: number): number => Math.floor((row * places) / rows);
  const row = Math.min(rows, Math.ceil(((index + 1) * rows) / places)) - 1;
  const count = startOf(row + 1) - startOf(row);
  const step = Math.min(width + GAP * unit, (hand.width - width) / Math.max(1, count - 1));
  const x = centreOf(hand).x + (index - startOf(row) - (count - 1) / 2) * step;
  // Where there is room for more rows than it needs, a hand lies in the middle.
  const spare = hand.height - HAND_RISE * unit - width * CARD_SHAPE - (rows - 1) * rowStep;
  const slack = rowCardWidth || layout === 'hand' ? spare / 2 : 0;
  return cardAround(x, hand.y + hand.height - (width * CARD_SHAPE) / 2 - (rows - 1 - row) * rowStep - slack, width);
}

/** The part of each card that the others leave in sight, and the room above it into which it rises. */
export function stripsOf(frame: Frame, size: number, slots?: number): Rect[] {
  const places = Array.from({ length: size }, (_, index) => handRect(frame, index, size, slots));
  const rise = HAND_RISE * frame.unit;
  return places.map(({ x, y, width, height }, index) => {
    const next = places[index + 1]?.y === y ? places[index + 1].x : Number.POSITIVE_INFINITY;
    // The room above a row shows the cards of the one behind it, and so is half theirs.
    const top = y - (y > places[0].y ? rise / 2 : rise);
    const inFront = places.find((place) => place.y > y);
    const bottom = inFront ? inFront.y - rise / 2 : y + height;
    return { x, y: top, width: Math.min(width, next - x), height: bottom - top };
  });
}

/** The place that a pointer is at, or −1. A finger that slides along the hand may stray above or below it. */
export function placeAt(strips: Rect[], { x, y }: Point): number {
  const inColumn = strips.filter((strip) => x >= strip.x && x <= strip.x + strip.width);
  return strips.indexOf(inColumn.findLast((strip) => y >= strip.y) ?? inColumn[0]);
}
