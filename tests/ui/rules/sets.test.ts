import { expect, test } from 'vitest';
import { chosenAmong, MOST_SETS, obstacleTo, withSet } from '../../../src/ui/rules/options';
import { RULE_BOOKS } from '../../parts';

const { house, publisher } = RULE_BOOKS['skull-king'].presets;
const friday = { name: 'Friday', options: publisher };
const full = [friday, ...Array.from({ length: MOST_SETS - 1 }, (_, at) => ({ name: `${at}`, options: house }))];

test.each([
  [null, 'a new name', { name: 'Monday', options: house }, [friday]],
  [null, 'the same set again', friday, full],
  ['used', 'other rules', { ...friday, options: house }, full],
  ['used', 'another length', { ...friday, options: { ...publisher, schedule: '1-5' } }, [friday]],
  ['preset', "a preset's name", { name: 'house', options: publisher }, []],
  ['full', 'one too many', { name: 'Monday', options: house }, full],
])('the obstacle is %s for %s', (obstacle, _, set, sets) => {
  expect(obstacleTo('skull-king', set, sets)).toBe(obstacle);
});

test('a replaced set keeps its place', () => {
  const changed = { ...friday, options: house };
  expect(withSet(full, changed)).toEqual([changed, ...full.slice(1)]);
});

test.each([
  ['Publisher', 'Publisher'],
  ['Friday', 'Friday'],
  ['House', 'Publisher'],
  [null, 'Publisher'],
])('of equal sets, a tap on %s lights %s', (tapped, lit) => {
  const offered = [{ name: 'House', options: house }, { name: 'Publisher', options: publisher }, friday];
  expect(chosenAmong(offered, 'skull-king', publisher, tapped).name).toBe(lit);
});
