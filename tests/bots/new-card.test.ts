// The rules here have one more Pirate, which moves the place of every card after her. The bots are left as they are.
import { expect, test, vi } from 'vitest';
import { CARD_OF, codeOf, heldAs, MERMAID } from '../../src/games/skull-king/bots/codes';
import { oddsIndex, PLAIN } from '../../src/games/skull-king/bots/odds';
import { strengthsFor } from '../../src/games/skull-king/bots/strengths';
import { NOBODY, Trick } from '../../src/games/skull-king/bots/trick';
import { bonusPoints } from '../../src/rules/skull-king/bonuses';
import { BASE_PIRATES, CARDS, cardOf, FACES, numberOf, PIRATES } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { presets } from '../../src/rules/skull-king/options';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import { decideNow } from '../../tools/search';
import { playGame, questionFor, randomTable } from './play';

// The suite's set-up has already loaded the games with the real cards.
vi.hoisted(() => vi.resetModules());
vi.mock('../../src/rules/skull-king/cards', async () => {
  const [{ readFileSync }, { transformWithOxc }] = await Promise.all([import('node:fs'), import('vite')]);
  const source = readFileSync('src/rules/skull-king/cards.ts', 'utf8').replace('PIRATES = [', "PIRATES = ['cook', ");
  const { code } = await transformWithOxc(source, 'cards.ts');
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
});

test('every card keeps a code of its own, which leads back to it', () => {
  expect(PIRATES).toContain('cook');
  expect(FACES.map((face) => CARD_OF[heldAs(codeOf(face))])).toEqual(FACES.map(cardOf));
  expect(new Set(CARDS.map(codeOf)).size).toBe(CARDS.length);
});

test("the bots' trick has the rules' winner and bonus, for any three cards", () => {
  const options = presets.publisher;
  const faces = FACES.filter((face) => [0, 1, 14].includes(numberOf(face)) && !/^[YP]/.test(face));
  const triples = faces
    .flatMap((a) => faces.flatMap((b) => faces.map((c) => [a, b, c])))
    .filter((cards) => new Set(cards).size === 3);
  const trick = new Trick(options);
  const wrong = triples.filter((cards) => {
    const played = cards.map((card, seat) => ({ seat, card }));
    const { winner, bonuses } = judgeTrick(played, options, cards.length);
    trick.clear();
    for (const { seat, card } of played) trick.add(seat, codeOf(card));
    if (winner === null) return trick.winner !== NOBODY;
    return trick.winner !== winner || trick.bonusFor(trick.bestCode) !== bonusPoints(bonuses);
  });
  expect(wrong).toEqual([]);
});

test('the new Pirate is worth what the others are, and is one more danger to a Mermaid', () => {
  const { most, canBeat } = strengthsFor(presets.house, 4);
  expect(most[codeOf('cook')]).toBe(most[codeOf('seer')]);
  const piratesAndTigress = BASE_PIRATES.length + 1;
  expect(canBeat[oddsIndex(1, PLAIN, MERMAID)]).toBeCloseTo(piratesAndTigress / deckOf(presets.house, 4).length, 10);
});

// With powers she would need a power, which the type checker asks of the rules and of the bots alike.
test.each(['easy', 'normal', 'hard'])('%s bots play a game with her', (level) => {
  const table = randomTable('skull-king', 1, { powers: false, schedule: 'fives' });
  const { legs } = playGame(table, (state, seat, step) => decideNow(questionFor(table.id, state, seat, level, step)));
  expect(legs[0].moves.map(({ move }) => move.card)).toContain('cook');
});
