import type { TableModel } from '../tables/model';
import { CARD_SHAPE, clamp, type Rect, rect } from './geometry';

/** A player's device shows the `whole` table or, beside a big `screen` that does, only their `hand`. */
export type Layout = 'whole' | 'hand' | 'screen';

/** The parts of the screen around the arena, where the seats are. */
export interface Frame {
  layout: Layout;
  /** Pixels for each unit of the design, which is drawn for a 360×640 phone. */
  unit: number;
  /** A phone on its side: the controls are in a column beside the arena. */
  sideways: boolean;
  /** A wide screen: the seats go around an oval, and the hand is a fan. */
  wide: boolean;
  /** The height of a seat: its plate, and the tray below it. */
  seatHeight: number;
  status: Rect;
  tools: Rect;
  arena: Rect;
  /** Kept free below the arena, when asked for and there is room. */
  strip: Rect | null;
  /** The viewer's own seat. */
  me: Rect;
  caption: Rect;
  /** Prompts, the keypad and the play button. */
  console: Rect;
  hand: Rect;
  /** Where a number is typed. No card is asked for meanwhile, so it may cover the hand. */
  keypad: Rect;
  /** The widest that a card of the hand gets. A fuller hand has narrower ones. */
  handCardWidth: number;
  /** On a tall phone a full hand lies in two rows, of cards this wide. */
  rowCardWidth: number | null;
  /** Where a round's scores and the final standings lie. */
  sheet: Rect;
  /** The column of scores and the log, on wide screens. */
  side: Rect | null;
}

export const GAP = 4;
/** How far a selected card stands above the others. */
export const HAND_RISE = 18;
/** How much of a card in the back row shows above the front one, as a share of its width. */
export const ROW_SHARE = 0.88;
const SEAT_HEIGHT = { low: 46, usual: 58, tall: 68 };
/** A screen is low below the first height, and tall from the second. */
const [LOW, TALL] = [590, 730];
const WIDE = 700;
const BAR_HEIGHT = 44;
const TOOLS_WIDTH = 4 * BAR_HEIGHT;
const KEY = 48;
const SIDE_WIDTH = 256;
const STRIP_HEIGHT = 54;
/** The least that a total and a deck need above a large hand. */
const DIAL_STRIP = 104;
/** The tags on the viewer's plate stand this far above it. */
const TAG_ROOM = 14;
/** itch.io's fullscreen button lies over the bottom right corner. */
const CORNER = 28;

/** Splits an area into parts: stacked on a phone, in two columns on one held sideways, and around a wide table. */
export function frameOf(
  area: Rect,
  { strip: wantsStrip, slots }: Pick<TableModel, 'strip' | 'slots'>,
  layout: Exclude<Layout, 'screen'> = 'whole',
): Frame {
  const sideways = area.height < 500 && area.width >= 600;
  const unit = sideways
    ? clamp(Math.min(area.width / 640, area.height / 360), 1, 1.25)
    : clamp(Math.min(area.width / 360, area.height / 620), 1, 1.7);
  const [width, height] = [area.width / unit, area.height / unit];
  const wide = layout === 'whole' && !sideways && width >= WIDE && height >= LOW;
  // On a low screen a strip would leave the played cards too small to read.
  const hasStrip = wantsStrip === true && height >= LOW;
  const sideBySide = slots !== undefined;
  const whole = sideways
    ? inColumns(width, height)
    : wide
      ? aroundTable(width, height, hasStrip)
      : stacked(width, height, hasStrip, sideBySide);
  const { side, strip, seatHeight, handCardWidth, rowCardWidth, ...parts } =
    layout === 'hand' ? withLargeHand(whole, sideways, sideBySide) : whole;
  const place = (part: Rect): Rect =>
    rect(area.x + part.x * unit, area.y + part.y * unit, part.width * unit, part.height * unit);
  const placed = Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, place(part)])) as typeof parts;
  return {
    ...placed,
    layout,
    unit,
    sideways,
    wide,
    seatHeight: seatHeight * unit,
    handCardWidth: handCardWidth * unit,
    rowCardWidth: rowCardWidth && rowCardWidth * unit,
    side: side && place(side),
    strip: strip && place(strip),
  };
}

type Parts = Omit<Frame, 'layout' | 'unit' | 'sideways' | 'wide'>;

function handHeight(cardWidth: number): number {
  return cardWidth * CARD_SHAPE + HAND_RISE;
}

/** The bar at the top, and the arena that reaches from it down to `bottom`. */
function above(width: number, bottom: number): Pick<Parts, 'status' | 'tools' | 'arena'> {
  return {
    status: rect(2 * GAP, 0, width - TOOLS_WIDTH - 2 * GAP, BAR_HEIGHT),
    tools: rect(width - TOOLS_WIDTH, 0, TOOLS_WIDTH, BAR_HEIGHT),
    arena: rect(GAP, BAR_HEIGHT, width - 2 * GAP, bottom - BAR_HEIGHT - GAP),
  };
}

