import { describe, expect, test } from 'vitest';
import { presets } from '../../src/rules/skull-king/options';
import { refusalOf, undone } from '../../src/scorepad/actions';
import { holdsTogether } from '../../src/scorepad/pad';
import {
  blanksOf,
  dealerOf,
  dealOf,
  faultsOf,
  leaderOf,
  rulesOf,
  standingsOf,
  tallyOf,
  tilesOf,
} from '../../src/scorepad/tally';
import { resultOf } from '../../src/ui/scorepad/result';
import { done, mark, NOON, numbers, round, SCORE, start } from './pads';

const FIVES = { schedule: 'fives' };
const EVERYTHING = { ...FIVES, topNumber: 14, expansion: true, loot: true, kraken: true, powers: true };
const totalsOf = ({ pad }) => tallyOf(pad).totals;
const join = (name, seat) => ({ type: 'join', name, avatar: 'cat', after: seat });

describe('tricks that cannot add up', () => {
  test('are not scored, and the message has the figures', () => {
    const open = done(start(3, FIVES), round([1, 1, 1], [1, 1, 2]));
    expect(open.pad.rounds).toEqual([]);
    expect(faultsOf(open.pad)).toEqual(['The tricks won add up to 4, but this round has 5 tricks.']);
  });

  test('are pointed out as soon as there are too many', () => {
    expect(faultsOf(done(start(3, FIVES), numbers([1, 1, 1], [3])).pad)).toEqual([]);
    expect(faultsOf(done(start(3, FIVES), numbers([1, 1, 1], [3, 3])).pad)).toHaveLength(1);
  });

  test('may be short by one for each monster in the deck', () => {
    const voided = (options, tricks) =>
      done(start(3, { ...FIVES, ...options }), round([1, 1, 1], [1, 1, 3 - tricks], { type: 'void', tricks })).pad
        .rounds.length;
    expect([voided({}, 1), voided({ kraken: true }, 1), voided({ kraken: true }, 2)]).toEqual([0, 1, 0]);
    expect(voided({ kraken: true, whale: true }, 2)).toBe(1);
  });
});

test.each([
  [[mark(1, 'blackTop'), mark(0, 'blackTop')], 'only one Black 14, and Ben has captured it'],
  [[mark(0, 'mermaid'), mark(0, 'mermaid'), mark(1, 'mermaid')], 'only 2 Mermaids'],
  [[mark(0, 'pirate'), mark(1, 'pirate')], 'only one Skull King, and Ann has used it'],
  [[mark(0, 'pirate'), mark(1, 'king')], 'cannot capture Pirates and also be captured'],
  [[mark(0, 'mermaid'), mark(0, 'mermaid'), mark(1, 'king')], 'The Mermaid who captured'],
  [Array(5).fill(mark(0, 'pirate')), 'room for only 4 other cards'],
  [Array(5).fill(mark(0, 'secondSeven')), 'only 4 of the 7s'],
  [Array(3).fill(mark(3, 'monster')), 'only 2 monsters'],
  [[mark(0, 'loot', 1), mark(0, 'loot', 2), mark(1, 'loot', 0)], 'only 2 Loot cards'],
  [[mark(3, 'greenTop')], 'Di won no trick'],
  [[mark(3, 'stake', 10)], 'Di won no trick'],
  [[mark(2, 'pirate'), mark(2, 'mermaid')], 'take at least 2 tricks, but Cy won 1'],
  [[mark(0, 'stake', 10), mark(1, 'stake', 20)], 'only one Gambler, and Ann has used it'],
  [[mark(1, 'shift', -1)], 'cannot move Ben’s bid to −1'],
])('a bonus that the deck cannot hold is refused with its cause: %#', (marks, cause) => {
  const open = done(start(4, EVERYTHING), numbers([2, 0, 1, 0], [2, 2, 1, 0]), marks.slice(0, -1));
  expect(open.pad.next.marks).toHaveLength(marks.length - 1);
  expect(refusalOf(open.pad, marks.at(-1).mark)).toContain(cause);
  expect(done(open, marks.at(-1))).toBe(open);
});

test('a bonus that was tapped first is questioned once the tricks are known', () => {
  const open = done(start(2), mark(1, 'blackTop'), round([1, 0], [1, 0]));
  expect([open.pad.rounds, faultsOf(open.pad)]).toEqual([[], [expect.stringContaining('Ben won no trick')]]);
});

test('only what pays under the options is offered, at the rules’ figures', () => {
  const offered = (options) => tilesOf(start(4, options).pad, 0).map(({ kind, note }) => `${kind} ${note}`);
  expect(offered({}).join()).toBe(
    'greenTop +10,yellowTop +10,purpleTop +10,blackTop +20,pirate +30,mermaid +20,king +40',
  );
  expect(offered(presets.schmidt)).toEqual(['pirate +30', 'fleeingTigress +30', 'king +50']);
  expect(offered(EVERYTHING)).toEqual(
    expect.arrayContaining(['secondSeven −5', 'secondEight +5', 'mate +30', 'monster +20']),
  );
});

test('a second stake takes the place of the first', () => {
  const { pad } = done(start(3, EVERYTHING), mark(0, 'stake', 10), mark(0, 'stake', 20));
  expect(pad.next.marks).toEqual([{ seat: 0, kind: 'stake', value: 20 }]);
});

describe('who leads', () => {
  test('goes round the table, from whoever was last named', () => {
    const first = done(start(3, { firstLead: 'rotates' }, { leader: 2 }), round([0, 0, 1], [0, 0, 1]));
    expect([leaderOf(first.pad, 1), dealerOf(first.pad, 1)]).toEqual([0, 2]);
    expect(leaderOf(done(first, { type: 'lead', seat: 1 }, round([1, 1, 0], [1, 1, 0])).pad, 2)).toBe(2);
  });

  test('after the last trick is known only if one player won them all', () => {
    const first = done(start(3), round([0, 0, 1], [0, 1, 0]));
    expect(leaderOf(first.pad, 1)).toBe(1);
    expect(leaderOf(done(first, round([1, 1, 0], [1, 1, 0])).pad, 2)).toBeNull();
  });
});

