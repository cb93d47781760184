import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RULES_VERSION } from '../../../src/rules/upgrade';
import { MAX_FILE_BYTES } from '../../../src/storage/history/files';
import { makeRecordFile, parseRecordFile, readRecordFile } from '../../../src/storage/history/record-file';
import { pastGame } from './past-games';

const game = pastGame({ options: { schedule: '1-5', powers: true } });
const file = makeRecordFile(game);
const indented = JSON.stringify(JSON.parse(file), null, 2);
const read = (contents) => readRecordFile(new Blob([contents]));
const utf16 = (text) => Buffer.from(text, 'utf16le');

function edited(change) {
  const data = JSON.parse(file);
  change(data);
  return JSON.stringify(data);
}

test('a file is ASCII, and holds no id that comes from a token', () => {
  expect(file).toMatch(/^[ -~]+\n$/);
  expect(file).not.toContain('secret');
});

test.each([
  { game: 'lobo-77', seats: 3 },
  { seats: 2, options: { schedule: '1-5', ghost: true, scoring: 'evenStakes', allOrNothing: true } },
  { options: { schedule: '1-5' }, seat: null },
  { options: { schedule: '1-5' }, seat: 2, hostLostAt: 50 },
  { game: 'lobo-77', seats: 2, hostLostAt: 12 },
])('a game comes back as it went: %j', (setup) => {
  const original = pastGame(setup);
  expect(parseRecordFile(makeRecordFile(original))).toEqual({ ok: true, game: original });
});

test('a witnessed leg is stored as what changed, not as whole views', () => {
  const long = pastGame({ hostLostAt: 200 });
  expect(makeRecordFile(long).length).toBeLessThan(JSON.stringify(long.record).length / 5);
});

test('a file of version 1 still opens', () => {
  const opened = parseRecordFile(readFileSync('tests/fixtures/record-file-v1.json', 'utf8'));
  expect(opened.game.record.legs.map(({ type }) => type)).toEqual(['witnessed', 'staged']);
  expect(opened.game.players[0]).toEqual({ kind: 'person', name: '김민지 🐧', avatar: 'penguin' });
  expect(opened.game.standings.scores).toEqual([-110, -30, -30]);
});

test('a file of version 2 opens with the moves that were made for a person, which its checksum covers', () => {
  const text = readFileSync('tests/fixtures/record-file-v2.json', 'utf8');
  const { game: opened } = parseRecordFile(text);
  expect(opened.record.legs[0].moves.filter(({ standIn }) => standIn)).toHaveLength(1);
  expect(JSON.parse(makeRecordFile(opened)).version).toBe(2);
  expect(parseRecordFile(text.replace(',"standIn":true', '')).fault).toEqual({ reason: 'altered' });
});

test('a game that version 1 can hold is written as version 1, around a record of today’s rules', () => {
  const text = readFileSync('tests/fixtures/record-file-v1.json', 'utf8');
  const { game: opened } = parseRecordFile(text);
  const written = makeRecordFile(opened);
  const record = expect.objectContaining({ version: RULES_VERSION });
  expect(JSON.parse(written)).toEqual({ ...JSON.parse(text), record, check: expect.any(String) });
  expect(parseRecordFile(written).game).toEqual(opened);
});

test('the longest game opens though all of it was only witnessed', () => {
  const setup = { seats: 8, options: { schedule: 'tens', topNumber: 14, loot: true, powers: true } };
  const hostLostAt = pastGame(setup).record.legs[0].moves.length - 2;
  expect(parseRecordFile(makeRecordFile(pastGame({ ...setup, hostLostAt }))).ok).toBe(true);
});

