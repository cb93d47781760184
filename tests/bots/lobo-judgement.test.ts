import { expect, test } from 'vitest';
import { readHand } from '../../src/games/lobo-77/bots/clues';
import { judgeMoves } from '../../src/games/lobo-77/bots/judgement';
import { evaluate } from '../../src/games/lobo-77/bots/network';
import { chanceOfWinning } from '../../src/games/lobo-77/bots/odds';
import { codeOf } from '../../src/games/lobo-77/bots/policy';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition } from '../../src/rules/lobo-77/position';
import { decideNow } from '../../tools/search';
import { lossOf, randomQuestions } from '../rules/random-positions';
import { questionFor } from './play';

const options = { calls: false, lostSlot: 'never' };

function playedOn(position, cards) {
  const start = fromPosition({ options, ...position });
  return cards.reduce((state, card) => lobo77.play(state, state.turn, { type: 'play', card }), start);
}

test('the network is given the inputs that it was fitted with', () => {
  const hands = [
    ['0', '3', '10', 'x2', 'reverse'],
    ['44', '2', '2', '2', '9'],
    ['10', '5', '5', '5', '9'],
    ['reverse', '4', '4', '4', '-10'],
  ];
  const state = playedOn({ hands, turn: 1, lives: [3, 2, 4, 1] }, ['44', '10', 'reverse', '9', '9']);
  const moves = lobo77.moves(state, 0);
  const judge = judgeMoves(lobo77.view(state, 0), moves);
  // From the program that fitted it, which worked its inputs out for itself.
  const fitted = { '0': 0.4911, '3': 0.5128, x2: 0.4949, reverse: 0.4965 };
  for (const [card, chance] of Object.entries(fitted)) expect(judge({ type: 'play', card })).toBeCloseTo(chance, 3);
});

test('an input that was not fitted is named', () => {
  expect(() => evaluate([['holds joker', 1]])).toThrow('"holds joker"');
});

test('whatever the options, every card has a value, and hard never gives a life away', () => {
  let choices = 0;
  for (const question of randomQuestions('lobo-77', 150)) {
    const { state, seat, view, moves } = question;
    if (moves.length < 2) continue;
    expect(moves.map(judgeMoves(view, moves)).every(Number.isFinite)).toBe(true);
    const isSafe = (move) => lossOf(question, move) === null;
    expect(isSafe(decideNow(questionFor('lobo-77', state, seat, 'hard')))).toBe(moves.some(isSafe));
    choices++;
  }
  expect(choices).toBeGreaterThan(200);
});

test('who plays a 3 at a low total holds a 10 only if it has just been drawn', () => {
  const state = playedOn({ hands: [5, ['3', '2', '2', '0', 'x2']], turn: 1, total: 2 }, ['3']);
  const slots = readHand(lobo77.view(state, 0), 1);
  const odds = slots.map((slot) => slot[codeOf('10')] / slot[codeOf('2')]);
  expect(odds.map((each) => each < 0.05)).toEqual([true, true, true, true, false]);
});

test('the chance of winning follows the ending', () => {
  expect(chanceOfWinning([1, 1], 0, 1)).toBeCloseTo(1 / 1.77);
  expect([0, 1, 2, 3].map((seat) => chanceOfWinning([3, 0, 3, 2], seat, 0))).toEqual([0.5, 0, 0.5, 0]);
  // A leader gains when the game ends with the first player out.
  expect(chanceOfWinning([4, 3, 1], 0, 1)).toBeGreaterThan(chanceOfWinning([4, 3, 1], 0, 2));
});
