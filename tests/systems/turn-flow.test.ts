import { expect, test } from 'vitest';
import { TurnFlow } from '../../src/systems/turn-flow';

const BID = { type: 'bid' };
const PLAY = { type: 'play' };
const step = (view, watch, moves = [], event = {}) => ({ view, moves, event: { type: 'any', watch, ...event } });

function flowOf() {
  const seen = { views: [], cues: [], offered: [] };
  const flow = new TurnFlow({
    watch: (event) => event.watch,
    cue: ({ event }) => ({ prelude: event.prelude }),
    begin: ({ view }) => seen.cues.push(view),
    show: ({ view }) => seen.views.push(view),
    offer: (moves) => {
      seen.offered = moves;
    },
  });
  return { flow, seen };
}

test('each step is watched for its time, and moves are offered after the last', () => {
  const { flow, seen } = flowOf();
  flow.receive([step('a', 300), step('b', 1000, [PLAY])], 0);
  flow.advance(299);
  expect(seen).toMatchObject({ views: ['a'], offered: [] });
  flow.advance(1000);
  expect(seen).toMatchObject({ views: ['a', 'b'], offered: [] });
  flow.advance(1);
  expect(seen.offered).toEqual([PLAY]);
  expect(flow.idle).toBe(true);
});

test('a prelude runs before its view is shown', () => {
  const { flow, seen } = flowOf();
  flow.receive([step('bids', 1900, [], { prelude: 1050 })], 0);
  flow.advance(1000);
  expect(seen).toMatchObject({ cues: ['bids'], views: [] });
  flow.advance(50);
  expect(seen.views).toEqual(['bids']);
});

test('a move stays offered through what others do, until it is no longer legal', () => {
  const { flow, seen } = flowOf();
  flow.jump(step('start', 0, [BID]));
  flow.receive([step('a', 500), step('b', 500, [BID], { seat: 2 })], 0);
  flow.advance(600);
  expect(seen.offered).toEqual([BID]);
  flow.receive([step('c', 500)], 0);
  expect(seen.offered).toEqual([]);
});

test('a sent move is not offered again while the host has yet to answer', () => {
  const { flow, seen } = flowOf();
  flow.jump(step('start', 0, [PLAY]));
  flow.sent();
  flow.receive([step('another seat draws', 0, [PLAY], { seat: 2 })], 0);
  flow.advance(0);
  expect(seen.offered).toEqual([]);
  flow.receive([step('the first of two equal cards', 0, [PLAY], { seat: 0 })], 0);
  flow.advance(0);
  expect(seen.offered).toEqual([PLAY]);
});

test('a refusal brings the moves back', () => {
  const { flow, seen } = flowOf();
  flow.jump(step('start', 0, [PLAY]));
  flow.sent();
  flow.refused();
  expect(seen.offered).toEqual([PLAY]);
});

test('a late table hurries, and one that got no frames jumps', () => {
  const late = flowOf();
  late.flow.receive(
    Array.from({ length: 10 }, (_, index) => step(index, 1000)),
    0,
  );
  late.flow.advance(1000);
  expect(late.seen.views).toEqual([0, 1, 2, 3, 4]);

  const hidden = flowOf();
  for (let index = 0; index < 16; index++) hidden.flow.receive([step(index, 1000, [PLAY])], 0);
  expect(hidden.seen).toEqual({ cues: [], views: [15], offered: [PLAY] });
});
