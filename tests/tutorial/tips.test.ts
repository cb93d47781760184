import { expect, test } from 'vitest';
import { loboTips } from '../../src/games/lobo-77/text';
import { skullKingTips } from '../../src/games/skull-king/text';
import type { GameId } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { fromPosition as skullKingPosition } from '../../src/rules/skull-king/position';
import { LANGUAGES, language } from '../../src/text/catalogue';
import type { Tip } from '../../src/tutorial/lesson';
import { tipFor } from '../parts';
import { randomQuestions } from '../rules/random-positions';
import { longestIn } from './learner';
import { CLAIMS } from './tip-claims';

/** The tips that a seat would get if it were asked this again and again. */
function allTips(game: GameId, view: unknown, moves): Tip[] {
  const given: Tip[] = [];
  const next = () =>
    tipFor(
      game,
      view,
      moves,
      given.map(({ id }) => id),
    );
  for (let tip = next(); tip; tip = next()) given.push(tip);
  return given;
}

const tipsAt = (game: GameId, state: unknown): string[] =>
  allTips(game, games[game].view(state, 0), games[game].moves(state, 0)).map(({ id }) => id);

test.each([
  ['skull-king', 1500, skullKingTips],
  ['lobo-77', 300, loboTips],
] as const)('in %s, every tip is true of its position whatever the options, and fits', (game, rounds, text) => {
  const given = new Set<string>();
  for (const question of randomQuestions(game, rounds, 'tips')) {
    for (const { id, words } of allTips(game, question.view, question.moves)) {
      given.add(id);
      for (const code of LANGUAGES.toReversed()) {
        language.value = code;
        if (words(question.view).length > longestIn(code)) expect.fail(`Too long: ${words(question.view)}`);
      }
      const said = words(question.view);
      if (!CLAIMS[game][id](question, said)) expect.fail(`${said} ${JSON.stringify(question.view)}`);
    }
  }
  expect([...given].sort()).toEqual(Object.keys(CLAIMS[game]).sort());
  expect(Object.keys(text()).filter((id) => !given.has(id) && id !== 'drewForYou')).toEqual([]);
});

test.each([
  [{ hands: [2, 2], bids: [null, 1] }, ['bid']],
  [{ hands: [['Y2', 'Y9'], 1], trick: ['Y7'] }, ['play', 'leadSuit']],
  [{ hands: [['Y2', 'P13'], 1], trick: ['Y7'] }, ['play', 'follow', 'leadSuit']],
  [{ hands: [['G2', 'B1'], 1], trick: ['Y7'] }, ['play', 'black', 'leadSuit']],
  [{ hands: [['B11', 'escape'], 1], trick: ['G7'] }, ['play', 'black', 'leadSuit', 'escape']],
  [{ hands: [['G2', 'P9'], 1], trick: ['Y7'] }, ['play', 'offSuit', 'leadSuit']],
  [{ hands: [['B9'], 0, 0], bids: [1, 1, 1], trick: ['Y7', 'seer'] }, ['play', 'circle']],
  [{ hands: [['G2', 'escape'], 1], trick: ['king'] }, ['play', 'circle', 'noSuit', 'escape']],
  [{ hands: [['tigress'], 0], trick: ['Y7'], won: [1, 0] }, ['play', 'tigress', 'made', 'leadSuit']],
  [
    { hands: [['loot', 'whale'], 1], trick: ['kraken'], options: { loot: true, whale: true, kraken: true } },
    ['play', 'monsters', 'noSuit'],
  ],
  [
    { hands: [['G1', 'seer'], 2, 2], leader: 0, options: { powers: true, ghost: true } },
    ['play', 'circle', 'power', 'ghost'],
  ],
  [{ hands: [2, 2], options: { scoring: 'evenStakes', allOrNothing: true } }, ['risk']],
  [{ hands: [2, 2] }, []],
])('Skull King at %j gives %j', (position, tips) => {
  expect(tipsAt('skull-king', skullKingPosition({ bids: [1, 1], leader: 1, ...position }))).toEqual(tips);
});

test.each([
  [{ hands: [['2'], 5], total: 48 }, ['play']],
  [{ hands: [['7'], 5], total: 48 }, ['play', 'elevens']],
  [{ hands: [['-10', '5'], 5], total: 76 }, ['play', 'minus', 'elevens', 'bust']],
  [{ hands: [['2', '3'], 5], owed: 2, lives: [1, 4] }, ['play', 'double', 'swimming']],
  [{ hands: [['0'], 5], total: 55, options: { standingCosts: true } }, ['play', 'standing']],
  [{ hands: [4, 5], turn: 1, drawOwed: { seat: 0, count: 1 } }, ['draw', 'secondDraw', 'thirdDraw']],
  [{ hands: [5, 5], turn: 1 }, []],
])('Lobo at %j gives %j', (position, tips) => {
  expect(tipsAt('lobo-77', loboPosition(position))).toEqual(tips);
});
