import { describe, expect, it } from 'vitest';
import { presets } from '../../../src/rules/skull-king/options';
import { scoreOf } from '../../../src/rules/skull-king/score';
import { at } from './table';

const rules = { ...presets, evenStakes: { ...presets.house, scoring: 'evenStakes' } };

describe('a round of size 10 with 8 cards dealt', () => {
  it.each([
    ['house', { bid: 3, won: 3, bonus: 30 }, 90],
    ['house', { bid: 3, won: 5, bonus: 30 }, -20],
    ['house', { bid: 0, won: 0 }, 100],
    ['publisher', { bid: 0, won: 0 }, 80],
    ['house', { bid: 0, won: 3 }, -30],
    ['publisher', { bid: 0, won: 3 }, -80],
    ['publisher', { bid: 2, won: 0 }, -20],
    ['house', { bid: 1, won: 1, stake: 20, alliances: 2 }, 80],
    ['house', { bid: 1, won: 2, stake: 20, alliances: 2 }, -30],
    ['evenStakes', { bid: 0, won: 0 }, 80],
    ['evenStakes', { bid: 3, won: 3, bonus: 30, stake: 10, alliances: 1 }, 140],
    ['evenStakes', { bid: 3, won: 2, bonus: 30 }, 55],
    ['evenStakes', { bid: 0, won: 1, bonus: 10, stake: 10, alliances: 1 }, 35],
    ['evenStakes', { bid: 3, won: 5, bonus: 30 }, 0],
    ['evenStakes', { bid: 3, won: 3, bonus: 30, allOrNothing: true }, 150],
    ['evenStakes', { bid: 3, won: 4, bonus: 30, allOrNothing: true }, 0],
    ['evenStakes', { bid: 3, won: 4, stake: 20, allOrNothing: true }, -20],
  ])('under %s rules scores %j as %i', (name, tally, points) => {
    expect(scoreOf({ size: 10, dealt: 8, bonus: 0, ...tally }, rules[name]).points).toBe(points);
  });
});

describe('the score sheet', () => {
  const loot = { options: { loot: true }, hands: [['loot'], ['B13'], ['loot']] };

  it('itemises a row, and pays each alliance to both sides', () => {
    const [row] = at({ ...loot, bids: [0, 1, 0], totals: [0, 5, 0] }).play('loot', 'B13', 'loot').state.sheet;
    expect(row.map((score) => score.forLoot)).toEqual([20, 40, 20]);
    expect(row[1]).toMatchObject({
      captured: [{ for: 'blackTop', points: 20 }],
      forBid: 20,
      forBonuses: 20,
      points: 80,
      total: 85,
    });
  });

  it('pays no alliance in which either side missed', () => {
    const forLoot = (bids) =>
      at({ ...loot, bids })
        .play('loot', 'B13', 'loot')
        .state.sheet[0].map((score) => score.forLoot);
    expect(forLoot([1, 1, 0])).toEqual([0, 20, 20]);
    expect(forLoot([0, 0, 0])).toEqual([0, 0, 0]);
  });

  it('sets the bonuses aside with a trick that the Kraken took', () => {
    const table = at({ options: { kraken: true }, hands: [['B13'], ['kraken']] }).play('B13', 'kraken');
    expect(table.state.totals).toEqual([10, 10]);
  });
});
