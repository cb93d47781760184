import { afterEach, expect, test } from 'vitest';
import { advise } from '../../src/bots/advice';
import { MAX_NAME_LENGTH } from '../../src/room/limits';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition } from '../../src/rules/lobo-77/position';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { reasonWords } from '../../src/ui/hints/reason-words';
import { explanationOf } from '../../src/ui/history/review-words';
import { recaps } from '../parts';
import { randomQuestions } from '../rules/random-positions';
import { loboRecord, play, reviewed } from './lobo-records';

const withoutSearch = async () => null;
const nameOf = (seat) => ['Ann', 'Mina', 'Bo'][seat];

afterEach(() => {
  language.value = 'en';
});

test.each([
  [20, ['0', '2', '3', '44', 'x2'], 'It is best shed now: above 32 it goes bust. The 2 would land on 22.'],
  [66, ['0', '2', '3', '10', '44'], 'Mina faces 76, where even a −10 costs a life. Mina has one life left.'],
  [75, ['x2', '0', '5', '9', '44'], 'Mina must then play 2 cards from 75. Mina has one life left. In reserve: 0.'],
  [74, ['reverse', '0', '5', '9', '44'], 'It sends 74 the other way, to Bo. In reserve: 0.'],
  [74, ['0', '4', '5', '9', '44'], 'No other move is safe at 74. The 4 would land on 78. No rescue card remains.'],
])('at %i with %j, a hint says "%s"', async (total, hand, words) => {
  const state = fromPosition({ hands: [hand, 5, 5], total, lives: [4, 1, 4] });
  const { reason } = await advise('lobo-77', lobo77.view(state, 0), lobo77.moves(state, 0), withoutSearch);
  expect(reasonWords('lobo-77', reason, nameOf)).toBe(words);
});

test('a review of a wasted rescue card names the better card, and what it saves', async () => {
  const record = loboRecord({ hands: [['0', '44', '55', '66', '76'], 5, 5], total: 25 }, [play(0, '0')]);
  const [mistake] = await reviewed(record);
  expect(explanationOf(mistake, nameOf)).toBe(
    'The 44 gives a better chance of winning the game. A number will do at 25, and saves 0 for later.',
  );
});

test('every hint fits three lines of the smallest caption, in every language and with the longest names', async () => {
  const longName = () => 'M'.repeat(MAX_NAME_LENGTH);
  for (const { view, moves } of randomQuestions('lobo-77', 100)) {
    const { move, reason } = await advise('lobo-77', view, moves, withoutSearch);
    for (const code of LANGUAGES) {
      language.value = code;
      const hint = `${recaps['lobo-77'].words(move, view, longName).advice} ${reasonWords('lobo-77', reason, longName)}`;
      expect(hint).not.toMatch(/undefined|NaN|-\d/);
      expect(hint.length, hint).toBeLessThanOrEqual(code === 'ko' ? 58 : 105);
    }
  }
});