describe('a correction', () => {
  const twoRounds = done(start(2), round([1, 0], [1, 0]), round([1, 1], [1, 1]), numbers([3], []));

  test('changes every later total once it adds up, and leaves the round in progress alone', () => {
    const half = done(twoRounds, { type: 'correct', at: 0 }, numbers([], [0]), SCORE);
    expect(totalsOf(half)).toEqual([40, 30]);
    const whole = done(half, round([], [0, 1]));
    expect([totalsOf(whole), whole.pad.next.bids, whole.pad.correction]).toEqual([[10, 10], [3, null], null]);
  });

  test('can be dropped', () => {
    expect(done(twoRounds, { type: 'correct', at: 0 }, numbers([0], []), { type: 'dropCorrection' }).pad).toEqual(
      twoRounds.pad,
    );
  });

  test('can make a tie-break needless, or call for one', () => {
    const tied = done(start(3, { schedule: 'single', tie: 'extraRound' }), round([0, 0, 0], [0, 0, 1]));
    const broken = done(tied, round([1, 0, 0], [1, 0, 0]));
    const settled = done(broken, { type: 'correct', at: 0 }, round([1], []));
    expect([tied, broken, settled].map(({ pad }) => tallyOf(pad).isOver)).toEqual([false, true, true]);
    expect([totalsOf(settled), settled.pad.rounds.length]).toEqual([[-10, 10, -10], 2]);
    expect(totalsOf(done(settled, { type: 'correct', at: 0 }, round([0], [])))).toEqual(totalsOf(broken));
  });
});

describe('a latecomer', () => {
  const first = done(start(3, { firstLead: 'rotates' }), round([1, 0, 1], [1, 0, 0]));

  test('starts level with last place, and sits and leads where they were put', () => {
    const joined = done(first, join('ann', 0));
    expect(blanksOf(joined.pad).map(({ seat }) => seat)).toEqual([0, 3, 1, 2, 0, 3, 1, 2]);
    expect([joined.pad.players[3].name, leaderOf(joined.pad, 1)]).toEqual(['ann 2', 3]);
    const { pad } = done(joined, round([0, 0, 0, 2], [0, 0, 0, 2]), { type: 'stop' });
    expect(standingsOf(tallyOf(pad)).history).toEqual([
      [20, 10, -10, -10],
      [40, 30, 10, 30],
    ]);
    expect(resultOf(pad, tallyOf(pad)).players).toHaveLength(4);
  });

  test('waits for the next round if this one has begun', () => {
    const { pad } = done(first, numbers([1], []), join('Di', 2), round([1, 1, 0], [1, 1, 0]));
    expect([pad.rounds[1].bids.length, pad.next.bids.length, holdsTogether(pad)]).toEqual([3, 4, true]);
  });

  test('caps the deal from then on, and not before', () => {
    const { pad } = done(
      start(6, { schedule: 'tens' }),
      round([0, 0, 0, 0, 0, 0], [10, 0, 0, 0, 0, 0]),
      join('Gus', 0),
    );
    expect([dealOf(pad, 0).cards, dealOf(pad, 1).cards]).toEqual([10, 9]);
  });

  test('takes the ghost’s place', () => {
    const { pad } = done(
      start(2, { ghost: true }),
      round([0, 0], [0, 0, 1]),
      join('Cy', 1),
      round([0, 0, 2], [0, 0, 2]),
    );
    expect([dealOf(pad, 0).ghost.name, dealOf(pad, 1).ghost, tallyOf(pad).totals]).toEqual([
      'Ghost',
      null,
      [30, 30, 50],
    ]);
  });

  test('finds no ninth seat', () => expect(done(start(8), join('Ivy', 0)).undo).toEqual([]));
});

test('everything can be undone, one step at a time', () => {
  const actions = [
    ...round([1, 0], [1, 0], mark(0, 'blackTop'), mark(0, 'greenTop'), { ...mark(0, 'greenTop'), type: 'unmark' }),
    join('Cy', 0),
    { type: 'rename', names: ['Anna', '', 'Cy'] },
    { type: 'lead', seat: 2 },
    { type: 'correct', at: 0 },
    ...round([0], []),
    { type: 'stop' },
    { type: 'resume' },
  ];
  const steps = [start(2)];
  for (const action of actions) steps.push(done(steps.at(-1), action));
  expect(steps.at(-1).undo).toHaveLength(actions.length);
  expect(steps.slice(1).map((open) => undone(open, NOON))).toEqual(steps.slice(0, -1));
});

test('a finished game takes no more rounds', () => {
  const over = done(start(2, { schedule: 'single' }), round([1, 0], [1, 0]));
  expect(done(over, round([1, 0], [1, 0])).pad.rounds).toHaveLength(1);
});

test('a trick’s verdict is in the game’s own words', () => {
  const { judge } = rulesOf({ game: 'skull-king' }).trick;
  expect(judge(presets.house, ['G13', 'king', 'gambler', 'mermaid'], {}).lines).toEqual([
    'Player 4 wins with Mermaid: a Mermaid takes the Skull King.',
    'Bonus with an exact bid: +50 (Top number +10, Skull King captured +40).',
  ]);
  expect(judge({ ...presets.house, kraken: true }, ['G3', 'B1', 'kraken'], {}).lines).toEqual([
    'The Kraken sinks the trick: nobody wins.',
    'Player 1 leads.',
  ]);
});
