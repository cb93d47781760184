import { type Frame, GAP } from './frame';
import { around, CARD_SHAPE, cardAround, centreOf, type Rect, rect } from './geometry';
import type { Places } from './seating';

/**
 * Beside a big screen, a phone keeps only what its player acts on: the lead suit, or the total and the deck. The rest
 * lies above its top edge, so that a played card flies off toward the screen.
 */
export function handOnlyPlaces({ arena, me, unit }: Frame, count: number, viewer: number, hasPile: boolean): Places {
  const { x, y } = centreOf(arena);
  const width = hasPile ? Math.min(arena.height / CARD_SHAPE, 84 * unit) : 64 * unit;
  const away = cardAround(x, -2 * width, width);
  const seats = Array.from({ length: count }, (_, seat) =>
    seat === viewer ? me : around(x, away.y, me.width, me.height),
  );
  if (!hasPile) {
    const centre = around(x, y, 84 * unit, 44 * unit);
    return { seats, slots: seats.map(() => away), centre, badge: centre, pile: null, deck: away };
  }
  const dial = Math.min(arena.height, arena.width - 2 * (wayBackOf(arena, unit).width + GAP * unit));
  const centre = around(x, y, dial, dial);
  const deck = cardAround(arena.x + arena.width - width / 2 - 2 * GAP * unit, y, width);
  return { seats, slots: [], centre, badge: centre, pile: away, deck };
}

/** The place of the button that brings the whole table back. */
export function wayBackOf(arena: Rect, unit: number): Rect {
  return rect(arena.x, centreOf(arena).y - 23 * unit, 92 * unit, 44 * unit);
}
