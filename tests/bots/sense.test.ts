import { describe, expect, test, vi } from 'vitest';
import { createFastRng } from '../../src/bots/fast-rng';
import { simulateSkullKing } from '../../src/games/skull-king/bots/simulation';
import { seatsUpTo } from '../../src/rules/lists';
import { lobo77 } from '../../src/rules/lobo-77';
import { judgeCard } from '../../src/rules/lobo-77/judge';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { BOT_LEVELS } from '../../src/rules/player';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition } from '../../src/rules/skull-king/position';
import { appraiseBySearch, decideNow } from '../../tools/search';
import { questionFor, randomTable, walkRandomGame } from './play';

vi.setConfig({ testTimeout: 120_000 });

const EXPANSION = { topNumber: 14, expansion: true };

/** The different moves that seat 0 makes over many seeds. */
function choices(level, state, id = 'skull-king') {
  const seeds = seatsUpTo({ easy: 200, normal: 1, hard: 2 }[level]);
  return [...new Set(seeds.map((seed) => JSON.stringify(decideNow(questionFor(id, state, 0, level, seed)))))].map(
    (text) => JSON.parse(text),
  );
}

/** Seat 0 has just won a trick with this Pirate, and holds `hand`. */
function withPower(pirate, hand, bid, position = {}) {
  const others = hand.length;
  const bids = [bid, 1, 0];
  const before = fromPosition({
    options: { powers: true },
    hands: [[pirate, ...hand], others, others],
    bids,
    leader: 1,
    trick: ['Y3', 'Y4'],
    ...position,
  });
  return skullKing.play(before, 0, { type: 'play', card: pirate });
}

describe.each(BOT_LEVELS)('%s', (level) => {
  test('bids about what the hand is worth', () => {
    const bids = (hand) => choices(level, fromPosition({ hands: [hand, 5, 5, 5] })).map(({ tricks }) => tricks);
    expect(Math.max(...bids(['escape', 'escape', 'G1', 'Y2', 'P2']))).toBeLessThanOrEqual(1);
    expect(Math.min(...bids(['king', 'seer', 'gambler', 'navigator', 'B13']))).toBeGreaterThanOrEqual(3);
  });

  test('does not break its own zero bid when it can duck', () => {
    const state = fromPosition({
      hands: [['Y2', 'Y12', 'escape'], 2, 2],
      bids: [0, 1, 1],
      leader: 1,
      trick: ['Y7', 'Y5'],
    });
    expect(choices(level, state)).not.toContainEqual({ type: 'play', card: 'Y12' });
  });

  test('declares the Tigress by what it needs', () => {
    const last = (bid) =>
      fromPosition({ hands: [['tigress'], 0, 0], bids: [bid, 0, 0], leader: 1, trick: ['Y7', 'Y5'] });
    expect(choices(level, last(1))).toEqual([{ type: 'play', card: 'tigress:pirate' }]);
    expect(choices(level, last(0))).toEqual([{ type: 'play', card: 'tigress:escape' }]);
  });

  test.each([
    [1, 'Y0:14'],
    [0, 'Y0:0'],
  ])('with a bid of %i declares a 0/14 as %s', (bid, card) => {
    const position = { options: EXPANSION, hands: [['Y0'], 0, 0], bids: [bid, 0, 0], leader: 1, trick: ['Y7', 'Y5'] };
    expect(choices(level, fromPosition(position))).toEqual([{ type: 'play', card }]);
  });

  test('ducks high under the Stingray', () => {
    const position = { hands: [['Y2', 'Y12'], 1, 1], bids: [0, 1, 1], leader: 1, trick: ['Y7', 'stingray'] };
    expect(choices(level, fromPosition({ options: EXPANSION, ...position }))).toEqual([{ type: 'play', card: 'Y12' }]);
  });

  test('ducks under the ghost as under anyone', () => {
    const state = fromPosition({
      options: { ghost: true },
      hands: [['Y2', 'Y12'], 1, 1],
      bids: [0, 1],
      leader: 1,
      trick: ['Y3', 'Y9'],
    });
    expect(choices(level, state)).toEqual([{ type: 'play', card: 'Y2' }]);
  });

  test('goes all-or-nothing on a sure bid only', () => {
    const options = { scoring: 'evenStakes', allOrNothing: true };
    const risks = (hand, bid) => choices(level, fromPosition({ options, hands: [hand, 2, 2], bids: [bid, 1, 1] }));
    expect(risks(['escape', 'escape'], 0)).toEqual([{ type: 'risk', allOrNothing: true }]);
    expect(risks(['escape', 'escape'], 1)).toEqual([{ type: 'risk', allOrNothing: false }]);
  });

  test('the Gambler stakes on a safe bid, and nothing on a lost one', () => {
    expect(choices(level, withPower('gambler', ['escape', 'escape'], 1))).not.toContainEqual({
      type: 'stake',
      points: 0,
    });
    expect(choices(level, withPower('gambler', ['escape', 'escape'], 0))).toEqual([{ type: 'stake', points: 0 }]);
  });

  test('the Quartermaster moves the bid to what will be won', () => {
    for (const [bid, by] of [
      [0, 1],
      [1, 0],
      [2, -1],
    ]) {
      expect(choices(level, withPower('quartermaster', ['escape'], bid))).toEqual([{ type: 'shiftBid', by }]);
    }
  });

  test('the Smuggler keeps the cards that suit the bid', () => {
    const discards = (bid) => choices(level, withPower('smuggler', ['B13'], bid, { undealt: ['king', 'escape'] }));
    expect(discards(1)).toEqual([{ type: 'discard', cards: ['B13', 'king'] }]);
    for (const { cards } of discards(2)) expect(cards).toContain('escape');
  });

  test('in Lobo 77, passes a deadly total on', () => {
    const state = loboPosition({ hands: [['5', '10', '22', '9', 'reverse'], 5, 5], total: 74 });
    expect(choices(level, state, 'lobo-77')).toEqual([{ type: 'play', card: 'reverse' }]);
  });
});

