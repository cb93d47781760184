import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { makeBackupFile } from '../../../src/storage/history/backup-file';
import { createHistory, LIMITS } from '../../../src/storage/history/history';
import { mergeHistory } from '../../../src/storage/history/merge';
import { parseRecordFile } from '../../../src/storage/history/record-file';
import { makeBackup, parseBackup, planRestore, readParts, restore, writeParts } from '../../../src/ui/storage/backup';
import { World } from '../../../tools/soak/world';
import { Person } from '../../room/party';
import { safeStorageOver } from '../../storage/fake-storage';
import { finishedGame, NOON, pastGame } from '../../storage/history/past-games';

const file = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const backup = parseBackup(file).value;
const ALL = { settings: true, solo: true };
const NEITHER = { settings: false, solo: false };
const options = { schedule: 'single' };

function restored(items = new Map()) {
  const storage = safeStorageOver(items);
  restore(storage, backup, ALL);
  return storage;
}

/** The game of each number is always the same, and ends that many minutes after noon. */
function play(storage, numbers, limits = LIMITS) {
  for (const number of numbers)
    createHistory(storage, limits).keep(finishedGame({ name: `${number}`, options }), NOON + number * 60_000);
  return storage;
}

const backupOf = (storage) => parseBackup(makeBackup(storage, '2026-03-14T12:30:00.000Z')).value;
const logbookOf = (storage) => createHistory(storage).read();

