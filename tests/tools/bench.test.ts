import { expect, test } from 'vitest';
import { percentile } from '../../tools/bench/statistics';
import { scriptPerFrame } from '../../tools/bench/trace';

test('percentiles are by nearest rank, and refuse to sum up nothing', () => {
  const values = Array.from({ length: 20 }, (_, index) => 20 - index);
  expect([0.5, 0.95, 1].map((share) => percentile(values, share))).toEqual([10, 19, 20]);
  expect(() => percentile([], 0.5)).toThrow('Nothing was measured');
});

test("a frame is charged once for all of the page's script until the next, and for no other thread's", () => {
  const event = (name, start, ms, tid = 1) => ({ name, pid: 1, tid, ts: start * 1000, dur: ms * 1000 });
  const events = [
    event('BeginMainThreadFrame', 0, 0),
    event('FireAnimationFrame', 1, 2),
    event('FunctionCall', 1, 1),
    event('FireAnimationFrame', 3, 1),
    event('Layout', 4, 3),
    event('RunMicrotasks', 8, 4),
    event('FunctionCall', 13, 50, 2),
    event('BeginMainThreadFrame', 16, 0),
    event('FireAnimationFrame', 17, 1),
  ];
  expect(scriptPerFrame(events, 'dur')).toEqual([7, 1]);
});
