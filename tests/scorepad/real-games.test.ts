import { expect, test } from 'vitest';
import { partOf } from '../../src/games';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed } from '../../src/rules/random';
import { bonusesOf } from '../../src/rules/skull-king/bonuses';
import { suitOf } from '../../src/rules/skull-king/cards';
import { presets } from '../../src/rules/skull-king/options';
import { winningPlay } from '../../src/rules/skull-king/trick';
import { refusalOf } from '../../src/scorepad/actions';
import { holdsTogether } from '../../src/scorepad/pad';
import { blanksOf, dealOf, faultsOf, leaderOf, rulesOf, standingsOf, tallyOf } from '../../src/scorepad/tally';
import { randomOptions } from '../../tools/random-options';
import { playRandomGame } from '../rules/random-play';
import { done, mark, SCORE, start } from './pads';

const RANDOM_TABLES = 70;

const tables = [
  ...Object.values(presets).map((options) => ({ seats: 4, options })),
  ...seatsUpTo(RANDOM_TABLES).map((draw) => {
    // Two seats come up most, since only they can have the ghost.
    const seats = [2, 2, 2, 3, 4, 5, 6, 7, 8][draw % 9];
    return { seats, options: randomOptions('skull-king', seats, createRng(deriveSeed('scorepad', draw))) };
  }),
  // Random play seldom ties, but over one card it often does.
  ...[3, 4, 5].map((seats) => ({ seats, options: { ...presets.publisher, schedule: 'single' } })),
];
const played = tables.map(({ seats, options }, at) => playRandomGame('skull-king', options, seats, `scorepad ${at}`));

/** What the players saw on the table, as the tiles that they would tap. */
function marksOf({ seats, options, tricks, stakes, bidShifts, allOrNothing }) {
  const captures = ({ cards, outcome }, seat) => {
    const tops = cards.filter(({ card }) => card.slice(1) === `${options.topNumber}`).map(({ card }) => suitOf(card));
    const colours = tops.filter((suit) => suit !== 'black');
    return bonusesOf(outcome, seat).map((bonus) =>
      mark(seat, bonus.for === 'topNumber' ? `${colours.pop()}Top` : bonus.for),
    );
  };
  const loot = ({ outcome }, seat) =>
    outcome.winner === seat ? outcome.allies.map((ally) => mark(seat, 'loot', ally)) : [];
  return seatsUpTo(seats).flatMap((seat) => [
    ...tricks.flatMap((trick) => [...captures(trick, seat), ...loot(trick, seat)]),
    ...(stakes[seat] ? [mark(seat, 'stake', stakes[seat])] : []),
    ...(bidShifts[seat] ? [mark(seat, 'shift', bidShifts[seat])] : []),
    ...(allOrNothing[seat] ? [mark(seat, 'allOrNothing')] : []),
  ]);
}

/** The state at the end of each round. */
const roundsOf = ({ states }) => states.filter((state, at) => state.sheet.length > (states[at - 1]?.sheet.length ?? 0));

function enter(before, state) {
  let open = before;
  const at = state.round - 1;
  expect(tallyOf(open.pad).isOver).toBe(false);
  expect(dealOf(open.pad, at).cards).toBe(state.dealt);
  const isKnown = at === 0 || state.options.ghost || state.options.firstLead === 'rotates';
  expect(isKnown ? [state.opener] : [state.opener, null]).toContain(leaderOf(open.pad, at));

  for (const { field, seat } of blanksOf(open.pad)) {
    const tricks = field === 'bids' ? state.bids[seat] - state.bidShifts[seat] : state.won[seat];
    open = done(open, { type: 'write', field, seat, tricks });
  }
  open = done(open, { type: 'void', tricks: state.tricks.filter(({ outcome }) => outcome.winner === null).length });
  for (const action of marksOf(state)) {
    expect(refusalOf(open.pad, action.mark)).toBeNull();
    open = done(open, action);
  }
  expect(faultsOf(open.pad)).toEqual([]);
  return done(open, SCORE);
}

test('what happened in real games is accepted, and gives the same deals, leads, scores and standings', () => {
  const met = new Set();
  for (const game of played) {
    const [first, last] = [game.states[0], game.states.at(-1)];
    const { pad } = roundsOf(game).reduce(enter, start(first.seats, first.options, { leader: first.opener }));
    const tally = tallyOf(pad);
    const { rounds } = partOf('skull-king', 'table').presenter.sheet(game.game.view(last, null));
    // The sheet lists a player's bonuses in the order in which they came, which the pad is not told.
    const sorted = (cells) =>
      cells.map((cell) => ({ ...cell, items: cell.items.map((item) => JSON.stringify(item)).sort() }));
    expect(tally.rounds.map(sorted)).toEqual(rounds.map(sorted));
    expect([tally.isOver, holdsTogether(pad)]).toEqual([true, true]);
    expect(standingsOf(tally)).toEqual(game.game.result(last));

    for (const [at, { marks, voided }] of pad.rounds.entries()) {
      const { cards, size, rounds, ghost } = dealOf(pad, at);
      const cases = { voided, ghost, capped: cards < size, tieBreak: at >= rounds };
      for (const what of [...marks.map(({ kind }) => kind), ...Object.keys(cases).filter((key) => cases[key])])
        met.add(what);
    }
  }
  expect([...met].sort().join(' ')).toBe(
    'allOrNothing blackTop capped fleeingTigress ghost greenTop king loot mate mermaid monster pirate purpleTop ' +
      'secondEight secondSeven shift stake tieBreak voided yellowTop',
  );
}, 60_000);

/** Those with the expansion's odd cards, and one more from each round. */
const isWorthJudging = ({ cards }, at) => at === 0 || cards.some(({ card }) => /plank|volley|locker|wild/.test(card));

test('a real trick can be tapped into "Who wins this trick?", which names its winning card and its bonus', () => {
  const { heaps, judge } = rulesOf({ game: 'skull-king' }).trick;
  const asked = new Set();
  for (const game of played) {
    const { options } = game.states[0];
    for (const trick of roundsOf(game).flatMap((state) => state.tricks.filter(isWorthJudging))) {
      const { cards, outcome } = trick;
      const faces = cards.map(({ card }) => card);
      for (const [place, face] of faces.entries()) {
        const offered = heaps(options, faces.slice(0, place)).flatMap((heap) => heap.faces);
        expect(offered.find((each) => each.face === face)?.spent, `${face} in ${faces}`).toBe(false);
      }
      const pirates = cards.filter(({ card }) => /^(navig|smugg|gambl|seer|quart|enforcer|tigress:p)/.test(card));
      const answers = {
        volley: Number(new Set(cards.map(({ seat }) => seat)).size === cards.length),
        plank: Math.max(0, pirates.indexOf(cards[outcome.walks])),
      };
      const { winner, lines, questions } = judge(options, faces, answers);
      expect(winner === null ? undefined : cards[winner]).toBe(winningPlay(trick));
      const points = outcome.bonuses.reduce((total, bonus) => total + bonus.points, 0);
      const said = lines.join(' ').match(/Bonus with an exact bid: ([+−]?\d+)/)?.[1] ?? '0';
      expect(Number(said.replace('−', '-'))).toBe(points);
      expect(lines.join(' ')).not.toContain('undefined');
      for (const { id } of questions) asked.add(id);
    }
  }
  expect([...asked].sort()).toEqual(['plank', 'volley']);
}, 60_000);
