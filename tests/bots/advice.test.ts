import { describe, expect, test, vi } from 'vitest';
import { advise } from '../../src/bots/advice';
import { decideByHeuristic } from '../../src/bots/decide';
import { review } from '../../src/bots/review';
import { games } from '../../src/rules/games';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { deriveSeed } from '../../src/rules/random';
import { RULES_VERSION, replay } from '../../src/rules/record';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition } from '../../src/rules/skull-king/position';
import { stepsFor } from '../../src/rules/steps';
import { answer } from '../../tools/search';
import { playGame, questionFor } from './play';

vi.setConfig({ testTimeout: 120_000 });

const think = async (kind, inquiry) => structuredClone(answer({ id: 0, kind, inquiry }, () => 0).answer);
const noWorker = async () => null;

function hint(id, state, thinker = think) {
  return advise(id, games[id].view(state, 0), games[id].moves(state, 0), thinker);
}

function lastToPlay(hand, bid, position = {}) {
  const others = hand.length - 1;
  return fromPosition({
    hands: [hand, others, others],
    bids: [bid, 1, 1],
    leader: 1,
    trick: ['Y7', 'Y5'],
    ...position,
  });
}

describe.each([
  ['by search', think],
  ['without a worker', noWorker],
])('a hint %s', (_, thinker) => {
  test.each([
    ['Y12', { type: 'takeTrick', need: 1, chance: 1 }, lastToPlay(['Y2', 'Y12'], 1)],
    ['Y2', { type: 'duck' }, lastToPlay(['Y2', 'Y12'], 0)],
    ['B12', { type: 'shedDanger' }, lastToPlay(['B12', 'G2'], 0, { trick: ['Y7', 'seer'] })],
    ['mermaid', { type: 'takeBonus', points: 40 }, lastToPlay(['mermaid', 'escape'], 1, { trick: ['Y7', 'king'] })],
    ['G2', { type: 'waitForBetter', need: 1 }, lastToPlay(['seer', 'G2'], 1, { trick: ['Y7', 'king'] })],
    ['Y2', { type: 'onlyMove' }, lastToPlay(['Y2', 'G12'], 1)],
  ])('plays %s because of %j', async (card, reason, state) => {
    const advice = await hint('skull-king', state, thinker);
    const { asides } = advice.reason;
    expect(advice).toEqual({ move: { type: 'play', card }, reason: { ...reason, asides }, chances: null });
  });

  test('gives the chance of making each bid', async () => {
    const state = fromPosition({ hands: [['escape', 'escape', 'G1'], 3, 3, 3] });
    const { move, reason, chances } = await hint('skull-king', state, thinker);
    expect(move).toEqual({ type: 'bid', tricks: 0 });
    expect(reason).toEqual({ type: 'likeliestBid', bid: 0, chance: chances[0], asides: reason.asides });
    expect(chances).toHaveLength(4);
    expect(chances[0]).toBeGreaterThan(0.8);
    expect(chances[3]).toBeLessThan(0.05);
  });

  test('names the only safe Lobo card, and works a sum out', async () => {
    const state = loboPosition({ hands: [['4', '5', '9', '10', '22'], 5, 5], total: 72 });
    const { move, reason } = await hint('lobo-77', state, thinker);
    expect([move.card, reason.type]).toEqual(['4', 'onlySafeCard']);
    const sum = await hint('lobo-77', lobo77.play(state, 0, move), thinker);
    expect(sum.reason).toEqual({ type: 'sum', before: 72, amount: 4, total: 76 });
  });
});

test('a hint says whose bid it breaks, and is the same when asked twice', async () => {
  const position = { options: { schedule: 'fives' }, round: 5, totals: [120, 110, 0], bids: [0, 5, 0], won: [0, 4, 0] };
  expect((await hint('skull-king', lastToPlay(['tigress'], 0, position))).reason).toEqual({
    type: 'breakBid',
    seat: 1,
  });
  const bidding = fromPosition({ hands: [4, 4, 4] });
  expect(await hint('skull-king', bidding)).toEqual(await hint('skull-king', bidding));
});

