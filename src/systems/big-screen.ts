import { type Frame, GAP } from './frame';
import { around, CARD_SHAPE, cardAround, centreOf, type Rect, rect } from './geometry';
import { PEEK, type Places } from './seating';

/** The screen is drawn for this many units, so that its smallest text is 31 pixels high on a TV of 1080 lines. */
const [WIDTH, HEIGHT] = [800, 450];
const SIDE_WIDTH = 172;
const BAR_HEIGHT = 48;
const CAPTION_HEIGHT = 46;
const MARGIN = 2 * GAP;
const WIDEST_SEAT = 190;
/** Up to this many seats stand in one row, where their cards are the largest. More face each other in two. */
const ONE_ROW = 5;

export function screenUnit({ width, height }: Pick<Rect, 'width' | 'height'>): number {
  return Math.min(width / WIDTH, height / HEIGHT);
}

/** A table that is seen from a sofa. Nobody sits at it, so it has no hand and no controls. */
export function screenFrame(area: Rect): Frame {
  const unit = screenUnit(area);
  const [margin, bar, captionHeight] = [MARGIN, BAR_HEIGHT, CAPTION_HEIGHT].map((size) => size * unit);
  const side = rect(area.x + area.width - SIDE_WIDTH * unit, area.y, SIDE_WIDTH * unit, area.height);
  const [x, width] = [area.x + margin, side.x - area.x - 2 * margin];
  const caption = rect(x, area.y + area.height - margin - captionHeight, width, captionHeight);
  const arena = rect(x, area.y + bar, width, caption.y - GAP * unit - area.y - bar);
  const none = rect(x, caption.y, 0, 0);
  return {
    ...{ unit, side, caption, arena, me: none, console: none, hand: none, keypad: none },
    layout: 'screen',
    sideways: false,
    wide: true,
    seatHeight: 64 * unit,
    status: rect(x + margin, area.y, width / 2, bar),
    tools: rect(x + width - 2 * bar, area.y, 2 * bar, bar),
    strip: null,
    handCardWidth: 0,
    rowCardWidth: null,
    sheet: rect(x, area.y + margin, width, area.height - 2 * margin),
  };
}

/** Seats in rows: left to right along the top, and back along the bottom, which is clockwise. */
export function screenPlaces(frame: Frame, count: number, hasPile: boolean): Places {
  const { arena, unit, seatHeight, tools } = frame;
  const middle = centreOf(arena);
  const [gap, peek] = [2 * GAP * unit, PEEK * unit];
  const isOneRow = !hasPile && count <= ONE_ROW;
  const onTop = isOneRow ? count : Math.ceil(count / 2);
  const step = Math.min(arena.width / onTop, WIDEST_SEAT * unit + 2 * gap);
  const seatWidth = Math.min(step - gap, WIDEST_SEAT * unit);
  const spots = Array.from({ length: count }, (_, seat) =>
    seat < onTop
      ? { x: middle.x + (seat - (onTop - 1) / 2) * step, side: -1 }
      : { x: middle.x - (seat - onTop - (count - onTop - 1) / 2) * step, side: 1 },
  );

  const floorHeight = arena.height - (isOneRow ? 1 : 2) * (seatHeight + peek + gap / 2);
  const tallest = isOneRow ? floorHeight - 4 * gap : hasPile ? floorHeight * 0.8 : floorHeight / 2 - gap / 2;
  const width = Math.min(tallest / CARD_SHAPE, hasPile ? arena.width * 0.2 : seatWidth * 0.86);
  const height = width * CARD_SHAPE;
  // In one row, each card lies above its seat, and the two are centred together.
  const rowTop = middle.y - (height + gap + 2 * peek + seatHeight) / 2;
  const seatY = (side: number): number =>
    isOneRow
      ? rowTop + height + gap + 2 * peek + seatHeight / 2
      : middle.y + peek / 2 + (side * (arena.height - peek - seatHeight)) / 2;
  const slotY = (side: number): number => (isOneRow ? rowTop + height / 2 : middle.y + (side * (height + gap / 2)) / 2);
  const seats = spots.map(({ x, side }) => around(x, seatY(side), seatWidth, seatHeight));

  if (hasPile) {
    const dial = Math.min(floorHeight, arena.width - 2 * width - 6 * gap);
    const beside = (side: number): Rect =>
      cardAround(middle.x + side * ((dial + width) / 2 + 2 * gap), middle.y, width);
    const centre = around(middle.x, middle.y, dial, dial);
    return { seats, slots: [], centre, badge: centre, pile: beside(1), deck: beside(-1) };
  }
  const deck = cardAround(middle.x, middle.y, width);
  const slots = spots.map(({ x, side }) => cardAround(x, slotY(side), width));
  // The cards take the middle, so the lead suit is in the bar.
  const badge = around(middle.x + arena.width * 0.14, centreOf(tools).y + 2 * unit, 150 * unit, 36 * unit);
  return { seats, slots, centre: deck, badge, pile: null, deck };
}
