import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { PRIZE_FACES } from '../../src/art/later-faces';
import { BACKS, TABLES } from '../../src/art/looks';
import { decideByHeuristic } from '../../src/bots/decide';
import { dailyMatch } from '../../src/matches/daily';
import { dailyTag } from '../../src/matches/days';
import { playAsBot } from '../../src/matches/play-out';
import { countStars, mergeStars, PRIZES, prizesWonBy, seaTag, voyageFormat } from '../../src/matches/stars';
import { chartedSeas, matchAt, nextSea, starsDeserved } from '../../src/matches/voyage';
import { games } from '../../src/rules/games';
import { deriveSeed } from '../../src/rules/random';
import { createStore } from '../../src/storage/store';
import { prize } from '../../src/text/en/voyage';
import { makeBackup, parseBackup, planRestore, restore } from '../../src/ui/storage/backup';
import { safeStorageOver } from '../storage/fake-storage';
import { openTab } from './player';

const seas = chartedSeas();
const [HARBOUR] = seas;
const stored = readFileSync('tests/fixtures/voyage-v1.json', 'utf8');
const keptIn = (storage) => createStore(storage, voyageFormat);
const fromFixture = () => safeStorageOver(new Map([['eleven-seas:voyage', stored]]));

test('eleven seas alternate the games, under ids that stars are stored by', () => {
  expect(seas.map(({ number, id }) => `${number} ${id}`).join(', ')).toBe(
    '1 harbour, 2 shallows, 3 doldrums, 4 fog, 5 deep, 6 rocks, 7 cove, 8 storm, 9 reef, 10 den, 11 throne',
  );
  expect(seas.map(({ game }) => game)).toEqual(seas.map((_, at) => (at % 2 ? 'lobo-77' : 'skull-king')));
  expect(new Set(seas.map(({ options }) => JSON.stringify(options))).size).toBe(11);
});

describe.each(seas)('sea $number', (sea) => {
  test('has options that go together, rivals who differ, and a place that can be missed', () => {
    expect(games[sea.game].conflicts(sea.options, sea.rivals.length + 1)).toEqual([]);
    expect(new Set(sea.rivals.map(([captain]) => captain)).size).toBe(sea.rivals.length);
    expect(sea.passPlace).toBeLessThanOrEqual(sea.rivals.length);
  });

  test('has stars that can each be earned, and a first star that follows the standings', async () => {
    const earned = new Set();
    for (let deal = 0; deal < 60 && earned.size < 3; deal++) {
      const match = matchAt(sea, deriveSeed('stars', deal));
      const { game, state, log } = await playAsBot('hard', match, decideByHeuristic);
      const stars = starsDeserved(sea, { match, id: match.seed, moves: log.moves });
      expect(stars[0]).toBe(game.standings(state).places[0] <= sea.passPlace);
      for (const [star, isMet] of stars.entries()) if (isMet) earned.add(star);
    }
    expect([...earned].sort()).toEqual([0, 1, 2]);
  });
});

test('the next sea is the first that is not crossed, looking on from the one just sailed', () => {
  const crossed = (...numbers) => Object.fromEntries(numbers.map((n) => [seas[n - 1].id, ['a', null, null]]));
  expect(nextSea({ harbour: [null, 'a', 'a'] }).number).toBe(1);
  expect(nextSea(crossed(1, 2, 4)).number).toBe(3);
  expect(nextSea(crossed(1, 2, 4), 4).number).toBe(5);
  expect(nextSea(crossed(1, 11), 11).number).toBe(2);
  expect(nextSea(crossed(...seas.map(({ number }) => number)))).toBeUndefined();
});

test('a worse try takes no star away, and a prize is announced by the one try that earned it', () => {
  const first = mergeStars({}, { harbour: ['a', null, null] });
  const second = mergeStars(first, { harbour: [null, 'b', 'b'] });
  const third = mergeStars(second, { harbour: ['c', 'c', 'c'] });
  expect(third).toEqual({ harbour: ['a', 'b', 'b'] });
  const won = (stars, by) => prizesWonBy(stars, by).map(({ id }) => id);
  expect([won(first, 'a'), won(second, 'b'), won(third, 'c')]).toEqual([['galleon'], ['sheep'], []]);
});

test('every prize has a picture and a name, and the last takes every star', () => {
  const ids = (kind) => PRIZES.filter((each) => each.kind === kind).map(({ id }) => id);
  expect(['back', 'table', 'face'].map(ids)).toEqual([BACKS, TABLES, PRIZE_FACES].map(Object.keys));
  expect(Object.keys(prize.names)).toEqual([...ids('back'), ...ids('table')]);
  expect(PRIZES.at(-1).stars).toBe(33);
});

test('a sea’s try can be given up for a new deal, and a daily deal’s cannot', () => {
  const { book } = openTab();
  const [tag, daily] = [seaTag(HARBOUR.id), dailyTag('lobo-77', '2026-03-14')];
  const sail = (seed) => book.takeUp(tag, matchAt(HARBOUR, deriveSeed(seed))).tried.match.seed;
  book.takeUp(daily, dailyMatch('lobo-77', '2026-03-14'));
  expect([sail(1), sail(2)]).toEqual([deriveSeed(1), deriveSeed(1)]);
  book.giveUp(tag);
  book.giveUp(daily);
  expect(sail(2)).toBe(deriveSeed(2));
  expect([book.tries().length, Object.keys(book.results())]).toEqual([2, [daily]]);
});

test('a voyage of version 1 opens whole', () => {
  const voyage = keptIn(fromFixture()).read();
  expect(voyage).toEqual(JSON.parse(stored).data);
  expect([countStars(voyage.stars), nextSea(voyage.stars).number]).toEqual([6, 3]);
});

test.each([
  [false, null],
  [true, 'galleon'],
])('a backup adds its stars, and with its settings (%s) brings the prizes in use', (settings, back) => {
  const backup = parseBackup(makeBackup(fromFixture(), '2026-03-14T12:30:00.000Z')).value;
  const storage = safeStorageOver();
  keptIn(storage).write({ stars: { shallows: ['a', 'a', null], fog: ['b', null, null] }, back: null, table: null });
  expect(planRestore(storage, backup, { settings, solo: false }).gains.stars).toBe(5);
  restore(storage, backup, { settings, solo: false });
  const voyage = keptIn(storage).read();
  expect([countStars(voyage.stars), voyage.stars.shallows, voyage.back]).toEqual([8, ['a', 'a', 'c3a9027e'], back]);
});