/** `sideBySide` is a hand of a few cards that do not overlap, and so cannot grow with the height. */
function stacked(width: number, height: number, hasStrip: boolean, sideBySide: boolean): Parts {
  const inner = Math.min(width - 2 * GAP, 460);
  const left = (width - inner) / 2;
  const spare = height - (hasStrip ? STRIP_HEIGHT + TAG_ROOM : 0);
  const seatHeight = SEAT_HEIGHT[spare < LOW ? 'low' : spare < TALL ? 'usual' : 'tall'];
  const rowCardWidth = spare >= TALL && !sideBySide ? 88 : null;
  const widest = spare < 560 ? 58 : rowCardWidth ? 112 : clamp(70 + (spare - 620) * 0.22, 68, 92);
  const handCardWidth = sideBySide ? Math.min(widest, inner * 0.192) : widest;
  const room = rowCardWidth ? handHeight(rowCardWidth) + ROW_SHARE * rowCardWidth : handHeight(handCardWidth);
  const hand = rect(left, height - GAP - room, inner, room);
  const console = rect(left, hand.y - 2 * KEY - GAP, inner, 2 * KEY + GAP);
  const me = rect(left, console.y - GAP - seatHeight, seatHeight > SEAT_HEIGHT.low ? 116 : 104, seatHeight);
  const strip = hasStrip ? rect(left, me.y - TAG_ROOM - STRIP_HEIGHT, inner, STRIP_HEIGHT) : null;
  const captionLeft = me.x + me.width + GAP;
  return {
    ...above(width, (strip ?? me).y),
    ...{ strip, me, console, hand, seatHeight, handCardWidth, rowCardWidth },
    caption: rect(captionLeft, me.y, left + inner - captionLeft, seatHeight),
    keypad: rect(left, console.y, inner, height - GAP - console.y),
    sheet: rect(left, BAR_HEIGHT, inner, height - BAR_HEIGHT - 2 * GAP),
    side: null,
  };
}

/** The hand is in the middle, between the viewer's seat and the caption. With less room, those share one corner. */
function aroundTable(screenWidth: number, height: number, hasStrip: boolean): Parts {
  const side = screenWidth >= WIDE + SIDE_WIDTH ? rect(screenWidth - SIDE_WIDTH, 0, SIDE_WIDTH, height) : null;
  const width = screenWidth - (side?.width ?? 0);
  const [margin, corner, handCardWidth, seatHeight] = [3 * GAP, 164, 92, SEAT_HEIGHT.tall];
  const room = handHeight(handCardWidth);
  const top = height - margin - room;
  const isEven = width >= 820;
  const inset = corner + 2 * margin;
  const handWidth = Math.min(560, width - inset - (isEven ? inset : margin));
  const hand = rect(isEven ? (width - handWidth) / 2 : inset, top, handWidth, room);
  const me = rect(hand.x - margin - corner, isEven ? top + (room - seatHeight) / 2 : top, corner, seatHeight);
  const inner = WIDE - 2 * GAP;
  const console = rect((width - inner) / 2, top - KEY - 2 * GAP, inner, KEY + GAP);
  const strip = hasStrip ? rect(console.x, console.y - STRIP_HEIGHT, inner, STRIP_HEIGHT) : null;
  const keypadWidth = 5 * KEY + 8 * GAP;
  return {
    ...above(width, (strip ?? console).y),
    ...{ strip, me, console, hand, seatHeight, handCardWidth, side },
    rowCardWidth: null,
    caption: isEven
      ? rect(hand.x + hand.width + margin, top + HAND_RISE, corner, room - CORNER - GAP)
      : rect(me.x, me.y + seatHeight + 2 * GAP, corner, room - seatHeight - 2 * GAP),
    keypad: rect(hand.x + (hand.width - keypadWidth) / 2, console.y, keypadWidth, height - GAP - console.y),
    sheet: rect(console.x, BAR_HEIGHT, inner, height - BAR_HEIGHT - 2 * GAP),
  };
}

function inColumns(width: number, height: number): Parts {
  const column = 5 * KEY + 4 * GAP;
  const left = width - column - GAP;
  const [handCardWidth, seatHeight] = [58, SEAT_HEIGHT.low];
  const hand = rect(GAP, height - GAP - handHeight(handCardWidth), left - 3 * GAP, handHeight(handCardWidth));
  const console = rect(left, height - CORNER - 3 * KEY - 2 * GAP, column, 3 * KEY + 2 * GAP);
  const me = rect(left, BAR_HEIGHT + GAP, 96, seatHeight);
  const captionTop = me.y + me.height + GAP;
  return {
    ...{ me, console, hand, seatHeight, handCardWidth },
    status: rect(me.x + me.width + 2 * GAP, me.y, column - me.width - 2 * GAP, seatHeight),
    tools: rect(width - TOOLS_WIDTH - GAP, 0, TOOLS_WIDTH, BAR_HEIGHT),
    arena: rect(GAP, GAP, hand.width, hand.y - GAP),
    strip: null,
    caption: rect(left, captionTop, column, console.y - captionTop - GAP),
    keypad: console,
    rowCardWidth: null,
    sheet: rect(GAP, GAP, width - TOOLS_WIDTH - 3 * GAP, height - 2 * GAP),
    side: null,
  };
}

/** Gives the hand the arena's room, but for a strip at its top. On an upright phone the controls move up with the hand. */
function withLargeHand(whole: Parts, sideways: boolean, hasDial: boolean): Parts {
  const { arena, hand, me, caption, console, keypad } = whole;
  const spare = arena.height - (hasDial ? DIAL_STRIP : BAR_HEIGHT + GAP) - (sideways ? 0 : TAG_ROOM);
  const gain = clamp(spare, 0, (hasDial ? 340 : 430) - hand.height);
  const width = Math.min(arena.width, WIDE);
  const raised = (part: Rect): Rect => (sideways ? part : { ...part, y: part.y - gain });
  return {
    ...whole,
    arena: rect(hand.x, arena.y, hand.width, arena.height - gain - (sideways ? 0 : TAG_ROOM)),
    hand: rect(hand.x - (width - hand.width) / 2, hand.y - gain, width, hand.height + gain),
    me: raised(me),
    caption: raised(caption),
    console: raised(console),
    keypad: sideways ? keypad : { ...raised(keypad), height: keypad.height + gain },
    handCardWidth: 160,
    rowCardWidth: null,
  };
}