test('a backup of version 1 restores whole, and its solo game goes on to its end', () => {
  const storage = restored();
  const { settings, setup, progress, history } = readParts(storage);
  const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}-v1.json`, 'utf8')).data;
  expect([settings, setup, progress]).toMatchObject(['settings', 'setup', 'progress'].map(fixture));
  expect(history.statistics['skull-king'].games).toBe(1);
  expect(createHistory(storage).open(history.entries[0].key).game.standings.scores).toEqual([-10, -10, -10]);

  const world = new World(1);
  const person = new Person(world, 'Ana', { storage }).resume('solo');
  person.play();
  expect(world.clock.run(3_600_000, () => person.sees.finished !== null)).toBe(true);
});

test('a backup holds all that is stored, in ASCII, and no secret of a seat', () => {
  const storage = play(restored(), [1]);
  for (const key of ['device', 'player.0', 'ticket.1234abcd']) storage.set(key, 'my-secret');
  const again = makeBackup(storage, backup.madeAt);
  const { parts, records } = parseBackup(again).value;
  expect(parts).toEqual(readParts(storage));
  expect([...records]).toEqual(parts.history.entries.map(({ key }) => [key, storage.get(`history.${key}`)]));
  expect(again).toMatch(/^[ -~]+\n$/);
  expect(again).not.toContain('my-secret');
});

test('a backup holds what a full storage refused', () => {
  const storage = safeStorageOver(new Map(), [], () => 0);
  restore(storage, backup, ALL);
  expect(parseBackup(makeBackup(storage, backup.madeAt)).value).toEqual(backup);
});

test('planning writes nothing, and a second restore changes nothing', () => {
  const items = new Map();
  expect(planRestore(safeStorageOver(items), backup, ALL).gains).toEqual({
    games: 1,
    counted: 1,
    results: 0,
    stars: 0,
    sets: 1,
    lessons: 2,
  });
  expect(items.size).toBe(0);
  const storage = restored(items);
  const once = new Map(items);
  expect(planRestore(storage, backup, ALL).gains).toEqual({
    games: 0,
    counted: 0,
    results: 0,
    stars: 0,
    sets: 0,
    lessons: 0,
  });
  restore(storage, backup, ALL);
  expect(items).toEqual(once);
});

describe('in a browser with things of its own', () => {
  const own = structuredClone(backup.parts);
  delete own.history;
  own.settings.name = 'Ana';
  own.solo.savedAt++;
  own.setup.bots = 1;
  own.setup.rules['skull-king'].sets[0].options.loot = false;
  own.progress.games['skull-king'] = { ...own.progress.games['skull-king'], lessons: ['mine'], bestStreak: 2 };

  test.each([NEITHER, ALL])('only what was asked for is replaced: %j', (replacing) => {
    const storage = play(safeStorageOver(), [1]);
    writeParts(storage, own);
    for (let times = 0; times < 2; times++) restore(storage, backup, replacing);
    const { settings, solo, setup, progress, history } = readParts(storage);
    const chosen = replacing === ALL ? backup.parts : own;
    expect([settings, solo, setup.bots]).toEqual([chosen.settings, chosen.solo, chosen.setup.bots]);
    expect(setup.rules['skull-king'].sets.map(({ name, options }) => [name, options.loot])).toEqual([
      ['Friday night', false],
      ['Friday night 2', true],
    ]);
    expect(progress.games['skull-king']).toMatchObject({ lessons: ['mine', 'trick', 'lead-suit'], bestStreak: 7 });
    expect(history.entries).toHaveLength(2);
  });

  test('a full history loses no game, and takes the newest that fit', () => {
    const here = createHistory(play(safeStorageOver(), [1, 2]));
    const theirs = logbookOf(play(safeStorageOver(), [3, 4, 5]));
    const { index, leftOut } = mergeHistory(here, theirs, backup.madeAt, { ...LIMITS, games: 3 });
    expect([index.entries, leftOut]).toEqual([[theirs.entries[0], ...here.read().entries], 2]);
  });

  test('a record that was lost is mended', () => {
    const storage = restored();
    const [{ key }] = logbookOf(storage).entries;
    storage.remove(`history.${key}`);
    restore(storage, backup, NEITHER);
    expect(createHistory(storage).open(key).ok).toBe(true);
  });
});

describe('the statistics count each game once', () => {
  const TWO = { ...LIMITS, games: 2 };
  test.each([
    ['after the browser forgot', [1, 2, 3], [41, 42], LIMITS],
    ['from two devices', [2, 4], [1, 3, 5], LIMITS],
    ['from an older backup of this browser', [1, 2], [1, 2, 41], LIMITS],
    ['from a device that went on from this one, and has dropped its games', [1, 2, 3, 4], [1, 2], TWO],
  ])('%s', (_name, theirs, ours, limits) => {
    const storage = play(safeStorageOver(), ours);
    restore(storage, backupOf(play(safeStorageOver(), theirs, limits)), NEITHER);
    const whole = logbookOf(play(safeStorageOver(), new Set([...theirs, ...ours])));
    expect(logbookOf(storage).statistics).toEqual(whole.statistics);
    expect(logbookOf(storage).entries).toHaveLength(whole.entries.length);
  });

  test('when a deleted game comes back, and never an imported one', () => {
    const storage = play(safeStorageOver(), [1, 2]);
    const before = backupOf(storage);
    const { entries, statistics } = logbookOf(storage);
    createHistory(storage).remove(entries[0].key);
    createHistory(storage).add(pastGame({ name: 'a friend’s', options }));
    restore(storage, before, NEITHER);
    expect([logbookOf(storage).entries.length, logbookOf(storage).statistics]).toEqual([3, statistics]);
  });
});

test.each([
  `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll('\n', '\r\n')}`,
  `mine :}\n${file.replace(/.{70}/g, '$&\n> ')}${file}{bye}`,
  file.replaceAll('"', '”'),
  JSON.stringify(JSON.parse(file)).normalize('NFD'),
])('a backup opens after an editor or a chat app: %#', (text) => expect(parseBackup(text).value).toEqual(backup));

const { stored } = JSON.parse(file);
const holding = (more) => makeBackupFile({ madeAt: backup.madeAt, stored: { ...stored, ...more } });

test.each([
  ['nothing', '', { reason: 'empty' }],
  ['other JSON', '{"stored":{}}', { reason: 'notARecord' }],
  ['one game', readFileSync('tests/fixtures/record-file-v1.json', 'utf8'), { reason: 'otherKind' }],
  ['a file cut after its last game', file.slice(0, -28), { reason: 'cutShort' }],
  ['a lost comma', file.replace(',"stored"', '"stored"'), { reason: 'notJson' }],
  ['an edit', file.replace('Friday', 'Monday'), { reason: 'altered' }],
  ['a newer file', file.replace('"version":1', '"version":2'), { reason: 'newerVersion' }],
  ['a newer part', holding({ setup: '{"version":99,"data":0}' }), { reason: 'newerVersion' }],
  ['a damaged part', holding({ solo: '{"version":1,"data":{}}' }), { reason: 'malformed', path: 'stored.solo' }],
])('restoring %s names the cause', (_name, text, fault) => expect(parseBackup(text)).toMatchObject({ fault }));

test('a backup is not taken for the first game in it, nor can it write where it likes', () => {
  expect(parseRecordFile(file).fault).toEqual({ reason: 'otherKind' });
  const storage = safeStorageOver();
  restore(storage, parseBackup(holding({ device: 'theirs' })).value, ALL);
  expect(storage.get('device')).toBeNull();
});
