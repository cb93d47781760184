import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../src/rules/games';
import { minutesOf, nearestPreset } from '../../../src/ui/rules/options';
import { RULE_BOOKS } from '../../parts';

/** The bots and the table do not know these yet. */
const UNOFFERED = ['expansion', 'bonuses', 'suitSetBy'];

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