test('a game that is won or lost is hinted and reviewed by its points', async () => {
  for (const totals of [
    [900, 0, 0],
    [0, 900, 0],
  ]) {
    const lastRound = { options: { schedule: 'fives' }, round: 5, totals };
    const bidding = fromPosition({ ...lastRound, hands: [['G10', 'G13', 'Y5', 'escape', 'seer'], 5, 5] });
    expect((await hint('skull-king', bidding)).reason).toMatchObject({ type: 'bestPayingBid', bid: 2 });
    const blunder = recordOf('skull-king', lastToPlay(['tigress'], 1, lastRound), {
      type: 'play',
      card: 'tigress:escape',
    });
    expect(await reviewed(blunder)).toMatchObject([{ cost: { amount: 30, unit: 'points' } }]);
  }
});

function recordOf(game, state, ...moves) {
  const leg = { type: 'staged', state, moves: moves.map((move) => ({ seat: 0, move })) };
  return { version: RULES_VERSION, game, options: state.options, seats: state.seats, legs: [leg] };
}

const reviewed = (record, seat = 0, thinker = think) => review(record, seat, () => {}, { think: thinker });

describe('a review', () => {
  const blunder = recordOf('skull-king', lastToPlay(['tigress'], 1), { type: 'play', card: 'tigress:escape' });

  test.each([think, noWorker])('prices a blunder in points, with the better move', async (thinker) => {
    const [mistake, ...rest] = await reviewed(blunder, 0, thinker);
    expect(rest).toEqual([]);
    expect(mistake).toMatchObject({
      at: { leg: 0, index: 0 },
      made: { card: 'tigress:escape' },
      better: { card: 'tigress:pirate' },
      reason: { type: 'takeTrick' },
      cost: { unit: 'points' },
    });
    expect(Math.abs(mistake.cost.amount - 30)).toBeLessThan(thinker === think ? 0.001 : 10);
  });

  test("reads a lost host's leg from the seat's own steps", async () => {
    const steps = replay(blunder).legs[0].flatMap((transition) => stepsFor(skullKing, transition, 0));
    const witnessed = { ...blunder, legs: [{ type: 'witnessed', seat: 0, steps }] };
    expect(await reviewed(witnessed)).toEqual(await reviewed(blunder));
    expect(await reviewed(witnessed, 1)).toEqual([]);
  });

  test('does not blame bad luck', async () => {
    const state = fromPosition({ hands: [['king'], ['mermaid'], ['G1']] });
    expect(await reviewed(recordOf('skull-king', state, { type: 'bid', tricks: 1 }))).toEqual([]);
  });

  test('counts a wrong call as a life', async () => {
    const state = loboPosition({ hands: [['4', '5', '9', '10', '22'], 5, 5], total: 72 });
    const record = recordOf('lobo-77', state, { type: 'play', card: '4' }, { type: 'call', total: 75 });
    expect(await reviewed(record)).toMatchObject([{ better: { total: 76 }, cost: { amount: 1, unit: 'lives' } }]);
  });

  test('finds the three costliest moves of a careless game, where they stand in the record', async () => {
    const table = {
      id: 'skull-king',
      options: { ...skullKing.presets.house, schedule: '1-5' },
      seats: 3,
      seed: deriveSeed(1),
    };
    const record = playGame(table, (state, seat) =>
      seat === 0 ? skullKing.moves(state, 0).at(-1) : decideByHeuristic(questionFor('skull-king', state, seat)),
    );
    const shares = [];
    const mistakes = await review(record, 0, (share) => shares.push(share), { think });
    const costs = mistakes.map(({ cost }) => cost.amount);
    expect(costs).toHaveLength(3);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    expect([shares[0], shares.at(-1), shares.toSorted()]).toEqual([0, 1, shares]);
    for (const { at, made, better, view } of mistakes) {
      const { state } = replay(record).legs[at.leg][at.index];
      expect(record.legs[at.leg].moves[at.index]).toEqual({ seat: 0, move: made });
      expect(skullKing.view(state, 0)).toEqual(view);
      expect(skullKing.check(state, 0, better)).toBeNull();
    }
  });

  test('can be cancelled, and names the fault of a record that does not replay', async () => {
    await expect(review(blunder, 0, () => {}, { think, signal: AbortSignal.abort() })).rejects.toThrow(/abort/);
    const illegal = recordOf('skull-king', lastToPlay(['tigress'], 1), { type: 'play', card: 'king' });
    await expect(reviewed(illegal)).rejects.toThrow(/illegalMove/);
  });
});