test.each(['normal', 'hard'])(
  "%s's Navigator leads a high colour that it needs, and gives the lead away otherwise",
  (level) => {
    const keepsLead = (bid) => choices(level, withPower('navigator', ['G13'], bid)).map(({ seat }) => seat === 0);
    expect(keepsLead(2)).not.toContain(false);
    expect(keepsLead(1)).not.toContain(true);
  },
);

test.each([
  [['B13', 'B12', 'B4'], 'B4'],
  [['G13', 'G12', 'G4'], 'G4'],
  [['B13', 'B12', 'G9'], 'G9'],
  [['king', 'B13', 'B9', 'B2'], 'B2'],
])('needing every trick with %j, normal does not lead the %s, whatever the others bid', (hand, weakest) => {
  for (const others of [0, 1, 2]) {
    const state = fromPosition({ hands: [hand, hand.length, hand.length], bids: [hand.length, others, 0] });
    expect(choices('normal', state)).not.toContainEqual({ type: 'play', card: weakest });
  }
});

test.each([
  [['king', 'G2', 'Y3'], 1],
  [['king', 'escape', 'escape', 'G1', 'Y1', 'P1', 'P2'], 1],
  [['mate', 'G2', 'Y3'], 1],
  [['seer', 'gambler', 'G2'], 1],
  [['king', 'seer', 'gambler', 'G2', 'Y2', 'P2', 'G3', 'Y3'], 2],
])('holding %j, easy and normal bid at least %i at any table', (hand, fewest) => {
  for (const seats of [3, 4, 6]) {
    const state = fromPosition({ options: EXPANSION, hands: [hand, ...Array(seats - 1).fill(hand.length)] });
    for (const { tricks } of [...choices('easy', state), ...choices('normal', state)]) {
      expect(tricks).toBeGreaterThanOrEqual(fewest);
    }
  }
});

test('easy does not let a trick go when it needs them all, however doubtful the rest', () => {
  const state = fromPosition({ hands: [['Y2', 'Y12'], 1, 1], bids: [2, 1, 1], leader: 1, trick: ['Y7', 'Y5'] });
  expect(choices('easy', state)).toEqual([{ type: 'play', card: 'Y12' }]);
  const onLead = fromPosition({ hands: [['B13', 'B12', 'escape'], 3, 3], bids: [2, 1, 1] });
  expect(choices('easy', onLead).length).toBeGreaterThan(1);
});

test('a bid’s chance allows for play that is better than the playouts’, if there is any to be had', () => {
  const calibrated = (cards, fails) => {
    const { view, moves, seed } = questionFor('skull-king', fromPosition({ hands: [cards, cards] }), 0);
    return simulateSkullKing(view, moves, createFastRng(seed)).calibrate({ fails: [fails, 0.5] }).fails;
  };
  expect(calibrated(1, 0.5)).toEqual([0.5, 0.5]);
  expect(calibrated(10, 0.5)).toEqual([expect.closeTo(0.38), 0.5]);
  expect([calibrated(10, 0)[0], calibrated(10, 1)[0]]).toEqual([0, 1]);
});

