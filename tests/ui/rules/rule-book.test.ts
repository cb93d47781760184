import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/rules/games';
import { minutesOf, nearestPreset, presetDifferences, presetsOf } from '../../../src/ui/rules/options';
import { RULE_BOOKS } from '../../parts';

describe.each(GAME_IDS)('%s', (game) => {
  const { presets, groups, length } = RULE_BOOKS[game];

  test('the lobby offers every option, once', () => {
    expect(Object.values(groups).flat().sort()).toEqual(Object.keys(presets.house).sort());
  });

  test('a short game is still its preset, and takes less time', () => {
    const short = { ...presets.publisher, [length.option]: length.short };
    expect(nearestPreset(game, short)).toEqual({ preset: 'publisher', changed: [] });
    expect(minutesOf(game, short, 4)).toBeLessThan(minutesOf(game, presets.publisher, 4));
  });
});

test('changed options are counted from the nearer preset', () => {
  const options = { ...RULE_BOOKS['skull-king'].presets.house, kraken: true, topNumber: 14 };
  expect(nearestPreset('skull-king', options)).toEqual({ preset: 'house', changed: ['topNumber', 'kraken'] });
});

test('each game has its own presets, and options are counted from any of them', () => {
  const { schmidt } = RULE_BOOKS['skull-king'].presets;
  expect(GAME_IDS.map((game) => presetsOf(game).map(([name]) => name))).toEqual([
    ['house', 'publisher', 'schmidt'],
    ['house', 'publisher'],
  ]);
  expect(nearestPreset('skull-king', { ...schmidt, loot: true })).toEqual({ preset: 'schmidt', changed: ['loot'] });
});

test('the comparison has every option on which any two presets differ, and says each value once', () => {
  const sharers = presetDifferences('skull-king').map(({ option, values }) => [
    option,
    values.map(({ presets }) => `${presets}`),
  ]);
  expect(Object.fromEntries(sharers)).toEqual({
    topNumber: ['house,schmidt', 'publisher'],
    zeroMade: ['house', 'publisher,schmidt'],
    zeroFailed: ['house', 'publisher,schmidt'],
    firstLead: ['house', 'publisher,schmidt'],
    krakenLead: ['house,schmidt', 'publisher'],
    tie: ['house,schmidt', 'publisher'],
    bonuses: ['house,publisher', 'schmidt'],
    suitSetBy: ['house,publisher', 'schmidt'],
  });
});

test.each([
  [{ ghost: true }, 3, { ghost: false }],
  [{ ghost: true, loot: true }, 2, { loot: false }],
  [{ allOrNothing: true }, 3, { allOrNothing: false }],
  [{ expansion: true }, 3, { topNumber: 14 }],
])('%j at %i seats is explained, with a change that ends the conflict', (clash, seats, solution) => {
  const { presets, conflicts, explain } = RULE_BOOKS['skull-king'];
  const options = { ...presets.house, ...clash };
  const [{ text, option, change }] = conflicts(options, seats).map(explain);
  expect(text).toMatch(/needs|cannot/);
  expect({ [option]: change?.to ?? false }).toEqual(solution);
  expect(conflicts({ ...options, ...solution }, seats)).toEqual([]);
});
