import { expect, test } from 'vitest';
import { seascape } from '../../src/art/seascape';

const SIZES = [
  [360, 520],
  [360, 640],
  [640, 360],
  [768, 1024],
  [1280, 720],
  [3440, 1440],
];

test.each(SIZES)('at %i × %i the rows of waves leave no gap down to the bottom', (width, height) => {
  const rows = seascape(width, height).filter(({ role }) => role === 'waves');
  const tops = [...rows.slice(1).map(({ y }) => y), height];
  expect(rows).toHaveLength(5);
  for (const [index, row] of rows.entries()) {
    expect(row.width).toBeGreaterThan(width);
    expect(row.y + row.height).toBeGreaterThan(tops[index]);
  }
});

test('a hidden frame of one pixel still gets pieces that can be painted', () => {
  const sides = seascape(1, 1).flatMap(({ width, height }) => [width, height]);
  expect(Math.min(...sides)).toBeGreaterThan(0);
});
