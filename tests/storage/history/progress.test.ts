import { describe, expect, test } from 'vitest';
import { decisionsOf, judge } from '../../../src/bots/review';
import { createHistory } from '../../../src/storage/history/history';
import { MEASURES, ownGames, rivalsOf, tallyAgainst, trendOf } from '../../../src/storage/history/standing';
import { afterTry, isDue, isSamePuzzle, mergeStudies, NO_STUDIES } from '../../../src/storage/history/studies';
import { study, tasksOf } from '../../../src/ui/progress/study';
import { makeBackup, parseBackup, readParts, restore, writeParts } from '../../../src/ui/storage/backup';
import { safeStorageOver } from '../fake-storage';
import { finishedGame, NOON, pastGame } from './past-games';

const HOUR = 3_600_000;
const you = { kind: 'person' };
const bot = (level) => ({ kind: 'bot', level });
const entry = (key, rivals, place, more = {}) => ({
  key,
  game: 'skull-king',
  playedAt: `2026-03-${key}`,
  seat: 0,
  players: [you, ...rivals],
  places: [place],
  ...more,
});
const FRESH = { leg: 0, index: 3, solves: 0, triedAt: null };

test('a table counts as its easiest bot, or as friends if anyone else is a person', () => {
  const tables = [[bot('hard'), bot('hard')], [bot('hard'), bot('easy')], [bot('normal')], [bot('hard'), you]];
  expect(tables.map((rivals) => rivalsOf(entry('10', rivals, 1)))).toEqual(['hard', 'easy', 'normal', 'people']);
});

test('results are split by rivals, without games that were watched, imported or taken over late', () => {
  const games = ownGames([
    entry('10', [bot('hard')], 1),
    entry('11', [bot('hard')], 2),
    entry('12', [bot('easy')], 1),
    ...[{ imported: true }, { unearned: true }, { seat: null }].map((more) => entry('13', [bot('hard')], 1, more)),
  ]);
  const studies = { games: { 10: { rounds: 10, cleanRounds: 8 }, 11: { rounds: 5, cleanRounds: 1 } } };
  expect(tallyAgainst('hard', games, studies)).toEqual({ games: 2, wins: 1, clean: 0.6 });
  expect(tallyAgainst('easy', games, studies)).toEqual({ games: 1, wins: 1, clean: null });
});

test('a trend sets the later games beside the earlier, and leaves out those not yet reviewed', () => {
  const days = [10, 11, 12, 13, 14];
  const games = ownGames(days.map((day) => entry(`${day}`, [you], 1)));
  const studyOn = (day) => ({ rounds: 10, cleanRounds: day - 10, review: day > 12 ? { lost: day * 10 } : null });
  const studies = { games: Object.fromEntries(days.map((day) => [day, studyOn(day)])) };
  expect(trendOf(games, studies, MEASURES.clean)).toEqual({
    values: [0, 0.1, 0.2, 0.3, 0.4],
    halves: { games: 2, now: 0.35, before: 0.15 },
  });
  expect(trendOf(games, studies, MEASURES.lost)).toEqual({ values: [13, 14], halves: null });
});

describe('a puzzle', () => {
  const dueAfter = (puzzle) => [0, 24, 72, 999].map((hours) => isDue(puzzle, NOON + hours * HOUR));

  test('comes back next day if missed, after three if solved, and never once solved twice running', () => {
    const solved = afterTry(FRESH, true, NOON);
    expect(dueAfter(afterTry(FRESH, false, NOON))).toEqual([false, true, true, true]);
    expect(dueAfter(solved)).toEqual([false, false, true, true]);
    expect(dueAfter(afterTry(solved, true, NOON + 72 * HOUR))).not.toContain(true);
    expect(afterTry(solved, false, NOON + 72 * HOUR).solves).toBe(0);
  });

  test('is not solved twice by two tabs, nor lost to a clock that ran a year ahead', () => {
    expect(afterTry(afterTry(FRESH, true, NOON), true, NOON + 1000).solves).toBe(1);
    expect(isDue(afterTry(FRESH, true, NOON + 9000 * HOUR), NOON)).toBe(true);
  });
});

describe('studying', () => {
  function played() {
    const storage = safeStorageOver(new Map());
    const history = createHistory(storage);
    history.keep(finishedGame({ options: { schedule: '1-5' } }), NOON);
    history.add(pastGame({ name: 'a friend’s', options: { schedule: 'single' } }));
    return { storage, history };
  }
  const think = async () => null;

  test('finds the player’s own mistakes, each of which fails as a puzzle while the better move solves it', async () => {
    const { history } = played();
    const tasks = tasksOf(history, NO_STUDIES);
    expect(tasks.map(({ entry, reviews }) => [entry.imported, reviews])).toEqual([
      [false, false],
      [false, true],
    ]);
    const found = await study(history, tasks[1], { think });
    const { rounds, cleanRounds } = history.read().statistics['skull-king'];
    expect(found).toMatchObject({ rounds, cleanRounds, review: { puzzles: { length: 3 } } });
    const decisions = decisionsOf(history.open(tasks[1].entry.key).game.record, 0);
    let cost = 0;
    for (const puzzle of found.review.puzzles) {
      const decision = decisions.find(({ at }) => isSamePuzzle(at, puzzle));
      const { better, weight } = await judge('skull-king', 0, decision, think);
      expect(await judge('skull-king', 0, { ...decision, made: better }, think)).toBeNull();
      cost += weight;
    }
    expect(found.review.lost).toBeGreaterThanOrEqual(cost);
    expect(tasksOf(history, { games: { [tasks[1].entry.key]: found } })).toEqual([]);
  });

  test('a backup carries the studies, the later try counts, and a deleted game’s study goes', () => {
    const [here, there] = [played(), played()];
    const [{ key }] = ownGames(here.history.read().entries);
    const tried = (puzzle) => ({
      games: { [key]: { rounds: 5, cleanRounds: 1, review: { lost: 9, puzzles: [puzzle] } } },
    });
    const later = tried(afterTry(FRESH, true, NOON + HOUR));
    writeParts(here.storage, { studies: tried(afterTry(FRESH, false, NOON)) });
    writeParts(there.storage, { studies: later });
    restore(here.storage, parseBackup(makeBackup(there.storage, '2026-03-15T12:00:00.000Z')).value, {});
    expect(readParts(here.storage).studies).toEqual(later);
    expect(mergeStudies(later, NO_STUDIES, [])).toEqual(NO_STUDIES);
  });
});