describe('opens the same', () => {
  const backwards = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  test.each(
    Object.entries({
      'with a BOM': `\ufeff${file}`,
      'with two BOMs': `\ufeff\ufeff${file}`,
      'reindented, with CRLF': indented.replaceAll('\n', '\r\n'),
      'with its keys in another order': JSON.stringify(JSON.parse(file), backwards),
      'in UTF-16 LE': utf16(`\ufeff${indented}`),
      'in UTF-16 BE': utf16(`\ufeff${indented}`).swap16(),
      'in UTF-16 LE with no BOM': utf16(indented),
      'in UTF-16 BE with no BOM': utf16(indented).swap16(),
      'inside a message': `[Mina] look at round 4!\n\`\`\`json\n${file}\`\`\`\n`,
      'followed by chat with braces': `${file}[Jun] nice :} {really}`,
      'after chat with braces and quotes': `:{ "oh" {"a": 1} {"b\n${file}`,
      'pasted twice': file + file,
      'pasted twice, the first time cut short': file.slice(0, 900) + file,
      'with its keys in another order, pasted twice': JSON.stringify(JSON.parse(file), backwards).repeat(2),
      quoted: indented.replace(/^/gm, '> '),
      'wrapped, then quoted twice': `Mina wrote:\n${file.replace(/.{72}/g, '$&\n').replace(/^/gm, '> > ')}`,
      'wrapped in mid-word': file.replace(/.{76}/g, '$&\r\n'),
      'indented with no-break spaces': indented.replace(/^ +/gm, (spaces) => '\u00a0'.repeat(spaces.length)),
      'with curly quotes': file.replace(/"([^"]*)"/g, '“$1”'),
      'with its time in another zone': file.replace('12:00:00.000Z', '21:00:00+09:00'),
      'with a stray character in a name': file.replace('<b>', '<b>\\u0000'),
      'padded with zeros': `${file}\x1a\0\0`,
      'with a field of someone else’s': edited((data) => Object.assign(data.record, { note: 'mine' })),
    }),
  )('%s', async (_name, contents) => {
    expect(await read(contents)).toEqual({ ok: true, game });
  });
});

describe('names the cause', () => {
  const movesOf = (data) => data.record.legs[0].moves;
  const firstPlay = game.record.legs[0].moves.findIndex(({ move }) => move.type === 'play');
  test.each([
    ['an empty file', ' \r\n', { reason: 'empty' }],
    ['a picture', readFileSync('public/favicon.png'), { reason: 'notARecord' }],
    ['other JSON', '{"version": 1}', { reason: 'notARecord' }],
    ['half a file', file.slice(0, file.length / 2), { reason: 'cutShort' }],
    ['half a file after chat', `check this :} ${file.slice(0, 900)}`, { reason: 'cutShort' }],
    ['a file without its last brace', file.slice(0, -2), { reason: 'cutShort' }],
    ['UTF-16 cut inside a character', utf16(indented).subarray(0, 1001), { reason: 'cutShort' }],
    ['a lost comma', file.replace('},{', '}{'), { reason: 'notJson' }],
    ['a legacy encoding', Buffer.from(indented, 'latin1'), { reason: 'notUnicode' }],
    ['a newer file', edited((data) => Object.assign(data, { version: 3 })), { reason: 'newerVersion', version: 3 }],
    ['newer rules', edited((data) => data.record.version++), { reason: 'newerVersion', version: RULES_VERSION + 1 }],
    ['a version as text', file.replace(':1,', ':"1",'), { reason: 'malformed', path: 'version' }],
    ['no record', edited((data) => Object.assign(data, { record: 5 })), { reason: 'malformed', path: 'record' }],
    ['a missing player', edited((data) => data.players.pop()), { reason: 'malformed', path: 'players' }],
    ['an absent seat', edited((data) => Object.assign(data, { seat: 4 })), { reason: 'malformed', path: 'seat' }],
    ['a bad date', file.replace('2026-03', '2026-13'), { reason: 'malformed', path: 'playedAt' }],
    [
      'an unknown card',
      edited((data) => Object.assign(movesOf(data)[firstPlay].move, { card: 'joker' })),
      { reason: 'malformed', path: `legs.0.moves.${firstPlay}.move.card` },
    ],
    ['a lost move', edited((data) => movesOf(data).splice(firstPlay, 1)), { reason: 'illegalMove', move: firstPlay }],
    ['a lost ending', edited((data) => movesOf(data).pop()), { reason: 'unfinished' }],
    [
      'a bid changed to another legal one',
      edited((data) => Object.assign(movesOf(data)[0].move, { tricks: 1 - movesOf(data)[0].move.tricks })),
      { reason: 'altered' },
    ],
  ])('of %s', async (_name, contents, fault) => {
    expect(await read(contents)).toMatchObject({ ok: false, fault });
  });

  test('of an oversized file, without reading it, and of one that cannot be read', async () => {
    const arrayBuffer = () => Promise.reject(new Error('NotReadableError'));
    const bytes = MAX_FILE_BYTES + 1;
    expect((await readRecordFile({ size: bytes, arrayBuffer })).fault).toEqual({ reason: 'tooLarge', bytes });
    expect((await readRecordFile({ size: 10, arrayBuffer })).fault).toEqual({ reason: 'unreadable' });
  });
});
