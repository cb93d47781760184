import { describe, expect, test } from 'vitest';
import { presets } from '../../src/rules/skull-king/options';
import { undone } from '../../src/scorepad/actions';
import { obstacleToRules } from '../../src/scorepad/new-rules';
import { holdsTogether } from '../../src/scorepad/pad';
import { blanksOf, dealerOf, dealOf, leaderOf, tallyOf, tilesOf } from '../../src/scorepad/tally';
import { resultOf } from '../../src/ui/scorepad/result';
import { done, mark, NOON, numbers, round, start } from './pads';

const totalsOf = ({ pad }) => tallyOf(pad).totals;
const rules = (options) => ({ type: 'rules', options: { ...presets.house, ...options } });
const sitOut = (...away) => ({ type: 'sitOut', away });

describe('a change of rules', () => {
  test('scores the earlier rounds again, and can be undone', () => {
    const house = done(start(2), round([1, 0], [1, 0]), round([0, 2], [1, 1]));
    const publisher = done(house, rules(presets.publisher));
    expect([totalsOf(house), totalsOf(publisher)]).toEqual([
      [10, 0],
      [0, 0],
    ]);
    expect(undone(publisher, NOON)).toEqual(house);
  });

  test('brings in a forgotten monster in the middle of a round', () => {
    const short = done(start(2), round([1, 0], [0, 0]));
    const voided = done(short, rules({ kraken: true }), round([], [], { type: 'void', tricks: 1 }));
    expect([short.pad.rounds.length, totalsOf(voided)]).toEqual([0, [-10, 10]]);
  });

  const options = { schedule: 'fives', kraken: true, loot: true };
  const played = done(start(2, options), round([2, 2], [2, 2], { type: 'void', tricks: 1 }), mark(0, 'loot', 1));
  test.each([
    [{ schedule: '1-10' }, 'Round 1 had 5 cards each, but these rules deal 1.'],
    [{ ghost: true, loot: false }, 'These rules differ from round 1 in whether there is a ghost hand.'],
    [{ kraken: false }, 'Round 1 has more tricks that nobody won than these rules allow.'],
    [{ loot: false }, 'These rules have no “Ben’s Loot”. Take it out of round 2 first.'],
  ])('is refused where a round could not have gone so: %j', (change, cause) => {
    const action = rules({ ...options, ...change });
    expect(obstacleToRules(played.pad, action.options)).toBe(cause);
    expect(done(played, action)).toBe(played);
  });

  test('is refused where the new deck is too small for the bonuses', () => {
    const large = { schedule: 'fives', topNumber: 14, expansion: true };
    const { pad } = done(start(8, large), Array(7).fill(mark(0, 'pirate')));
    expect(obstacleToRules(pad, { ...pad.options, expansion: false })).toBe(
      'Round 1 does not fit these rules. The deck has only 6 Pirates, counting the Tigress.',
    );
  });
});

describe('a player who sits out', () => {
  const first = done(start(4, { firstLead: 'rotates', loot: true }), round([1, 0, 0, 0], [1, 0, 0, 0]));
  const without = done(first, sitOut(1));

  test('is not asked, does not lead and is nobody’s ally', () => {
    const { pad } = without;
    expect(blanksOf(pad).map(({ seat }) => seat)).toEqual([0, 2, 3, 0, 2, 3]);
    expect([dealerOf(pad, 1), leaderOf(pad, 1)]).toEqual([0, 2]);
    expect(tilesOf(pad, 0).flatMap(({ kind, value }) => (kind === 'loot' ? [value] : []))).toEqual([2, 3]);
  });

  test('keeps their total until they come back', () => {
    const second = done(without, round([0, 0, 1, 1], [0, 0, 1, 1], mark(2, 'loot', 3)));
    expect([totalsOf(second), second.pad.next.away, holdsTogether(second.pad)]).toEqual([[40, 10, 50, 50], [1], true]);
    expect(totalsOf(done(second, sitOut(), round([0, 3, 0, 0], [0, 3, 0, 0])))).toEqual([70, 70, 80, 80]);
  });

  test('gets no award for the rounds without a trick, and the others’ awards stay theirs', () => {
    const swept = (cards) => round([0, 0, 0, cards], [0, 0, 0, cards]);
    const { pad } = done(start(4, { schedule: 'fives' }), sitOut(0), swept(5), swept(5), swept(5), { type: 'stop' });
    const { awards } = resultOf(pad, tallyOf(pad));
    expect(awards.map(({ id, seat }) => `${id} ${seat}`)).toEqual(['tricks 3', 'haul 3']);
    expect(awards[1].fact).toBe('Scored 100 points in round 3');
  });

  test('takes only their own part out of a round that has begun', () => {
    const { next } = done(first, numbers([1, 1, 0], [1, 1]), mark(0, 'loot', 1), mark(0, 'blackTop'), sitOut(1)).pad;
    expect(next).toMatchObject({ bids: [1, null, 0, null], won: [1, null, null, null], marks: [{ kind: 'blackTop' }] });
  });

  test('lifts the cap on the deal, which starts the round afresh', () => {
    const { pad } = done(start(7, { schedule: 'tens' }), numbers([9], []), sitOut(6));
    expect([dealOf(pad, 0).cards, pad.next.bids[0]]).toEqual([10, null]);
  });

  test('leaves at least two at the table', () => expect(done(first, sitOut(0, 1, 2))).toBe(first));
});
