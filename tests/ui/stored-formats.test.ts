import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { studiesFormat } from '../../src/storage/history/studies';
import { createSafeStorage } from '../../src/storage/safe-storage';
import { createStore, type Format, openStored } from '../../src/storage/store';
import { placeFormat } from '../../src/tutorial/place';
import { progressFormat } from '../../src/tutorial/progress';
import { setupFormat } from '../../src/ui/rules/schema';
import { settingsFormat } from '../../src/ui/settings/schema';

function open<Value>(fixture: string, format: Format<Value>) {
  const text = readFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), 'utf8');
  const storage = { getItem: () => text, setItem() {}, removeItem() {} };
  return createStore(
    createSafeStorage(
      () => storage,
      ({ problem }) => expect.fail(problem),
    ),
    format,
  ).read();
}

test('settings of version 1 open', () => {
  expect(open('settings-v1.json', settingsFormat)).toMatchObject({
    language: 'ko',
    name: '민준',
    speed: 'fast',
    assists: { sums: true },
    servers: { turn: 'turn:example.com:3478', relayOnly: true },
  });
});

test('settings of version 2 open', () => {
  expect(open('settings-v2.json', settingsFormat)).toMatchObject({ language: 'de', name: 'Jörg', speed: 'fast' });
});

test('settings in a language of a later release lose only their language', () => {
  const stored = readFileSync(new URL('../fixtures/settings-v2.json', import.meta.url), 'utf8');
  expect(openStored(stored.replace('"de"', '"sv"'), settingsFormat)).toEqual({
    value: { ...JSON.parse(stored).data, language: null },
  });
});

test('a table setup of version 1 opens with its named rule sets', () => {
  expect(open('setup-v1.json', setupFormat)).toMatchObject({
    bots: 5,
    rules: { 'skull-king': { sets: [{ name: 'Friday night', options: { powers: true } }] } },
  });
});

test('tutorial progress of version 1 opens', () => {
  expect(open('progress-v1.json', progressFormat)).toMatchObject({
    offered: true,
    games: { 'skull-king': { lessons: ['trick', 'lead-suit'], bestStreak: 7 }, 'lobo-77': { tips: ['draw'] } },
  });
});

test('a learner’s place of version 1 opens', () => {
  expect(open('learning-v1.json', placeFormat)).toEqual({
    game: 'lobo-77',
    preset: 'publisher',
    at: { lesson: 'double' },
  });
});

test('studies of version 1 open', () => {
  expect(Object.values(open('studies-v1.json', studiesFormat).games)).toMatchObject([
    { cleanRounds: 6, review: { lost: 31.5, puzzles: [{ index: 41, solves: 1 }, { triedAt: null }] } },
    { rounds: 5, review: null },
  ]);
});
