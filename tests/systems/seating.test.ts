import { describe, expect, test } from 'vitest';
import { centreOf } from '../../src/systems/geometry';
import { handRect, placeAt, stripsOf } from '../../src/systems/hand';
import { planOf } from '../../src/systems/plan';
import { faultsOf, inside, overlap } from './rects';

const SIZES = [
  [360, 640],
  [360, 520],
  [640, 360],
  [960, 600],
  [768, 1024],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
  [390, 664],
  [390, 844],
  [360, 730],
  [375, 635],
  [412, 915],
  [1280, 560],
  [2560, 1080],
  [844, 390],
];
const NOTCHED = [
  { x: 0, y: 47, width: 390, height: 763 },
  { x: 47, y: 0, width: 750, height: 369 },
];
const areas = [...SIZES.map(([width, height]) => ({ x: 0, y: 0, width, height })), ...NOTCHED];

function partsOf({ status, tools, caption, console, hand, side, centre, pile, deck, plates, trays, slots, strip }) {
  return Object.entries({
    ...{ status, tools, caption, console, hand, side, strip, centre, pile, deck: pile && deck },
    ...Object.fromEntries(plates.map((plate, seat) => [`plate ${seat}`, plate])),
    ...Object.fromEntries(trays.map((tray, seat) => [`tray ${seat}`, tray])),
    ...Object.fromEntries(slots.map((slot, seat) => [`card ${seat}`, slot])),
  }).filter(([, part]) => part);
}

describe.each(areas)('at $width×$height', (area) => {
  const tables = ['trick', 'pile'].flatMap((arrangement) =>
    [2, 3, 4, 5, 6, 7, 8].flatMap((seats) =>
      // Only lessons ask for the strip, and they have few seats.
      (seats <= 4 ? [false, true] : [false]).map((strip) => ({
        arrangement,
        seats,
        viewer: 1,
        strip,
        slots: arrangement === 'pile' ? { count: 5 } : undefined,
      })),
    ),
  );

  test.each(tables)('$seats seats around a $arrangement are on screen, and nothing covers anything', (model) => {
    const plan = planOf(area, model);
    const parts = partsOf(plan);
    expect(plan.plates).toHaveLength(model.seats);
    expect(faultsOf(parts, area)).toEqual([]);
    expect(plan.deck.width).toBeGreaterThanOrEqual(36);
  });

  test.each(tables)('at $seats seats around a $arrangement, a full hand has the largest cards', (model) => {
    const plan = planOf(area, model);
    expect(handRect(plan, 0, model.slots?.count ?? 10, model.slots?.count).width).toBeGreaterThan(plan.deck.width);
  });

  test.each([1, 5, 6, 7, 10, 12])('each of %i cards has a place of its own to tap', (size) => {
    const strips = stripsOf(planOf(area, tables[0]), size);
    expect(strips.map((strip) => placeAt(strips, centreOf(strip)))).toEqual([...strips.keys()]);
    expect(strips.filter((strip, at) => strips.slice(at + 1).some((other) => overlap(strip, other)))).toEqual([]);
  });

  test('every card of the largest hand shows its index', () => {
    const plan = planOf(area, tables[0]);
    const cards = Array.from({ length: 12 }, (_, index) => handRect(plan, index, 12));
    expect(cards.every((card) => inside(card, plan.hand))).toBe(true);
    expect((cards[1].x - cards[0].x) / cards[0].width).toBeGreaterThan(0.37);
  });
});

test('seats go clockwise from the viewer', () => {
  const { plates, me, centre } = planOf(areas[0], { arrangement: 'trick', seats: 4, viewer: 2 });
  expect(plates[2]).toEqual(me);
  expect(plates[3].x).toBeLessThan(centre.x);
  expect(plates[0].y).toBeLessThan(centre.y);
  expect(plates[1].x).toBeGreaterThan(centre.x);
});
