import { describe, expect, test, vi } from 'vitest';
import { GAME_IDS, games } from '../../src/rules/games';
import { BOT_LEVELS } from '../../src/rules/player';
import { answer, decideNow } from '../../tools/search';
import { randomQuestions } from '../rules/random-positions';
import { playGame, questionFor, randomTable, walkRandomGame } from './play';

vi.setConfig({ testTimeout: 120_000 });

/** Hard gets a clock on which every deadline has passed, which keeps its search short. */
function hurried(question) {
  if (question.level !== 'hard') return decideNow(question);
  let time = 0;
  return answer({ id: 0, kind: 'decide', inquiry: question }, () => (time += 1e6)).answer;
}

describe.each(GAME_IDS)('%s', (id) => {
  const game = games[id];
  const short = id === 'skull-king' ? { schedule: '1-5' } : { ending: 'firstOut' };

  test('changing the hidden cards never changes a choice', () => {
    let changed = 0;
    for (let number = 0; number < 6; number++) {
      const table = randomTable(id, number, short);
      walkRandomGame(table, (state, seat, _, step) => {
        if (step % 7 !== 0 || game.moves(state, seat).length < 2) return;
        // Only the hidden cards are taken from the sample, so a view that leaked them would not hide it here.
        const { hands, undealt, deck } = game.sample([game.view(state, seat)], table.rng);
        const other = { ...state, hands, undealt, deck };
        if (JSON.stringify(hands) !== JSON.stringify(state.hands)) changed++;
        for (const level of BOT_LEVELS) {
          expect(hurried(questionFor(id, other, seat, level))).toEqual(hurried(questionFor(id, state, seat, level)));
        }
      });
    }
    expect(changed).toBeGreaterThan(20);
  });

  test('every level plays whole games legally under random options', () => {
    const types = new Set();
    for (let number = 0; number < 15; number++) {
      playGame(randomTable(id, number, number < 3 ? {} : short), (state, seat, step) => {
        const question = questionFor(id, state, seat, BOT_LEVELS[(seat + number) % 3], step);
        const move = hurried(question);
        expect(question.moves).toContain(move);
        types.add(move.type);
        return move;
      });
    }
    // Whole games seldom give the Plank a choice.
    for (const { state, seat, view } of randomQuestions(id, 300, 'rare')) {
      for (const level of view.phase === 'plank' || view.forcedCard ? BOT_LEVELS : []) {
        const question = questionFor(id, state, seat, level);
        const move = hurried(question);
        expect(question.moves).toContain(move);
        types.add(move.type);
      }
    }
    const everyType = {
      'skull-king': 'bid chooseLeader discard doneLooking force play ready risk shiftBid stake walk'.split(' '),
      'lobo-77': ['call', 'draw', 'play', 'ready'],
    };
    expect([...types].sort()).toEqual(everyType[id]);
  });

  test('the same seeds play the same game, and other seeds another', () => {
    const table = { ...randomTable(id, 1), seats: 3, options: { ...game.presets.house, ...short } };
    const play = (run) =>
      playGame(table, (state, seat, step) =>
        decideNow(questionFor(id, state, seat, BOT_LEVELS[seat], `${run} ${step}`)),
      );
    const first = play('a');
    expect(play('a')).toEqual(first);
    expect(play('b')).not.toEqual(first);
  });
});

test('a seat with no moves gets no answer', () => {
  const state = games['lobo-77'].setup(games['lobo-77'].presets.house, 2, '0'.repeat(64));
  for (const level of BOT_LEVELS) expect(decideNow(questionFor('lobo-77', state, 1 - state.turn, level))).toBeNull();
});
