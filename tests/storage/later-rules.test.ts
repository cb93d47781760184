import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { CHANGES } from '../../src/rules/changes';
import { GAME_IDS } from '../../src/rules/games';
import { deriveSeed } from '../../src/rules/random';

const text = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const fixture = (name) => JSON.parse(text(name));
const DECKS = v.picklist(['uncut', 'cut']);

/** In each of these releases a new option, on in every preset, cuts the deck and so deals other cards from a seed. */
const RELEASES = {
  'an option was added with a default': { option: v.optional(DECKS, 'uncut'), changes: [], shown: {} },
  'the rules changed, and so did the views': {
    option: DECKS,
    changes: GAME_IDS.flatMap((game) => [
      { game, options: (old) => ({ ...old, deck: 0 }) },
      { game, options: (old) => ({ ...old, deck: DECKS.options[old.deck] }), view: (old) => ({ ...old, sea: 'calm' }) },
    ]),
    shown: { sea: 'calm' },
  },
};

/** The whole program, loaded anew over the edits that such a release would make to the rules. */
async function load({ option, changes, shown }) {
  vi.resetModules();
  vi.doMock('../../src/rules/changes', () => ({ CHANGES: [...CHANGES, ...changes] }));
  for (const id of GAME_IDS) {
    vi.doMock(`../../src/rules/${id}/options`, async (original) => {
      const { OptionsSchema, presets, ...rest } = await original();
      const cut = Object.entries(presets).map(([name, preset]) => [name, { ...preset, deck: 'cut' }]);
      const schema = v.object({ ...OptionsSchema.entries, deck: option });
      return { ...rest, OptionsSchema: schema, presets: Object.fromEntries(cut) };
    });
  }
  await import('../../tools/load-games');
  const { games } = await import('../../src/rules/games');
  for (const game of Object.values(games)) {
    const { setup, view, schemas } = game;
    const added = Object.entries(shown).map(([key, value]) => [key, v.literal(value)]);
    game.setup = (options, seats, seed, emit) =>
      setup(options, seats, options.deck === 'uncut' ? seed : deriveSeed(seed), emit);
    game.view = (state, seat) => ({ ...view(state, seat), ...shown });
    schemas.view = v.object({ ...schemas.view.entries, ...Object.fromEntries(added) });
  }
  return {
    games,
    ...(await import('../../src/rules/record')),
    ...(await import('../../src/storage/history/record-file')),
    ...(await import('../../src/storage/history/history')),
    ...(await import('../../src/storage/store')),
    ...(await import('../../src/ui/rules/schema')),
    ...(await import('../../src/ui/storage/backup')),
    ...(await import('../../tools/soak/world')),
    ...(await import('./fake-storage')),
  };
}

