import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/rules/games';
import { minutesOf, nearestPreset, presetDifferences, presetsOf } from '../../../src/ui/rules/options';
import { RULE_BOOKS } from '../../parts';

/** The bots and the table do not know this yet. */
const UNOFFERED = ['expansion'];

describe.each(GAME_IDS)('%s', (game) => {
  const { presets, groups, length } = RULE_BOOKS[game];

  test('the lobby offers every option, once', () => {
    expect(Object.values(groups).flat().sort()).toEqual(
      Object.keys(presets.house)
        .filter((option) => !UNOFFERED.includes(option))
        .sort(),
    );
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
