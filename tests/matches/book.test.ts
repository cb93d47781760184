import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseChallenge } from '../../src/matches/challenge-code';
import { dailyMatch } from '../../src/matches/daily';
import { addDays, dailyTag } from '../../src/matches/days';
import { isFirstTry, MAX_TRIES } from '../../src/matches/tries';
import { makeBackup, parseBackup, planRestore, restore } from '../../src/ui/storage/backup';
import { SHORT } from '../room/party';
import { NOON, openTab } from './player';

const deal = (day, game = 'skull-king') => [dailyTag(game, day), dailyMatch(game, day)] as const;
const [TAG, MATCH] = deal('2026-03-14');

function halfWay(options = {}, moves = 30) {
  const tab = openTab(options);
  tab.takeUp(TAG, MATCH);
  tab.playUntil(() => tab.person.match.log.moves.length >= moves);
  return tab;
}

function finished(options = {}) {
  const tab = halfWay(options);
  tab.playUntil();
  return tab;
}

test('a first try’s result is the player’s place, score and rounds', () => {
  const { book, person } = finished();
  const { places, scores } = person.sees.finished.standings;
  const rounds = person.view.sheet.map(([{ bid, won }]) => Number(bid === won)).join('');
  expect(book.results()[TAG].outcome).toEqual({
    place: places[0],
    score: scores[0],
    rounds,
    hints: 0,
    edition: 'abc123',
  });
});

test.each(['leave', 'suspend'])('starting again after “%s” goes on with the same try', (how) => {
  const { person, book, takeUp } = halfWay();
  const { id, moves } = book.tryAt(TAG);
  person.room[how]();
  takeUp(TAG, MATCH);
  expect(book.tryAt(TAG)).toMatchObject({ id, moves });
  expect(person.match.log.moves).toEqual(moves);
});

test('a second tab takes the same try over, and the first stops without writing', () => {
  const first = halfWay();
  const second = openTab({ items: first.items });
  second.takeUp(TAG, MATCH);
  expect(second.person.sees.gameId).toBe(first.person.sees.gameId);
  const kept = new Map(first.items);
  first.playUntil(() => first.person.sees.connection.state === 'failed');
  expect(first.items).toEqual(kept);
});

test('a tab that slept through the end of its try in another cannot bring it back', () => {
  const first = halfWay();
  const second = openTab({ items: first.items });
  second.takeUp(TAG, MATCH);
  second.playUntil();
  second.person.room.leave();
  first.playUntil(() => first.person.sees.connection.state === 'failed');
  expect(first.book.tries()).toEqual([]);
});

test('a reload returns to the standings, and a later try is practice that changes no result', () => {
  const { person, book, takeUp, playUntil } = finished();
  const [results, { standings }] = [book.results(), person.sees.finished];
  takeUp(TAG);
  expect(person.sees.finished.standings).toEqual(standings);
  takeUp(TAG, MATCH);
  expect([person.sees.finished, isFirstTry(book.tryAt(TAG), results)]).toEqual([null, false]);
  book.noteHint(TAG);
  playUntil();
  expect(book.results()).toEqual(results);
});

test('hints count once a decision, through a reload', () => {
  const { person, book, takeUp, playUntil } = halfWay({}, 0);
  book.noteHint(TAG);
  takeUp(TAG);
  book.noteHint(TAG);
  playUntil(() => person.view.round === 2);
  book.noteHint(TAG);
  playUntil();
  expect(book.results()[TAG].outcome.hints).toBe(2);
});

test('a try that goes on after an update is of no one edition', () => {
  const later = finished({ items: halfWay().items, edition: 'def456' });
  expect(later.book.results()[TAG].outcome.edition).toBeNull();
});

test('the solo game and set matches leave each other alone', () => {
  const { person, book, clock, items, takeUp, playUntil } = halfWay();
  const { rooms, profile } = person.browser;
  rooms.solo(profile, { game: 'skull-king', options: SHORT, bots: ['easy'] }).command({ type: 'start' });
  clock.run(100);
  const [solo, { moves }] = [items.get('eleven-seas:solo'), book.tryAt(TAG)];
  takeUp(...deal('2026-03-15', 'lobo-77'));
  playUntil();
  person.room.leave();
  expect(solo).toContain('"phase":"playing"');
  expect([items.get('eleven-seas:solo'), book.tries()]).toMatchObject([solo, [{ tag: TAG, moves }]]);
});

