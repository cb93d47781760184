import type { TableModel } from '../tables/model';
import { screenFrame, screenPlaces } from './big-screen';
import { type Frame, frameOf, type Layout } from './frame';
import { around, centreOf, overlaps, type Rect, rect } from './geometry';
import { handCardWidthOf } from './hand';
import { handOnlyPlaces } from './hand-only';
import { onOval, railOf } from './oval';
import { inRows, type Places } from './seating';

/** Where everything lies for one screen and one table. */
export interface Plan extends Frame, Omit<Places, 'seats'> {
  /** By seat. */
  plates: Rect[];
  /** By seat, the strip below its plate where its pieces and won tricks lie. */
  trays: Rect[];
  /** The box of the oval table on a wide screen. */
  rail: Rect | null;
}

/** The cards on the table are narrower than those of a full hand, which are the largest things on the screen. */
const PLAYED_SHARE = 0.92;

export function planOf(area: Rect, model: TableModel, layout: Layout = 'whole'): Plan {
  const frame = layout === 'screen' ? screenFrame(area) : frameOf(area, model, layout);
  const { seats, ...places } = placesIn(frame, model);
  // A plate beside a pile holds only a name, which leaves the tokens more room.
  const plateHeight = places.pile ? 0.5 * frame.seatHeight : 0.4 * frame.seatHeight + 16.6 * frame.unit;
  const plateOf = (seat: Rect): Rect => ({ ...seat, height: plateHeight });
  const trayOf = ({ x, y, width, height }: Rect): Rect => rect(x, y + plateHeight, width, height - plateHeight);
  return {
    ...frame,
    ...places,
    me: plateOf(frame.me),
    plates: seats.map(plateOf),
    trays: seats.map(trayOf),
    rail: frame.wide && layout === 'whole' ? railOf(frame) : null,
  };
}

function placesIn(frame: Frame, model: TableModel): Places {
  const { seats: count } = model;
  const [viewer, hasPile] = [model.viewer ?? 0, model.arrangement === 'pile'];
  if (frame.layout === 'screen') return screenPlaces(frame, count, hasPile);
  if (frame.layout === 'hand') return handOnlyPlaces(frame, count, viewer, hasPile);
  const widestCard = PLAYED_SHARE * handCardWidthOf(frame, undefined, model.slots?.count);
  const { seats, slots, mySlot, ...middle } = (frame.wide ? onOval : inRows)(frame, count - 1, hasPile, widestCard);
  const bySeat = (clockwise: Rect[]): Rect[] => clockwise.map((_, seat) => clockwise[(seat - viewer + count) % count]);
  return {
    ...middle,
    badge: middle.centre,
    seats: bySeat([frame.me, ...seats]),
    slots: mySlot ? bySeat([mySlot, ...slots]) : [],
  };
}

/** A free place for a word about a played card, below or above it. A crowded table may have none. */
export function labelPlace(plan: Plan, slot: Rect): Rect | undefined {
  const { x, y } = centreOf(slot);
  const [width, height] = [58 * plan.unit, 16 * plan.unit];
  const reach = (slot.height + height) / 2;
  const taken = [plan.badge, plan.caption, plan.console, plan.hand, ...plan.slots, ...plan.plates, ...plan.trays];
  return [y + reach, y - reach]
    .map((at) => around(x, at, width, height))
    .find((place) => !taken.some((other) => other !== slot && overlaps(place, other)));
}
