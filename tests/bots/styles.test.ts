import { describe, expect, test } from 'vitest';
import { decideByHeuristic } from '../../src/bots/decide';
import { games } from '../../src/rules/games';
import { CAPTAINS } from '../../src/rules/player';
import { deriveSeed } from '../../src/rules/random';
import { HABITS } from '../../tools/arena/habits';
import { decideNow } from '../../tools/search';
import { lossOf, randomQuestions } from '../rules/random-positions';
import { playGame, questionFor } from './play';

/** The habit that each captain is described by, and whether it has more of it than the book or less. */
const MARKS = {
  'skull-king': {
    boaster: ['meanBid', 1],
    wary: ['meanBid', -1],
    shy: ['zeroBids', 1],
    spoiler: ['spoils', 1],
    hasty: ['strongCards', 1],
    hoarder: ['strongCards', -1],
    hunter: ['captures', 1],
  },
  'lobo-77': {
    boaster: ['doubles', 1],
    wary: ['minusTens', 1],
    shy: ['smallCards', 1],
    spoiler: ['atLeader', 1],
    hasty: ['reverses', 1],
    hoarder: ['minusTens', -1],
    hunter: ['atWeakest', 1],
  },
};

/** Every real choice in some games among normal bots. */
function choicesIn(id, count) {
  const asked = [];
  for (let game = 0; game < count; game++) {
    const table = { id, seats: 4, options: games[id].presets.house, seed: deriveSeed('styles', game) };
    playGame(table, (state, seat, step) => {
      const question = questionFor(id, state, seat, 'normal', step);
      if (question.moves.length > 1) asked.push(question);
      return decideByHeuristic(question);
    });
  }
  return asked;
}

describe.each(Object.keys(MARKS))('%s', (id) => {
  const choices = choicesIn(id, 4);

  /** By decision where the captain's habit differs from the book's: by how much. */
  function departures(captain, level, questions) {
    const [name, sign] = MARKS[id][captain];
    const shown = (question) => HABITS[id][name](question.view, decideNow(question), question.moves);
    return questions
      .map((question) => sign * (shown({ ...question, level, captain }) - shown({ ...question, level })))
      .filter((by) => by !== 0);
  }

  test('every captain but the steady one has a mark', () => {
    expect(['steady', ...Object.keys(MARKS[id])].sort()).toEqual([...CAPTAINS].sort());
    expect(choices.map((question) => decideNow({ ...question, captain: 'steady' }))).toEqual(choices.map(decideNow));
  });

  test.each(Object.keys(MARKS[id]))('%s departs from the book, and only as described', (captain) => {
    const apart = departures(captain, 'normal', choices);
    expect(apart.length).toBeGreaterThan(3);
    expect(apart.filter((by) => by < 0)).toEqual([]);
  });

  test('a hard captain keeps its style', () => {
    const tempting = choices.filter((question) => departures('hasty', 'normal', [question]).length > 0).slice(0, 30);
    expect(departures('hasty', 'hard', tempting).filter((by) => by > 0).length).toBeGreaterThan(3);
  });

  test('every captain moves legally under any options', () => {
    for (const { game, state, seat, moves, view } of randomQuestions(id, 12)) {
      for (const captain of CAPTAINS) {
        const move = decideByHeuristic({ game: id, level: 'easy', captain, view, moves, seed: deriveSeed(0) });
        expect(game.check(state, seat, move)).toBeNull();
      }
    }
  });
});

test('no style costs a life in Lobo 77 while a card is safe', () => {
  const risky = [...randomQuestions('lobo-77', 150)].filter((question) => {
    const losses = question.moves.map((move) => move.type === 'play' && lossOf(question, move));
    return losses.includes(null) && losses.some(Boolean);
  });
  expect(risky.length).toBeGreaterThan(100);
  for (const [at, question] of risky.entries()) {
    for (const captain of CAPTAINS) {
      const level = at % 2 ? 'easy' : 'normal';
      const move = decideByHeuristic({ ...question, game: 'lobo-77', level, captain, seed: deriveSeed(at) });
      expect(lossOf(question, move), captain).toBeNull();
    }
  }
});
