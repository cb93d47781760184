import { cardAround, centreOf, type Rect } from './geometry';

/** Each is a share of the slot's width. The earlier card shows the strip that tells which it is. */
const TUCKED = { x: -0.19, y: -0.2, width: 0.72 };
const ON_TOP = { x: 0.16, y: 0.08, width: 0.86 };

/** Where one of the `count` cards in front of a seat lies. The last is on top, and any before it peep out behind. */
export function playedPlace(slot: Rect, index: number, count: number): Rect {
  if (count < 2) return slot;
  const centre = centreOf(slot);
  const { x, y, width } = index === count - 1 ? ON_TOP : TUCKED;
  return cardAround(centre.x + x * slot.width, centre.y + y * slot.width, width * slot.width);
}
