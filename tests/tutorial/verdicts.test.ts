import { expect, test } from 'vitest';
import { cardName } from '../../src/games';
import { tutor } from '../../src/games/lobo-77/lessons/tutor';
import { whichPlayable } from '../../src/games/skull-king/lessons/questions';
import { createRng, deriveSeed } from '../../src/rules/random';
import { cardOf, suitOf } from '../../src/rules/skull-king/cards';
import { lossOf, outcomeOf, randomQuestions } from '../rules/random-positions';
import { nameOf } from './learner';

test('an answer to “pick every card” is right only if the rules agree, and is corrected by a card that is wrong', () => {
  const rng = createRng(deriveSeed('picks'));
  const verdicts = new Set<string>();
  for (const { view, moves } of randomQuestions('skull-king', 500, 'picks')) {
    // The question is about following suit, and is never put to a seat with a forced card.
    if (moves[0].type !== 'play' || view.forcedCard) continue;
    const legal = moves.map(({ card }) => cardOf(card));
    const picked = [...new Set(view.hand)].filter(() => rng.below(4) > 0);
    const wrong = view.hand.filter((card) => legal.includes(card) !== picked.includes(card));
    const said = whichPlayable.objection(view, picked)?.(nameOf);
    expect(said === undefined).toBe(wrong.length === 0);
    if (!said) continue;
    const named = (card) =>
      legal.includes(card) ? `${cardName('skull-king', card)} too:` : `Not ${cardName('skull-king', card)}:`;
    expect(wrong.map(named)).toContain(said.slice(0, said.indexOf(':') + 1));
    const [, verdict, suit] = said.match(/(with no|any|no suit|(?=\w+ was led)) ?(\w+)/) ?? [];
    verdicts.add(verdict);
    const isWildSuit = ['green', 'yellow', 'purple'].includes(suit);
    const holdsIt = view.hand.some((card) => suitOf(card) === suit || (card === 'wild' && isWildSuit));
    if (verdict === 'with no' || verdict === 'no suit') expect(legal).toEqual(expect.arrayContaining(view.hand));
    expect(holdsIt, said).toBe(verdict === '' || verdict === 'any');
  }
  expect(verdicts.size).toBe(4);
});

test('the coach gives the true cause of a lost life in Lobo, with a sum that adds up', () => {
  const CAUSES = { elevens: /a multiple of 11/, bust: /77 or more/, standing: /leaving the total/ };
  const causes = new Set<string>();
  for (const question of randomQuestions('lobo-77', 300, 'penalties')) {
    if (question.seat !== 0 || question.moves[0].type !== 'play') continue;
    for (const move of question.moves) {
      const played = outcomeOf(question, move);
      const call = question.game.moves(played.state, 0).find(({ type }) => type === 'call');
      const called = call ? outcomeOf({ ...question, state: played.state }, call) : { ...played, events: [] };
      const said = tutor.penalty?.({ events: [...played.events, ...called.events] })?.say(nameOf);
      const loss = lossOf(question, move);
      expect(said === undefined).toBe(loss === null);
      if (!loss) continue;
      causes.add(loss);
      expect(said).toMatch(CAUSES[loss]);
      const numbers = loss === 'standing' ? [] : [question.view.total, Math.abs(Number(move.card))];
      expect(
        said
          ?.match(/\d+/g)
          ?.slice(0, numbers.length + 1)
          .map(Number),
      ).toEqual([...numbers, called.state.total]);
    }
  }
  expect(causes.size).toBe(3);
});