test('hard uses what the Seer saw', () => {
  const threats = ['king', 'mermaid', 'mermaid', 'navigator', 'smuggler', 'gambler', 'quartermaster', 'tigress'];
  const looked = withPower('seer', ['B13', 'escape'], 2, { undealt: threats });
  const { view } = questionFor('skull-king', skullKing.play(looked, 0, { type: 'doneLooking' }), 0);
  const moves = [{ type: 'play', card: 'B13' }];
  const { best } = appraiseBySearch({ game: 'skull-king', view, moves, seed: '1'.repeat(64) });
  expect(best.takesTrick).toBe(1);
});

test("hard gives up its own bid to break the leader's, when only that wins the game", () => {
  const state = fromPosition({
    options: { schedule: 'fives' },
    round: 5,
    totals: [120, 110, 0],
    hands: [['tigress'], 0, 0],
    bids: [0, 5, 0],
    won: [0, 4, 0],
    leader: 1,
    trick: ['Y7', 'Y5'],
  });
  // Ducking makes the bid, and loses 170 to 210. Taking the trick breaks both bids, and wins 110 to 100.
  expect(choices('normal', state)).toEqual([{ type: 'play', card: 'tigress:escape' }]);
  expect(choices('hard', state)).toEqual([{ type: 'play', card: 'tigress:pirate' }]);
});

test('hard bids safely when it leads the last round, and gambles when only that can win', () => {
  const bids = (totals) => {
    const state = fromPosition({
      options: { schedule: 'fives' },
      round: 5,
      totals,
      hands: [['G10', 'G13', 'Y5', 'escape', 'seer'], 5, 5],
    });
    return choices('hard', state).map(({ tricks }) => tricks);
  };
  expect(bids([170, 100, 100])).toEqual([1]);
  expect(bids([100, 160, 0])).toEqual([2]);
  // Once the game is won or lost, points decide, and the bolder bid earns more.
  expect([bids([900, 100, 100]), bids([0, 900, 0])]).toEqual([[2], [2]]);
});

test('easy never loses a Lobo life while it holds a safe card, yet does not always play as normal does', () => {
  let differences = 0;
  for (let number = 0; number < 20; number++) {
    walkRandomGame(randomTable('lobo-77', number), (state, seat, move, step) => {
      if (move.type !== 'play') return;
      const isSafe = ({ card }) => judgeCard(state.total, card, undefined, state.options).loss === null;
      const [easy, normal] = ['easy', 'normal'].map((level) =>
        decideNow(questionFor('lobo-77', state, seat, level, step)),
      );
      expect(isSafe(easy)).toBe(lobo77.moves(state, seat).some(isSafe));
      if (easy.card !== normal.card) differences++;
    });
  }
  expect(differences).toBeGreaterThan(200);
});

test('among equal targets, the Enforcer’s does not always sit in the first seat', () => {
  const position = { options: { ...EXPANSION, powers: true }, bids: [1, 1, 1], leader: 2, trick: ['Y3', 'Y4'] };
  const before = fromPosition({ ...position, hands: [2, ['enforcer', 'G1', 'G2'], 2] });
  const state = skullKing.play(before, 1, { type: 'play', card: 'enforcer' });
  expect(decideNow(questionFor('skull-king', state, 1))).toEqual({ type: 'force', seat: 2 });
});

describe.each(['normal', 'hard'])('%s, with the expansion,', (level) => {
  test('has the Plank leave the trick to the seat that does not want it', () => {
    const victim = (bids) =>
      choices(
        level,
        fromPosition({ options: EXPANSION, round: 10, hands: [0, 0, 0], bids, trick: ['plank', 'seer', 'gambler'] }),
      );
    expect(victim([0, 1, 0])).toEqual([{ type: 'walk', place: 1 }]);
    expect(victim([0, 0, 1])).toEqual([{ type: 'walk', place: 2 }]);
  });

  test('takes the Locker’s bonus, and keeps its Escape', () => {
    const position = { hands: [['locker', 'escape'], 1, 1], bids: [0, 1, 1], leader: 1, trick: ['Y7', 'stingray'] };
    expect(choices(level, fromPosition({ options: EXPANSION, ...position }))).toEqual([
      { type: 'play', card: 'locker' },
    ]);
  });
});
