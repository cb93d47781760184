import { describe, expect, test } from 'vitest';
import { centreOf } from '../../src/systems/geometry';
import { handRect, placeAt, stripsOf } from '../../src/systems/hand';
import { wayBackOf } from '../../src/systems/hand-only';
import { planOf } from '../../src/systems/plan';
import { faultsOf, inside } from './rects';

const areasOf = (...sizes) => sizes.map(([width, height]) => ({ x: 0, y: 0, width, height }));
const modelOf = (arrangement, seats, viewer) => ({
  arrangement,
  seats,
  viewer,
  slots: arrangement === 'pile' && viewer !== null ? { count: 5 } : undefined,
});
const named = (name, parts) => parts.map((part, at) => [`${name} ${at}`, part]);
const present = (parts) => Object.entries(parts).filter(([, part]) => part);

describe.each(areasOf([1920, 1080], [1366, 650], [1024, 768], [3440, 1440]))('a screen of $width×$height', (area) => {
  const tables = ['trick', 'pile'].flatMap((kind) => [2, 3, 4, 5, 6, 7, 8].map((seats) => modelOf(kind, seats, null)));

  test.each(tables)('holds $seats seats around a $arrangement, clockwise, and nothing covers anything', (model) => {
    const { status, caption, side, badge, pile, deck, plates, trays, slots, arena } = planOf(area, model, 'screen');
    const parts = [
      ...present({ status, caption, side, badge, pile, deck: pile && deck }),
      ...[...named('plate', plates), ...named('tray', trays), ...named('card', slots)],
    ];
    expect(faultsOf(parts, area)).toEqual([]);
    const isBelow = (plate) => plate.y > plates[0].y;
    const [top, bottom] = [plates.filter((plate) => !isBelow(plate)), plates.filter(isBelow)];
    expect(plates).toEqual([...top.toSorted((a, b) => a.x - b.x), ...bottom.toSorted((a, b) => b.x - a.x)]);
    expect(plates.filter((plate) => !inside(plate, arena))).toEqual([]);
  });
});

test('on a TV, a played card is a fifth of its height at eight seats, and nearly half at three', () => {
  const [tv] = areasOf([1920, 1080]);
  const share = (seats) => planOf(tv, modelOf('trick', seats, null), 'screen').slots[0].height / tv.height;
  expect(share(8)).toBeGreaterThan(0.2);
  expect(share(3)).toBeGreaterThan(0.45);
});

describe.each(areasOf([360, 520], [360, 640], [390, 844], [640, 360], [844, 390], [1280, 720]))(
  'a hand alone at $width×$height',
  (area) => {
    test.each(['trick', 'pile'])('beside a %s, keeps its own parts apart and sends the others off', (kind) => {
      const plan = planOf(area, modelOf(kind, 4, 1), 'hand');
      const { status, tools, caption, console, hand, badge, pile, deck, plates, trays, slots } = plan;
      const own = { plate: plates[1], tray: trays[1], wayBack: wayBackOf(plan.arena, plan.unit), deck: pile && deck };
      expect(faultsOf(present({ status, tools, caption, console, hand, badge, ...own }), area)).toEqual([]);
      const others = [...plates.toSpliced(1, 1), ...trays.toSpliced(1, 1), ...slots, ...(pile ? [pile] : [])];
      expect(others.filter(({ y, height }) => y + height > 0)).toEqual([]);
    });

    const hands = [...Array.from({ length: 12 }, (_, at) => ['trick', at + 1]), ['pile', 5], ['pile', 3]];
    test.each(hands)(
      'beside a %s, %i cards are no smaller than at the whole table, and each can be tapped',
      (kind, size) => {
        const model = modelOf(kind, 4, 1);
        const [alone, whole] = ['hand', 'whole'].map((layout) => planOf(area, model, layout));
        const slots = model.slots?.count;
        const cards = Array.from({ length: size }, (_, at) => handRect(alone, at, size, slots));
        expect(cards.filter((card) => !inside(card, alone.hand))).toEqual([]);
        expect(cards[0].width).toBeGreaterThanOrEqual(handRect(whole, 0, size, slots).width);
        const strips = stripsOf(alone, size, slots);
        expect(strips.map((strip) => placeAt(strips, centreOf(strip)))).toEqual([...cards.keys()]);
        expect(Math.min(...strips.flatMap(({ width, height }) => [width, height]))).toBeGreaterThanOrEqual(38);
      },
    );
  },
);
