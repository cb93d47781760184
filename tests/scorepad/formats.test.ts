import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed } from '../../src/rules/random';
import { presets } from '../../src/rules/skull-king/options';
import { undone } from '../../src/scorepad/actions';
import {
  deskFormat,
  EMPTY_DESK,
  MOST_PADS,
  padsOf,
  remembered,
  shelfFormat,
  shelved,
} from '../../src/scorepad/formats';
import { faultsOf, leaderOf, tallyOf } from '../../src/scorepad/tally';
import { openStored } from '../../src/storage/store';
import { resultOf } from '../../src/ui/scorepad/result';
import { makeBackup, parseBackup, planRestore, readParts, restore, writeParts } from '../../src/ui/storage/backup';
import { mangleData } from '../room/mangle';
import { safeStorageOver } from '../storage/fake-storage';
import { done, NOON, round, start } from './pads';

const fixture = () => JSON.parse(readFileSync('tests/fixtures/scorepad-v1.json', 'utf8'));
const open = (stored, format) => openStored(JSON.stringify(stored), format);
const NEITHER = { settings: false, solo: false };

test('the pads of version 1 open whole, with their scores and their undo', () => {
  const desk = open(fixture().scorepad, deskFormat).value;
  const shelf = open(fixture().scorepads, shelfFormat).value;
  expect([desk, shelf]).toMatchObject([fixture().scorepad.data, fixture().scorepads.data]);
  expect(padsOf(desk, shelf).map((pad) => tallyOf(pad).totals)).toEqual([
    [245, 120, 140, 155],
    [50, 10],
    [60, 10, 0],
  ]);
  expect(undone(undone(desk.open, NOON), NOON).pad.correction).toBeNull();
});

test('options of earlier rules are brought up to date', () => {
  const [{ data: desk }, { data: shelf }] = [fixture().scorepad, fixture().scorepads];
  const { options } = JSON.parse(readFileSync('tests/fixtures/record-v1-skull-king.json', 'utf8'));
  for (const holder of [desk.table, desk.open.pad, desk.open.undo[0], shelf.pads[0]]) holder.options = options;
  const { table, open: kept } = open({ version: 1, data: desk }, deskFormat).value;
  const { pads } = open({ version: 1, data: shelf }, shelfFormat).value;
  for (const holder of [table, kept.pad, kept.undo[0], pads[0]])
    expect(holder.options).toEqual({ ...presets.house, ...options });
});

test.each([
  ['a game without a scorepad', ({ pad }) => Object.assign(pad, { game: 'lobo-77' })],
  ['an unknown option', ({ pad }) => Object.assign(pad.options, { schedule: 'endless' })],
  ['a missing bid', ({ pad }) => pad.rounds[0].bids.pop()],
  ['a scored round with a blank', ({ pad }) => pad.rounds[0].won.fill(null)],
  ['a bonus of someone who had not joined', ({ pad }) => Object.assign(pad.rounds[0].marks[0], { seat: 3 })],
  ['a seat twice', ({ pad }) => pad.clockwise.fill(0)],
  ['a correction of a round to come', ({ pad }) => Object.assign(pad.correction, { at: 7 })],
  ['a bid of someone who sat out', ({ pad }) => Object.assign(pad.rounds[0], { away: [0] })],
  ['everyone sitting out', ({ pad }) => Object.assign(pad.next, { away: [0, 1, 2, 3] })],
  ['an undo to unknown options', ({ undo }) => undo.push({ options: {} })],
  ['an undo that would break it', ({ undo }) => undo.push({ players: [] })],
])('a pad with %s is not opened', (_what, damage) => {
  const { scorepad } = fixture();
  damage(scorepad.data.open);
  expect(open(scorepad, deskFormat)).toEqual({ problem: 'corrupt' });
});

test('a damaged pad is either refused, or can be shown, scored and undone', () => {
  const rng = createRng(deriveSeed('damaged pads'));
  const desks = seatsUpTo(400).map(() => open(mangleData(rng, fixture().scorepad), deskFormat).value);
  const opened = desks.flatMap((desk) => desk?.open ?? []);
  for (const { pad } of opened.flatMap((each) => [each, undone(each, NOON)])) {
    const tally = tallyOf(pad);
    const said = [...faultsOf(pad), leaderOf(pad, pad.rounds.length), JSON.stringify(resultOf(pad, tally).awards)];
    expect([...tally.totals, ...said].join()).not.toMatch(/NaN|undefined/);
  }
  expect(opened.length).toBeGreaterThan(20);
});

const padOn = (day) =>
  done(start(2, {}, { id: `${day}`, now: new Date(Date.UTC(2025, 0, day)).toISOString() }), round([1, 0], [1, 0])).pad;
const fullShelf = () => seatsUpTo(MOST_PADS).reduce((shelf, day) => shelved(shelf, padOn(day + 1)), { pads: [] });

test('a full shelf drops its oldest game, and keeps none without a score', () => {
  const { pads } = shelved(fullShelf(), padOn(200));
  expect([pads.length, pads[0].id, pads.at(-1).id]).toEqual([MOST_PADS, '200', '2']);
  expect(shelved({ pads: [] }, start(2).pad).pads).toEqual([]);
});

test('a name is remembered once, the latest first', () => {
  expect(remembered(['ben', 'Cy'], ['Ann', 'Ben'])).toEqual(['ben', 'Cy', 'Ann']);
});

describe('a backup', () => {
  const browser = (parts) => {
    const storage = safeStorageOver();
    writeParts(storage, parts);
    return storage;
  };
  const kept = {
    scorepad: open(fixture().scorepad, deskFormat).value,
    scorepads: open(fixture().scorepads, shelfFormat).value,
  };
  const backup = parseBackup(makeBackup(browser(kept), NOON)).value;
  const restored = (parts) => {
    const storage = browser(parts);
    restore(storage, backup, NEITHER);
    return readParts(storage);
  };

  test('brings every pad and name to a new browser, and adds nothing the second time', () => {
    expect(restored({})).toEqual(kept);
    expect([{}, kept].map((parts) => planRestore(browser(parts), backup, NEITHER).gains.games)).toEqual([3, 0]);
  });

  test('leaves the pad in use open, and shelves its own', () => {
    const here = { ...EMPTY_DESK, open: start(4) };
    const { scorepad, scorepads } = restored({ scorepad: here });
    expect([scorepad.open, scorepads.pads.map(({ id }) => id)]).toEqual([here.open, ['open', 'shelved', 'sat-out']]);
  });

  test.each([
    ['2026-03-14T11:30:00.000Z', 2],
    ['2026-03-14T12:30:00.000Z', 1],
  ])('keeps the later of two copies of a pad, when the one here is of %s', (changedAt, rounds) => {
    const pad = { ...padOn(1), id: 'open', changedAt };
    expect(restored({ scorepad: { ...EMPTY_DESK, open: { pad, undo: [] } } }).scorepad.open.pad.rounds).toHaveLength(
      rounds,
    );
  });

  test('counts no pad without a score as a game', () => {
    const empty = parseBackup(makeBackup(browser({ scorepad: { ...EMPTY_DESK, open: start(2) } }), NOON)).value;
    const { after, gains } = planRestore(browser(kept), empty, NEITHER);
    expect([after.scorepads, gains.games]).toEqual([kept.scorepads, 0]);
  });

  test('pushes nothing off a full shelf', () => {
    const { after, leftOut } = planRestore(browser({ scorepads: fullShelf() }), backup, NEITHER);
    expect([after.scorepads, leftOut]).toEqual([fullShelf(), 2]);
  });
});
