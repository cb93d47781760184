import { describe, expect, it } from 'vitest';
import { bonusPoints } from '../../../src/rules/skull-king/bonuses';
import { leadSuit, playable } from '../../../src/rules/skull-king/follow';
import { presets } from '../../../src/rules/skull-king/options';
import { judgeTrick } from '../../../src/rules/skull-king/trick';

const words = (text) => text.split(' ').filter(Boolean);
const trickOf = (text) => words(text).map((card, seat) => ({ seat, card }));
const judge = (text, preset = 'house') => judgeTrick(trickOf(text), presets[preset], words(text).length);

describe('the lead suit', () => {
  it.each([
    ['', 'open'],
    ['escape loot tigress:escape', 'open'],
    ['escape Y3', 'yellow'],
    ['loot B3 Y4', 'black'],
    ['Y3 king G4', 'yellow'],
    ['Y3 whale', 'yellow'],
    ...['seer', 'tigress:pirate', 'mermaid', 'king', 'kraken', 'whale'].map((card) => [`escape ${card} Y3`, 'none']),
  ])('of "%s" is %s', (trick, suit) => {
    expect(leadSuit(trickOf(trick), presets.house)).toBe(suit);
  });
});

describe('what may be played', () => {
  it.each([
    ['the suit or a special, and black is no exception', 'Y3', 'B9 king Y2 loot G1', 'king Y2 loot'],
    ['black must be followed too', 'B3', 'B1 Y13', 'B1'],
    ['anything, without the suit', 'Y3', 'B9 G1', 'B9 G1'],
    ['the suit still, after a monster', 'Y3 kraken', 'Y1 G1', 'Y1'],
    ['anything, while the suit is open', 'escape', 'Y1 G1', 'Y1 G1'],
    ['anything, in a trick with no suit', 'mermaid Y3', 'Y1 G1', 'Y1 G1'],
  ])('%s', (_, trick, hand, allowed) => {
    expect(playable({ hand: words(hand), trick: trickOf(trick), options: presets.house })).toEqual(words(allowed));
  });
});

describe('a trick', () => {
  it.each([
    ['king seer mermaid mermaid', 2, 'mermaidTakesKing', 40],
    ['seer B13 king tigress:pirate', 2, 'king', 80],
    ['king tigress:escape', 0, 'king', 0],
    ['mermaid tigress:pirate seer mermaid', 1, 'pirate', 40],
    ['B13 mermaid mermaid', 1, 'mermaid', 20],
    ['Y13 B1 G13 P13', 1, 'black', 30],
    ['escape Y2 G12 Y1', 1, 'suit', 0],
    ['Y13 Y2', 0, 'suit', 10],
    ['tigress:escape loot escape', 0, 'firstEscape', 0],
    ['loot escape', 0, 'firstEscape', 0],
    ['G9 king whale B9 mermaid', 0, 'whale', 0],
    ['seer G13 king whale B13', 1, 'whale', 30],
    ['kraken Y2 whale', 1, 'whale', 0],
  ])('"%s" goes to seat %i by %s, with a bonus of %i', (trick, winner, why, bonus) => {
    const outcome = judge(trick);
    expect(outcome).toMatchObject({ winner, leads: winner, why });
    expect(bonusPoints(outcome.bonuses)).toBe(bonus);
  });

  it.each([
    ['Y13 kraken Y2', 'house', 'kraken', 2],
    ['Y2 Y13 kraken', 'house', 'kraken', 0],
    ['kraken Y2 G9 Y3', 'publisher', 'kraken', 3],
    ['whale G13 seer kraken', 'publisher', 'kraken', 2],
    ['kraken escape loot', 'publisher', 'kraken', 1],
    ['whale kraken', 'publisher', 'kraken', 0],
    ['king whale escape', 'house', 'whaleNoNumber', 1],
  ])('"%s" under %s rules goes to nobody by %s, and seat %i leads', (trick, preset, why, leads) => {
    expect(judge(trick, preset)).toEqual({
      winner: null,
      leads,
      why,
      bonuses: [],
      allies: [],
      walks: null,
      locker: null,
    });
  });

  it.each([
    ['loot Y2 loot', [0, 2]],
    ['loot escape', []],
    ['loot loot', [1]],
    ['loot Y2 whale', []],
  ])('"%s" allies the winner with %j', (trick, allies) => {
    expect(judge(trick).allies).toEqual(allies);
  });

  it('names seats, not positions, and can be judged before its end', () => {
    const soFar = [{ seat: 2, card: 'Y3' }];
    expect(judgeTrick(soFar, presets.house, 4)).toMatchObject({ winner: 2, why: 'suit' });
    expect(judgeTrick([...soFar, { seat: 3, card: 'kraken' }], presets.house, 4)).toMatchObject({
      winner: null,
      leads: 0,
    });
  });
});
