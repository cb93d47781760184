import { afterEach, expect, test, vi } from 'vitest';
import { advise } from '../../src/bots/advice';
import { review } from '../../src/bots/review';
import { threatsTo } from '../../src/games/skull-king/bots/asides';
import { RULES_VERSION } from '../../src/rules/record';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition } from '../../src/rules/skull-king/position';
import { LANGUAGES, language } from '../../src/text/catalogue';
import { hintWords } from '../../src/ui/hints/reason-words';
import { explanationOf } from '../../src/ui/history/review-words';
import { appraiseBySearch } from '../../tools/search';
import { recaps } from '../parts';
import { randomQuestions } from '../rules/random-positions';
import { ASIDE_CLAIMS } from './aside-claims';

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => {
  language.value = 'en';
});

const EXPANSION = { topNumber: 14, expansion: true };
const nameOf = () => 'Sparks';
const think = async (_kind, inquiry) => appraiseBySearch(inquiry, () => true);

async function hintIn(view, moves) {
  const { move, reason } = await advise('skull-king', view, moves, think);
  return () => hintWords('skull-king', recaps['skull-king'].words(move, view, nameOf).advice, reason, nameOf);
}

test.each([
  [{ hands: [['king', 'escape', 'G1'], 3, 3] }, /^Bid 1\. .* The Skull King should win\.$/],
  [{ hands: [['escape', 'escape', 'Y1'], 3, 3], leader: 1 }, /^Bid 0\. .* Every card should lose\.$/],
  [
    { hands: [['Y2', 'king', 'seer'], 2, 2], bids: [2, 1, 0], leader: 1, trick: ['Y7', 'mermaid'] },
    /^Play Yellow 2\. .* The (Seer and the Skull King|Skull King and the Seer) should win later\.$/,
  ],
  [
    { hands: [['Y2', 'Y12', 'B9'], 2, 2], bids: [0, 1, 1], leader: 1, trick: ['Y7', 'Y5'] },
    /^Play Yellow 2\. .* Black 9 could win one too many\.$/,
  ],
])('a hint names the cards: %j', async (position, words) => {
  const state = fromPosition(position);
  expect((await hintIn(skullKing.view(state, 0), skullKing.moves(state, 0)))()).toMatch(words);
});

test.each([
  [{}, ['king'], [], ['mermaid']],
  [{ kraken: true }, ['king', 'mermaid', 'mermaid'], [], ['kraken']],
  [{ kraken: true, whale: true }, ['seer'], [], ['king', 'monster']],
  [EXPANSION, ['seer', 'king', 'stingray'], [], ['plank', 'mate']],
  [EXPANSION, ['mermaid', 'stingray'], ['king'], null],
])('under %j, the first of %j after %j fears only %j', (options, hand, trick, threats) => {
  const hands = [hand, hand.length, hand.length - trick.length];
  const state = fromPosition({ options, hands, bids: [1, 1, 1], leader: trick.length > 0 ? 2 : 0, trick });
  const aside = threats ? { type: 'onlyThreats', threats } : { type: 'sureToWin' };
  expect(threatsTo(skullKing.view(state, 0), hand[0])).toEqual([aside]);
});

test('a seat that did not follow a suit may trump it', () => {
  const hands = [
    ['Y13', 'Y12', 'G1'],
    ['Y2', 'Y3', 'G2'],
    ['P2', 'B3', 'G3'],
  ];
  let state = fromPosition({ hands, bids: [2, 0, 1] });
  expect(threatsTo(skullKing.view(state, 0), 'Y13')).toEqual([]);
  for (const [seat, [card]] of hands.entries()) state = skullKing.play(state, seat, { type: 'play', card });
  const view = skullKing.view(state, 0);
  const [aside] = threatsTo(view, 'Y12');
  expect(aside).toEqual({ type: 'mayTrump', seat: 2 });
  expect(ASIDE_CLAIMS.mayTrump({ view, state, move: { card: 'Y12' } }, aside)).toBe(true);
  expect(threatsTo(view, 'G1')).toEqual([]);
});

test('a review of a bid names the cards that should have won', async () => {
  const state = fromPosition({ hands: [['king', 'seer', 'escape', 'G1'], 4, 4] });
  const legs = [{ type: 'staged', state, moves: [{ seat: 0, move: { type: 'bid', tricks: 0 } }] }];
  const record = { version: RULES_VERSION, game: 'skull-king', options: state.options, seats: 3, legs };
  const [mistake] = await review(record, 0, () => {}, { think });
  expect(explanationOf(mistake, nameOf)).toMatch(/The (Skull King and the Seer|Seer and the Skull King) should win\./);
});

test('a hint with asides is whole and fits the caption, in every language', async () => {
  for (const { view, moves } of randomQuestions('skull-king', 25, 'asides')) {
    const say = await hintIn(view, moves);
    for (const code of LANGUAGES) {
      language.value = code;
      expect(say()).not.toMatch(/undefined|NaN|=>/);
      expect(say().length, say()).toBeLessThanOrEqual(code === 'ko' ? 58 : 105);
    }
  }
});
