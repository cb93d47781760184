import { expect, test } from 'vitest';
import { advise } from '../../src/bots/advice';
import { appraiseByHeuristic } from '../../src/bots/decide';
import { loboHints } from '../../src/games/lobo-77/text';
import { skullKingAsides, skullKingHints } from '../../src/games/skull-king/text';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition } from '../../src/rules/skull-king/position';
import { hintText } from '../../src/text';
import { appraiseBySearch } from '../../tools/search';
import { randomQuestions } from '../rules/random-positions';
import { CLAIMS } from './claims';

/** As on a slow phone, which keeps it quick. */
const hurriedSearch = (inquiry) => appraiseBySearch(inquiry, () => true);

/** A hint with the question that it answers, and the forecasts behind it. */
async function hintFor(question, appraiser) {
  let appraisal = null;
  const think = async (_kind, inquiry) => {
    appraisal = appraiser(inquiry);
    return appraisal;
  };
  const advice = await advise(question.game.id, question.view, question.moves, think);
  return { ...question, ...advice, appraisal };
}

test.each([
  ['skull-king', 'the heuristic', 1000, appraiseByHeuristic, 14],
  ['skull-king', 'a search', 60, hurriedSearch, 22],
  ['lobo-77', 'the heuristic', 300, appraiseByHeuristic, 23],
  ['lobo-77', 'a search', 100, hurriedSearch, 20],
])('in %s, what a hint from %s says is true whatever the options', async (id, _, rounds, appraiser, kinds) => {
  const given = new Set();
  for (const question of randomQuestions(id, rounds)) {
    const hint = await hintFor(question, appraiser);
    const { reason, move, view } = hint;
    for (const claim of [reason, ...(reason.asides ?? [])]) {
      given.add(claim.type);
      if (!CLAIMS[claim.type](hint, claim)) expect.fail(JSON.stringify({ claim, move, view }));
    }
  }
  expect(given.size).toBeGreaterThanOrEqual(kinds);
});

test('every reason that a hint can give has its claim checked', () => {
  const { the: _the, any: _any, brief: _brief, ...asides } = skullKingAsides();
  const reasons = { onlyMove: hintText().onlyMove, ...skullKingHints(), ...asides, ...loboHints() };
  expect(Object.keys(CLAIMS).sort()).toEqual(Object.keys(reasons).sort());
});

const asked = (state) => ({ game: skullKing, view: skullKing.view(state, 0), moves: skullKing.moves(state, 0) });

test.each([appraiseBySearch, appraiseByHeuristic])('a Quartermaster keeps a bid in reach', async (appraiser) => {
  const reasonWith = async (powers) => {
    const hands = [['quartermaster', 'king'], 2, 2];
    const state = fromPosition({ options: { powers }, hands, bids: [3, 1, 1], won: [0, 1, 0] });
    return (await hintFor(asked(state), appraiser)).reason.type;
  };
  expect([await reasonWith(true), await reasonWith(false)]).toEqual(['needsQuartermaster', 'limitLoss']);
});

test.each([
  [0.904, 'likeliestBid'],
  [0.906, 'bestPayingBid'],
])('a bid made 89.6 times in 100, beside one with a chance of %d, is the %s', async (rival, type) => {
  const forecast = (tricks, score, chance) => ({ move: { type: 'bid', tricks }, score, fails: [1 - chance, 0] });
  const appraiser = () => ({ best: forecast(1, 17, 0.896), others: [forecast(0, 8, rival)] });
  expect((await hintFor(asked(fromPosition({ hands: [1, 1] })), appraiser)).reason.type).toBe(type);
});
