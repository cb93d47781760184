import { describe, expect, test } from 'vitest';
import { gamesWith, partOf } from '../../src/games';
import { dailyMatch } from '../../src/matches/daily';
import { addDays, dailyTag, isDay, latestDay, localDay, streakEndingIn, streakOf } from '../../src/matches/days';
import { playAsBot, replayOf } from '../../src/matches/play-out';
import { seatsUpTo } from '../../src/rules/lists';
import { amountOf, DECK, HAND_SIZE, LIMIT } from '../../src/rules/lobo-77/cards';
import { deriveSeed } from '../../src/rules/random';
import { replay } from '../../src/rules/record';
import { RULES_VERSION } from '../../src/rules/upgrade';
import { touchy } from './player';

/** Every hand of each round's deal, when the game is played in one of many ways. */
async function dealsOf(match, way) {
  const { log } = await playAsBot('hard', match, (question) => touchy({ ...question, seed: deriveSeed(way) }));
  const leg = { type: 'seeded', seed: match.seed, moves: log.moves };
  const { legs } = replay({ ...match, version: RULES_VERSION, seats: match.seats.length, legs: [leg] });
  const deals = legs[0].flatMap(({ moments }) => moments).filter(({ event }) => event.type === 'dealt');
  return deals.map(({ state }) => partOf(match.game, 'table').recap.hands(state));
}

test.each(gamesWith('daily'))('every round of %s is dealt alike, whatever was played before', async (game) => {
  const firstDeals = new Set();
  for (const day of seatsUpTo(10).map((days) => addDays('2026-03-14', days))) {
    const [one, other] = [await dealsOf(dailyMatch(game, day), 1), await dealsOf(dailyMatch(game, day), 2)];
    const rounds = Math.min(one.length, other.length);
    expect(rounds).toBeGreaterThan(1);
    expect(one.slice(0, rounds)).toEqual(other.slice(0, rounds));
    firstDeals.add(JSON.stringify(one[0]));
  }
  expect(firstDeals.size).toBe(10);
});

test('no round of Lobo’s daily deal can use up the deck, which would shift the later shuffles', () => {
  const stock = DECK.length - HAND_SIZE * dailyMatch('lobo-77', '2026-03-14').seats.length;
  const lowest = DECK.map(amountOf).sort((a, b) => a - b);
  expect(lowest.slice(0, stock).reduce((sum, amount) => sum + amount)).toBeGreaterThanOrEqual(LIMIT);
});

test('a date keeps its table and its cards from one release to the next', () => {
  const opening = (game) => {
    const match = dailyMatch(game, '2026-03-14');
    const { state } = replayOf({ match, id: match.seed, moves: [] });
    return [match.seats.map((seat) => seat.captain ?? seat).join(), state.hands[0].join()];
  };
  expect(['skull-king', 'lobo-77'].map(opening)).toEqual([
    ['you,spoiler,wary,hoarder', 'G12,Y9,P7,B1,B5'],
    ['you,boaster,hasty', '5,10,10,x2,x2'],
  ]);
});

test('only a real date is a day', () => {
  expect(['2028-02-29', '2026-02-29', '2026-13-01', '2026-3-14', '2026-03-1', ''].filter(isDay)).toEqual([
    '2028-02-29',
  ]);
});

test('today is the device’s own date, and is out in every time zone', () => {
  for (const hour of [0, 23]) expect(localDay(new Date(2026, 2, 14, hour, 59).getTime())).toBe('2026-03-14');
  expect(latestDay(Date.parse('2026-03-14T00:00+14:00'))).toBe('2026-03-14');
  expect(latestDay(Date.parse('2026-03-13T23:59+14:00'))).toBe('2026-03-13');
});

describe('a streak', () => {
  const outcome = { place: 4, score: -30, rounds: '0', hints: 0, edition: null };
  const at = (time) => Date.parse(`2026-03-${time}`);
  const played = (day, time = `${day}T12:00Z`, game = 'lobo-77') => ({
    [dailyTag(game, `2026-03-${day}`)]: { id: 'a', begunAt: at(time), outcome },
  });
  const three = { ...played('10'), ...played('11', undefined, 'skull-king'), ...played('12') };

  test('counts days, of either game, and not deals or challenges', () => {
    const more = { ...played('12', undefined, 'skull-king'), 'challenge/a': { id: 'a', begunAt: 0, outcome } };
    expect(streakOf({ ...three, ...more }, at('12T13:00Z'))).toEqual({ current: 3, best: 3 });
  });

  test('lasts until the next day has ended everywhere', () => {
    expect(streakOf(three, at('13T23:59-12:00')).current).toBe(3);
    expect(streakOf(three, at('14T00:00-12:00'))).toEqual({ current: 0, best: 3 });
  });

  test('takes a deal that was begun before midnight once it is finished, however late', () => {
    const [[tag, first]] = Object.entries(played('13', '13T23:59-12:00'));
    const after = { ...three, ...played('14') };
    expect(streakOf({ ...after, [tag]: { ...first, outcome: undefined } }, at('15T12:00Z')).current).toBe(1);
    expect(streakOf({ ...after, [tag]: first }, at('15T12:00Z')).current).toBe(5);
  });

  test('takes the day that a flight east skipped', () => {
    const landed = '14T09:00+11:00';
    expect(streakOf({ ...three, ...played('13', landed), ...played('14', landed) }, at(landed)).current).toBe(5);
  });

  test('is not mended by an old deal', () => {
    const results = { ...three, ...played('13', '15T12:00Z'), ...played('14') };
    expect(streakOf(results, at('15T12:00Z'))).toEqual({ current: 1, best: 3 });
    expect(['13', '14'].map((day) => streakEndingIn(results, `2026-03-${day}`, at('15T12:00Z')))).toEqual([0, 1]);
  });

  test('outlasts a clock that is set back, and one that ran ahead for a day', () => {
    expect(streakOf(three, at('02T12:00Z')).current).toBe(3);
    expect(streakOf({ ...three, ...played('30') }, at('13T12:00Z')).current).toBe(3);
  });
});