test('too many unfinished tries push out the oldest, which is then no first try', () => {
  const { book } = openTab();
  for (let days = 0; days <= MAX_TRIES; days++) book.takeUp(...deal(addDays('2026-03-14', days)));
  expect([book.tries().length, book.tryAt(TAG)]).toEqual([MAX_TRIES, undefined]);
  expect(isFirstTry(book.takeUp(TAG, MATCH).tried, book.results())).toBe(false);
});

test('a try whose moves do not replay is set aside with a warning', () => {
  const { items } = halfWay();
  items.set('eleven-seas:tries', items.get('eleven-seas:tries').replace(/"tricks":\d/, '"tricks":9'));
  const { book, warnings } = openTab({ items });
  expect(book.takeUp(TAG)).toBeNull();
  expect(warnings).toEqual([{ problem: 'corrupt', key: 'tries' }]);
  expect(items.get('eleven-seas:tries.unread')).toContain('"tricks":9');
});

test('results, tries and challenges of version 1 open, and the try goes on to its end', () => {
  const stored = Object.entries(JSON.parse(readFileSync('tests/fixtures/matches-v1.json', 'utf8')));
  const items = new Map(stored.map(([key, value]) => [`eleven-seas:${key}`, JSON.stringify(value)]));
  const { book, warnings, takeUp, playUntil } = openTab({ items });
  expect(book.results()['daily/lobo-77/2026-03-13']).toMatchObject({ outcome: { hints: 0 }, par: { place: 1 } });
  expect(book.challenges().map((code) => parseChallenge(code).challenge.name)).toEqual(['민준', 'Zoë']);
  takeUp(TAG);
  playUntil();
  expect([book.results()[TAG].outcome.hints, warnings]).toEqual([1, []]);
});

describe('restoring a backup', () => {
  const NEITHER = { settings: false, solo: false };
  const backupOf = ({ storage }) => parseBackup(makeBackup(storage, '2026-03-14T12:30:00.000Z')).value;
  function restored(tab, backup) {
    restore(tab.storage, backup, NEITHER);
    return tab.book;
  }

  test('brings results, unfinished tries and challenges to a new browser', () => {
    const old = finished();
    old.takeUp(...deal('2026-03-15'));
    old.book.addChallenge('one');
    const tab = openTab();
    tab.book.addChallenge('two');
    expect(planRestore(tab.storage, backupOf(old), NEITHER).gains.results).toBe(1);
    const book = restored(tab, backupOf(old));
    expect([book.results(), book.challenges()]).toEqual([old.book.results(), ['two', 'one']]);
    expect(book.tries()).toEqual([old.book.tries()[0]]);
  });

  test('takes no move back, and does not reopen a try that has ended', () => {
    const tab = halfWay();
    const early = backupOf(tab);
    tab.playUntil(() => tab.person.view.round === 4);
    const { moves } = tab.book.tryAt(TAG);
    expect(restored(tab, early).tryAt(TAG).moves).toEqual(moves);
    const other = openTab();
    restored(other, early);
    expect(restored(other, backupOf(tab)).tryAt(TAG).moves).toEqual(moves);
    tab.playUntil();
    tab.person.room.leave();
    expect(restored(tab, early).tries()).toEqual([]);
    expect(restored(other, backupOf(tab)).tries()).toEqual([]);
    expect(other.book.results()).toEqual(tab.book.results());
  });

  test('keeps the earlier of two finished first tries, and a finished one over one that is not', () => {
    const [early, late, open] = [finished(), finished({ now: NOON + 1 }), halfWay({ now: NOON - 1 })];
    const [first, backups] = [early.book.results(), [late, early].map(backupOf)];
    expect(restored(early, backups[0]).results()).toEqual(first);
    expect(restored(late, backups[1]).results()).toEqual(first);
    expect(restored(open, backups[1]).results()).toEqual(first);
  });
});
