import { expect, test } from 'vitest';
import { iconSource } from '../../../tools/vite/icons';
import { roundPath } from '../../../tools/vite/round-path';

test('rounding errors do not add up along a relative path', () => {
  expect(roundPath('M0 0l1.4 0 1.4 0 1.4 0 1.4 0')).toBe('m0 0l1 0l2 0l1 0l2 0');
});

test('a path goes on from the start of the part that it closed', () => {
  expect(roundPath('M10.2 10.2H20V20zm5.1-.4 2 2')).toBe('m10 10h10v10zm5 0l2 2');
});

test('a circle drawn as one arc keeps the gap between its ends', () => {
  expect(roundPath('M10.25 10a5 5 0 1 1 .02 0z')).toBe('m10.25 10a5 5 0 1 1 0.02 0z');
});

test('figures are path data and controls are markup', () => {
  expect(iconSource('icons:game/mermaid')).toMatch(/^m[-\d. mlhvcsqtaz]+$/);
  expect(iconSource('icons:lucide/menu')).toMatch(/^<path /);
});

test('a wrong name is reported with its package', () => {
  expect(() => iconSource('icons:lucide/no-such')).toThrow('@iconify-json/lucide has no icon named "no-such"');
});
