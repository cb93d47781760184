import { type Frame, GAP } from './frame';
import { around, CARD_SHAPE, cardAround, centreOf, type Point, type Rect, rect } from './geometry';

/** Lists run clockwise from the viewer's left. A seat is a plate with its tray. */
export interface Seating {
  seats: Rect[];
  slots: Rect[];
  mySlot: Rect | null;
  centre: Rect;
  pile: Rect | null;
  deck: Rect;
}

/** Where the seats and the cards on the table lie. Lists are by seat. */
export interface Places {
  /** Each is a plate with its tray. */
  seats: Rect[];
  /** Where each seat's played card lies. Empty when all play on one pile. */
  slots: Rect[];
  /** The middle of the table, which holds the dial if there is one. */
  centre: Rect;
  /** Where the lead suit is named. It is the centre, unless the cards need that. */
  badge: Rect;
  pile: Rect | null;
  /** Where cards come from. It is only drawn beside a pile. */
  deck: Rect;
}

/** How many of the others sit at each side, and at the top, by their number. */
// biome-ignore format: a table
const SIDES_AND_TOP = [[0, 0], [0, 1], [0, 2], [1, 1], [1, 2], [1, 3], [2, 2], [2, 3]];
/** Room above a plate for the backs of its hand. */
export const PEEK = 8;
export const LARGEST_DIAL = 240;

interface Ring {
  arena: Rect;
  unit: number;
  seatHeight: number;
  /** No card on the table is wider than this. */
  widestCard: number;
  sides: number;
  plateWidth: number;
  topPlates: Rect[];
  /** The arena below the top row of plates. */
  floor: Rect;
  /** Whether a side plate has room for a full-size card beside it. */
  roomy: boolean;
}

/** Seats along the top and the sides of a phone's arena. */
export function inRows(frame: Frame, others: number, hasPile: boolean, widestCard: number): Seating {
  const ring = ringOf(frame, others, widestCard);
  return hasPile ? aroundPile(ring) : aroundTrick(ring);
}

function ringOf({ arena: whole, unit, seatHeight }: Frame, others: number, widestCard: number): Ring {
  const [sides, top] = SIDES_AND_TOP[others];
  const middle = centreOf(whole);
  const arena = around(middle.x, middle.y, Math.min(whole.width, 680 * unit), Math.min(whole.height, 500 * unit));
  const roomy = arena.width >= 560 * unit;
  const topWidth = Math.min((roomy ? 140 : 132) * unit, (arena.width - (top - 1) * GAP * unit) / top);
  const step = Math.min(arena.width / top + (GAP * unit) / top, topWidth + 40 * unit);
  const topY = arena.y + PEEK * unit;
  const topPlates = Array.from({ length: top }, (_, index) =>
    around(middle.x + (index - (top - 1) / 2) * step, topY + seatHeight / 2, topWidth, seatHeight),
  );
  const floorY = topY + seatHeight + GAP * unit;
  const floor = rect(arena.x, floorY, arena.width, arena.y + arena.height - floorY);
  const plateWidth = roomy ? 140 * unit : Math.min(124 * unit, arena.width / 4);
  return { arena, unit, seatHeight, widestCard, sides, plateWidth, topPlates, floor, roomy };
}

/** The left side from the bottom up, the top row, then the left side's mirror image from the top down. */
function clockwise(left: Rect[], top: Rect[], { x, width }: Rect): Rect[] {
  const right = left.map((part) => ({ ...part, x: 2 * x + width - part.x - part.width })).reverse();
  return [...left, ...top, ...right];
}

function leftPlate({ arena, seatHeight }: Ring, y: number, width: number): Rect {
  return around(arena.x + width / 2, y, width, seatHeight);
}