describe.each(Object.entries(RELEASES))('after %s, what version 1 stored opens whole:', (_name, release) => {
  let later = null;
  beforeAll(async () => {
    later = await load(release);
    expect(later.RULES_VERSION).toBe(1 + CHANGES.length + release.changes.length);
  }, 60_000);

  test.each([
    ['skull-king', [-20, 90, -20]],
    ['lobo-77', [0, 3, 0]],
  ])('a record of %s', (game, scores) => {
    const { record } = later.parseRecord(fixture(`record-v1-${game}`));
    expect(record).toMatchObject({ version: later.RULES_VERSION, options: { deck: 'uncut' } });
    expect(later.games[game].result(later.replay(record).state).scores).toEqual(scores);
  });

  test('a record file, which is still held to its checksum, and can be exported again', () => {
    const { game } = later.parseRecordFile(text('record-file-v1'));
    expect(game.standings.scores).toEqual([-110, -30, -30]);
    expect(game.record.legs[0].steps.at(-1).view).toMatchObject({ options: { deck: 'uncut' }, ...release.shown });
    expect(later.parseRecordFile(later.makeRecordFile(game))).toEqual({ ok: true, game });

    const file = fixture('record-file-v1');
    file.record.options.note = 'mine';
    expect(later.parseRecordFile(JSON.stringify(file))).toEqual({ ok: true, game });
    file.record.legs[0].steps[0].event.cards++;
    expect(later.parseRecordFile(JSON.stringify(file)).fault).toEqual({ reason: 'altered' });
  });

  test('a history, which knows its own game when that is exported and imported', () => {
    const history = later.createHistory(later.safeStorageOver(new Map(Object.entries(fixture('history-v1')))));
    const [entry] = history.read().entries;
    const { game } = history.open(entry.key);
    expect(game.standings.scores).toEqual(entry.scores);
    expect(history.add(later.parseRecordFile(later.makeRecordFile(game)).game)).toMatchObject({
      entry,
      outcome: 'known',
    });
  });

  test('a setup with its rule sets, and what is then written is not upgraded twice', () => {
    const items = new Map([['eleven-seas:setup', text('setup-v1')]]);
    const store = later.createStore(later.safeStorageOver(items), later.setupFormat);
    const setup = store.read();
    const { last, sets } = setup.rules['skull-king'];
    expect([last.deck, sets[0].options.deck, setup.rules['lobo-77'].last.deck]).toEqual(['uncut', 'uncut', 'uncut']);
    last.deck = 'cut';
    store.write(setup);
    expect(store.read()).toEqual(setup);
  });

  test('a backup, with the rule sets, the solo game and the records in it', () => {
    const { parts, records } = later.parseBackup(text('backup-v1')).value;
    const [{ game }] = [...records.values()].map(later.parseRecordFile);
    const holders = [parts.setup.rules['skull-king'].sets[0], parts.solo.room.ledger, game.record];
    expect(holders.map(({ options }) => options.deck)).toEqual(['uncut', 'uncut', 'uncut']);
  });

  test('a solo game, which goes on to its end', () => {
    const world = new later.World(1);
    const person = later.restore(world, 'solo').resume('solo');
    person.play();
    expect(world.clock.run(3_600_000, () => person.sees.finished !== null)).toBe(true);
    expect([person.sees.finished.record.options.deck, person.browser.warnings]).toEqual(['uncut', []]);
  });

  test('a host’s and a guest’s saves, whose journals still verify the deal', () => {
    const world = new later.World(1);
    const people = ['host', 'guest'].map((name) => later.restore(world, name)).map((person) => person.resume());
    for (const person of people) person.play();
    world.clock.run(3_600_000, () => people.every(({ sees }) => sees.finished));
    for (const { sees, browser } of people)
      expect([sees.finished.verdict, browser.warnings]).toEqual([{ type: 'verified' }, []]);
  });
});

test('a change reaches every part of a record of its own game, and one that throws names the damaged part', async () => {
  const mark = (old) => ({ ...old, marked: true });
  const move = (old) => ({ ...mark(old), type: old.type.trim() });
  const changes = [{ game: 'lobo-77', options: mark, state: mark, view: mark, event: mark, move }];
  const { upgradeRecord, parseRecord } = await load({ option: v.optional(DECKS, 'uncut'), changes, shown: {} });
  const record = fixture('record-v1-lobo-77');
  const { options, legs } = upgradeRecord(record);
  const [{ steps }, { state, moves }] = legs;
  const shown = steps.flatMap((step) => [step.event ?? step.view, step.view, step.view.options, ...step.moves]);
  for (const part of [options, state, state.options, ...shown, ...moves.map((made) => made.move)])
    expect(part.marked).toBe(true);
  expect(JSON.stringify(upgradeRecord(fixture('record-v1-skull-king')))).not.toContain('marked');

  record.legs[1].moves[2].move.type = 7;
  expect(parseRecord(record).fault).toEqual({ reason: 'malformed', path: 'legs.1.moves.2.move' });
}, 60_000);
