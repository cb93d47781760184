import { describe, expect, test } from 'vitest';
import * as lobo from '../../src/games/lobo-77/voyage/goals';
import * as king from '../../src/games/skull-king/voyage/goals';

// The player has seat 1, so that a goal which reads seat 0 fails.
const seat = 1;

describe('Skull King', () => {
  const round = (bid, won, more = {}) => ({ bid, won, forBonuses: 0, forLoot: 0, allOrNothing: false, ...more });
  const RIVAL = round(2, 2, { forBonuses: 90, forLoot: 20, allOrNothing: true });
  const sheetOf = (rounds) => ({ seat, view: { sheet: rounds.map((own) => [RIVAL, own]) }, events: [] });
  const risked = { allOrNothing: true };

  test.each([
    ['makeBids', king.makeBids(2), [round(0, 0), round(1, 1)], [round(1, 1), round(1, 2)]],
    ['makeZero', king.makeZero, [round(1, 0), round(0, 0)], [round(1, 0), round(0, 1), round(1, 1)]],
    ['makeBidOf', king.makeBidOf(2), [round(3, 3)], [round(1, 1), round(2, 3)]],
    ['stayClose', king.stayClose, [round(1, 0), round(1, 2)], [round(1, 1), round(3, 1)]],
    [
      'earnBonuses',
      king.earnBonuses(30),
      [round(1, 1, { forBonuses: 10 }), round(1, 1, { forBonuses: 20 })],
      [round(1, 1, { forBonuses: 20, forLoot: 20 })],
    ],
    ['shareLoot', king.shareLoot, [round(0, 0, { forLoot: 20 })], [round(1, 1, { forBonuses: 20 })]],
    [
      'winAllOrNothing',
      king.winAllOrNothing(2),
      [round(0, 0, risked), round(1, 1, risked)],
      [round(0, 0, risked), round(1, 2, risked), round(1, 1)],
    ],
  ])('%s', (_name, goal, met, missed) => {
    expect([met, missed].map((rounds) => goal.isMet(sheetOf(rounds)))).toEqual([true, false]);
  });

  test('a power counts in its own round, if that round’s bid is made', () => {
    const played = (powerAt, own) => [
      { type: 'dealt' },
      { type: 'powerGained', seat: powerAt },
      { type: 'scored', scores: [RIVAL, own] },
    ];
    const isMet = (...rounds) => king.usePower.isMet({ seat, events: rounds.flat() });
    expect(isMet(played(1, round(1, 1)))).toBe(true);
    expect(isMet(played(1, round(1, 2)), played(0, round(1, 1)))).toBe(false);
  });
});

describe('Lobo 77', () => {
  const played = (seat, card = '5') => ({ type: 'played', seat, card });
  const lost = (seat, why) => ({ type: 'lifeLost', seat, why });
  const counted = (seat, card, before, total, call = total) => ({ type: 'counted', seat, card, before, total, call });
  const dealt = { type: 'dealt' };
  const bust = (by, at) => [dealt, played(by), played(at), lost(at, 'bust')];

  test.each([
    ['avoidElevens', lobo.avoidElevens, [lost(1, 'bust'), lost(0, 'elevens')], [lost(1, 'elevens')]],
    ['avoidElevens, standing', lobo.avoidElevens, [], [lost(1, 'standing')]],
    ['keepWits, calls', lobo.keepWits, [counted(0, '5', 1, 6, 7)], [counted(1, '5', 1, 6, null)]],
    ['keepWits, draws', lobo.keepWits, [{ type: 'drawForgotten', seat: 0 }], [{ type: 'drawForgotten', seat }]],
    [
      'saveMinusTen',
      lobo.saveMinusTen(67),
      [counted(1, '-10', 67, 57)],
      [counted(1, '-10', 66, 56), counted(0, '-10', 70, 60), counted(1, '0', 70, 70)],
    ],
    ['reach', lobo.reach(76), [counted(1, '6', 70, 76)], [counted(0, '6', 70, 76), counted(1, '0', 76, 76)]],
    [
      'causeBusts',
      lobo.causeBusts(2),
      [...bust(1, 2), ...bust(1, 0)],
      [...bust(1, 2), ...bust(0, 2), ...bust(0, 1), dealt, played(1), dealt, played(2), lost(2, 'bust')],
    ],
    [
      'bustByDouble',
      lobo.bustByDouble,
      [played(1, 'x2'), played(2), played(2), lost(2, 'bust')],
      [played(1, 'x2'), played(2), played(2), played(0), lost(0, 'bust'), ...bust(1, 2)],
    ],
  ])('%s', (_name, goal, met, missed) => {
    expect([met, missed].map((events) => goal.isMet({ seat, events }))).toEqual([true, false]);
  });

  test('the last life is no token', () => {
    const withLives = (lives) => lobo.keepTokens(2).isMet({ seat, view: { players: [{ lives: 4 }, { lives }] } });
    expect([3, 2].map(withLives)).toEqual([true, false]);
  });
});