/** Three rows of cards: the top seats', the lead suit's, and the viewer's. */
function aroundTrick(ring: Ring): Seating {
  const { arena, unit, seatHeight, widestCard, sides, plateWidth, topPlates, floor, roomy } = ring;
  const gap = GAP * unit;
  const middle = centreOf(floor);
  const badgeWidth = (roomy || sides < 2 ? 84 : 68) * unit;
  const badgeHeight = 44 * unit;
  const plateRoom = seatHeight + (PEEK + GAP) * unit;
  // Where no side card lies below a top one, the rows may interlock, and only the lead suit needs room between them.
  const interlocking = sides === 0 || (sides === 1 && topPlates.length === 1);
  const tallest = interlocking ? (floor.height - badgeHeight) / 2 - gap : (floor.height - 2 * gap) / 3;
  const beside = roomy || sides === 2 || (sides === 1 && !interlocking && tallest < plateRoom);
  const widest = beside ? (arena.width - 2 * plateWidth - badgeWidth - 4 * gap) / 2 : widestCard;
  const width = Math.min(widest, tallest / CARD_SHAPE, widestCard);
  const height = width * CARD_SHAPE;
  const reach = (floor.height - height) / 2;
  const sideY = beside ? middle.y : Math.min(middle.y, middle.y + reach - plateRoom);
  const rows = [[], [sideY], [middle.y + reach, middle.y]][sides];

  const slotX = beside ? arena.x + plateWidth + (roomy ? 5 : 1) * gap + width / 2 : arena.x + arena.width * 0.19;
  const leftSlots = rows.map((y) => cardAround(slotX, y, width));
  const leftPlates = rows.map((y) =>
    beside
      ? leftPlate(ring, y, plateWidth)
      : leftPlate(ring, y + height / 2 + plateRoom - seatHeight / 2, Math.min(132 * unit, arena.width * 0.37)),
  );
  const topSlots = topPlates.map((plate) => cardAround(towards(middle, plate), middle.y - reach, width));
  return {
    seats: clockwise(leftPlates, topPlates, arena),
    slots: clockwise(leftSlots, topSlots, arena),
    mySlot: cardAround(middle.x, middle.y + reach, width),
    centre: around(middle.x, middle.y, badgeWidth, badgeHeight),
    pile: null,
    deck: cardAround(middle.x, middle.y, width),
  };
}

function towards(middle: Point, plate: Rect): number {
  return middle.x + (centreOf(plate).x - middle.x) * 0.85;
}

/** The dial, with the deck and the pile wherever that leaves it largest: beside it, below it, or in the corners. */
function aroundPile(ring: Ring): Seating {
  const { arena, unit, seatHeight, widestCard, sides, topPlates, roomy } = ring;
  const gap = GAP * unit;
  // The viewer's own tags stand up into the arena.
  const floor = { ...ring.floor, height: ring.floor.height - PEEK * unit };
  const middle = centreOf(floor);
  const plateWidth = roomy ? 120 * unit : ring.plateWidth + 8 * unit;
  const plateRoom = seatHeight + (PEEK + GAP) * unit;
  const free = arena.width - (sides > 0 ? 2 * (plateWidth + gap) : 0);

  function seated(
    dial: number,
    dialY: number,
    card: { width: number; apart: number; y: number },
    platesY: number,
    spread = Math.max(plateRoom, dial * 0.5),
  ): Seating {
    const rows = [[], [platesY], [platesY + spread / 2, platesY - spread / 2]][sides];
    const overhang = Math.max(0, floor.y + PEEK * unit + seatHeight / 2 - Math.min(...rows));
    const leftPlates = rows.map((y) => leftPlate(ring, y + overhang, plateWidth));
    return {
      seats: clockwise(leftPlates, topPlates, arena),
      slots: [],
      mySlot: null,
      centre: around(middle.x, dialY, dial, dial),
      pile: cardAround(middle.x + card.apart, card.y, card.width),
      deck: cardAround(middle.x - card.apart, card.y, card.width),
    };
  }
  const onFloor = (width: number): number => floor.y + floor.height - (width * CARD_SHAPE) / 2;

  if (roomy) {
    const width = Math.min(free * 0.2, widestCard);
    const dial = Math.min(LARGEST_DIAL * unit, free - 2 * width - 10 * gap, floor.height);
    return seated(dial, middle.y, { width, apart: (dial + width) / 2 + 2.5 * gap, y: middle.y }, middle.y);
  }
  if (sides < 2 && floor.height < 220 * unit) {
    const width = Math.min((floor.height - sides * plateRoom - gap) / CARD_SHAPE, widestCard);
    const dial = Math.min(free, floor.height);
    return seated(
      dial,
      middle.y,
      { width, apart: (dial + width) / 2 + 3 * gap, y: sides ? onFloor(width) : middle.y },
      floor.y,
    );
  }
  const width = Math.min((floor.height * 0.37) / CARD_SHAPE, widestCard);
  const above = floor.height - width * CARD_SHAPE - gap;
  const cards = { width, apart: width / 2 + 4 * gap, y: onFloor(width) };
  const between = Math.min(LARGEST_DIAL * unit, free, above);
  // On a tall screen the side seats go down beside the cards, and leave the dial the whole width.
  const clear = floor.height - Math.max(width * CARD_SHAPE, sides * plateRoom) - gap;
  const alone = Math.min(LARGEST_DIAL * unit, clear - 4 * gap);
  if (sides === 0 || alone <= between) return seated(between, floor.y + above / 2, cards, floor.y + above / 2);
  const apart = Math.min(cards.apart, free / 2 - width / 2 - gap);
  return seated(
    alone,
    floor.y + clear / 2,
    { ...cards, apart },
    floor.y + floor.height - (sides * plateRoom) / 2,
    plateRoom,
  );
}
