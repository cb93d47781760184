import { expect, test } from 'vitest';
import type { GameId } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { stage as stageLobo } from '../../src/rules/lobo-77/stage';
import { stage as stageSkullKing } from '../../src/rules/skull-king/stage';
import { tipFor } from '../../src/tutorial/tips';

/** The tips that seat 0 would get if it were asked this again and again. */
function tipsAt(game: GameId, state: unknown): string[] {
  const given: string[] = [];
  const next = () => tipFor(game, games[game].view(state, 0), games[game].moves(state, 0), given);
  for (let tip = next(); tip; tip = next()) given.push(tip.id);
  return given;
}

test.each([
  [{ hands: [2, 2], bids: [null, 1] }, ['bid']],
  [{ hands: [['Y2', 'Y9'], 1], trick: ['Y7'] }, ['play']],
  [{ hands: [['Y2', 'P13'], 1], trick: ['Y7'] }, ['play', 'follow']],
  [{ hands: [['G2', 'B1'], 1], trick: ['Y7'] }, ['play', 'black', 'offSuit']],
  [{ hands: [['G2', 'escape'], 1], trick: ['king'] }, ['play', 'circle', 'noSuit', 'escape']],
  [{ hands: [['tigress'], 0], trick: ['Y7'], won: [1, 0] }, ['play', 'tigress', 'made']],
  [
    { hands: [['loot', 'whale'], 1], trick: ['kraken'], options: { loot: true, whale: true, kraken: true } },
    ['play', 'kraken', 'whale', 'noSuit', 'loot'],
  ],
  [
    { hands: [['seer'], 1, 1], leader: 0, options: { powers: true, ghost: true } },
    ['play', 'circle', 'power', 'ghost'],
  ],
  [{ hands: [2, 2], options: { scoring: 'evenStakes', allOrNothing: true } }, ['risk']],
  [{ hands: [2, 2] }, []],
])('Skull King at %j gives %j', (position, tips) => {
  expect(tipsAt('skull-king', stageSkullKing({ bids: [1, 1], leader: 1, ...position }))).toEqual(tips);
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
  expect(tipsAt('lobo-77', stageLobo(position))).toEqual(tips);
});
