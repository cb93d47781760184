import { expect, test } from 'vitest';
import { advise } from '../../../src/bots/advice';
import { games } from '../../../src/rules/games';
import { LANGUAGES, language } from '../../../src/text/catalogue';
import { hintWords, reasonWords } from '../../../src/ui/hints/reason-words';
import { recaps } from '../../parts';
import { playRandomGame } from '../../rules/random-play';

const withoutSearch = async () => null;
const nameOf = () => 'Sparks';
/** What three lines of the caption hold on the smallest phone. */
const longestIn = (code) => (code === 'ko' ? 58 : 105);

test.each([
  ['skull-king', 4, { powers: true, scoring: 'evenStakes', allOrNothing: true, kraken: true, whale: true }],
  ['skull-king', 2, { ghost: true, powers: true }],
  ['lobo-77', 4, {}],
])('every hint in a game of %s for %i is whole, and fits the caption', async (id, seats, options) => {
  const { game, states, moves } = playRandomGame(id, { ...games[id].presets.house, ...options }, seats, 'hints');
  for (const [index, { seat }] of moves.entries()) {
    const [view, offered] = [game.view(states[index], seat), game.moves(states[index], seat)];
    if (offered.length === 0) continue;
    const { move, reason } = await advise(id, view, offered, withoutSearch);
    for (const code of LANGUAGES) {
      language.value = code;
      const hint = hintWords(id, recaps[id].words(move, view, nameOf).advice, reason, nameOf);
      expect(hint).not.toMatch(/undefined|NaN|=>/);
      expect(hint.length, hint).toBeLessThanOrEqual(longestIn(code));
    }
  }
});

test('a chance is never called certain or impossible', () => {
  language.value = 'en';
  const words = [0, 0.614, 1].map((chance) =>
    reasonWords('skull-king', { type: 'bestChance', chance }, nameOf).split(' ').at(-1),
  );
  expect(words).toEqual(['<1%.', '61%.', '>99%.']);
});
