import { byGame } from '../../games';
import { sameJson } from '../../lib/json';
import { challengesFormat, countFinished, mergeChallenges, mergeResults, resultsFormat } from '../../matches/results';
import { countStars, mergeStars, type Voyage, voyageFormat } from '../../matches/stars';
import { mergeTries, triesFormat } from '../../matches/tries';
import type { GameId } from '../../rules/game';
import { GAME_IDS } from '../../rules/games';
import { deskFormat, EMPTY_DESK, EMPTY_SHELF, mergePads, padsOf, shelfFormat } from '../../scorepad/formats';
import { makeBackupFile, parseBackupFile, type Restorable } from '../../storage/history/backup-file';
import { createHistory, historyFormat, recordKeyOf } from '../../storage/history/history';
import { mergeHistory } from '../../storage/history/merge';
import { mergeStudies, studiesFormat } from '../../storage/history/studies';
import type { SafeStorage } from '../../storage/safe-storage';
import { soloFormat } from '../../storage/saves';
import { type BackedUpKey, createStore, type Format, openStored } from '../../storage/store';
import { type Progress, progressFormat } from '../../tutorial/progress';
import { type KeptSetup, type RuleSet, setupFormat } from '../rules/schema';
import { settingsFormat } from '../settings/schema';

const FORMATS = {
  settings: settingsFormat,
  setup: setupFormat,
  progress: progressFormat,
  solo: soloFormat,
  history: historyFormat,
  studies: studiesFormat,
  scorepad: deskFormat,
  scorepads: shelfFormat,
  results: resultsFormat,
  tries: triesFormat,
  challenges: challengesFormat,
  voyage: voyageFormat,
} satisfies Record<BackedUpKey, Format<unknown>>;

/** A part is missing where the player never had one. */
type Parts = { [Key in BackedUpKey]?: (typeof FORMATS)[Key] extends Format<infer Value> ? Value : never };

export interface Backup {
  madeAt: string;
  parts: Parts;
  /** The text of each game's record, by its entry's key. It is checked when the game is opened, like any other. */
  records: Map<string, string>;
}

const formats = Object.values<Format<unknown>>(FORMATS);

export function readParts(storage: SafeStorage): Parts {
  const read = formats.map((format) => [format.key, createStore(storage, format).read()]);
  return Object.fromEntries(read.filter(([, value]) => value !== null));
}

export function writeParts(storage: SafeStorage, parts: Parts): void {
  for (const format of formats) {
    const value = parts[format.key as BackedUpKey];
    if (value) createStore(storage, format).write(value);
  }
}

/** The text of a file with all that this browser can read of what the player has. */
export function makeBackup(storage: SafeStorage, madeAt: string): string {
  const parts = readParts(storage);
  const keys = [...Object.keys(parts), ...(parts.history?.entries ?? []).map(({ key }) => recordKeyOf(key))];
  const texts = keys.map((key) => [key, storage.get(key)]);
  return makeBackupFile({ madeAt, stored: Object.fromEntries(texts.filter(([, text]) => text !== null)) });
}

/** All or nothing: one part that cannot be read refuses the file. */
export function parseBackup(text: string): Restorable<Backup> {
  const file = parseBackupFile(text);
  if (!file.ok) return file;
  const { madeAt, stored } = file.value;
  const parts: Parts = {};
  for (const format of formats.filter(({ key }) => key in stored)) {
    const opened = openStored(stored[format.key], format);
    if ('value' in opened) Object.assign(parts, { [format.key]: opened.value });
    else if (opened.problem === 'newer') return { ok: false, fault: { reason: 'newerVersion' } };
    else return { ok: false, fault: { reason: 'malformed', path: `stored.${format.key}` } };
  }
  const keys = (parts.history?.entries ?? []).map(({ key }) => key).filter((key) => recordKeyOf(key) in stored);
  return { ok: true, value: { madeAt, parts, records: new Map(keys.map((key) => [key, stored[recordKeyOf(key)]])) } };
}

/** The two things of which a browser has only one. All else is added to what is here. */
interface Replacing {
  settings: boolean;
  solo: boolean;
}

interface Restoration {
  /** What the browser has now, and what it would have. */
  before: Parts;
  after: Parts;
  /** How many of each would be new here. `counted` is games in the statistics. */
  gains: Record<'games' | 'counted' | 'results' | 'stars' | 'sets' | 'lessons', number>;
  /** The backup's games that there is no room for. */
  leftOut: number;
}

type Merge<Part> = (here: Part, backup: Part, replacing: Replacing) => Part;

function mergeProgress(here: Progress, backup: Progress, replacing: Replacing): Progress {
  const games = byGame((game) => {
    const [ours, theirs] = [here.games[game], backup.games[game]];
    return {
      ...ours,
      lessons: [...new Set([...ours.lessons, ...theirs.lessons])],
      tips: [...new Set([...ours.tips, ...theirs.tips])],
      bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    };
  });
  return { ...(replacing.settings ? backup : here), offered: here.offered || backup.offered, games };
}

/** A set whose name is taken by other rules comes in as "NAME 2". */
function withImportedSet(sets: RuleSet[], { name, options }: RuleSet): RuleSet[] {
  for (let copy = 1; ; copy++) {
    const tried = copy === 1 ? name : `${name} ${copy}`;
    const namesake = sets.find((set) => set.name === tried);
    if (!namesake) return [...sets, { name: tried, options }];
    if (sameJson(namesake.options, options)) return sets;
  }
}

function mergeSetup(here: KeptSetup, backup: KeptSetup, replacing: Replacing): KeptSetup {
  const chosen = replacing.settings ? backup : here;
  const rules = byGame((game) => {
    const [ours, theirs] = [here.rules[game].sets, backup.rules[game].sets];
    return { ...chosen.rules[game], sets: theirs.reduce(withImportedSet, ours) };
  });
  return { ...chosen, rules };
}

function mergeVoyage(here: Voyage, backup: Voyage, replacing: Replacing): Voyage {
  return { ...(replacing.settings ? backup : here), stars: mergeStars(here.stars, backup.stars) };
}

const keptPads = ({ scorepad = EMPTY_DESK, scorepads = EMPTY_SHELF }: Parts) => ({ desk: scorepad, shelf: scorepads });

function tally({ history, setup, progress, scorepad, scorepads, results, voyage }: Parts): Restoration['gains'] {
  const total = (count: (game: GameId) => number | undefined) =>
    GAME_IDS.reduce((sum, game) => sum + (count(game) ?? 0), 0);
  return {
    games: (history?.entries.length ?? 0) + padsOf(scorepad, scorepads).length,
    counted: total((game) => history?.statistics[game]?.games),
    results: countFinished(results),
    stars: countStars(voyage?.stars),
    sets: total((game) => setup?.rules[game].sets.length),
    lessons: total((game) => progress?.games[game].lessons.length),
  };
}

/** What restoring would do. It writes nothing. */
export function planRestore(storage: SafeStorage, { madeAt, parts }: Backup, replacing: Replacing): Restoration {
  const before = readParts(storage);
  function merged<Part>(here: Part | undefined, backup: Part | undefined, merge: Merge<Part>) {
    return here && backup ? merge(here, backup, replacing) : (here ?? backup);
  }
  const history = parts.history && mergeHistory(createHistory(storage), parts.history, madeAt);
  const listed = (history?.index ?? before.history)?.entries ?? [];
  const pads = (parts.scorepad || parts.scorepads) && mergePads(keptPads(before), keptPads(parts));
  const results = merged(before.results, parts.results, mergeResults);
  const after = {
    settings: (replacing.settings && parts.settings) || before.settings,
    solo: (replacing.solo && parts.solo) || before.solo,
    setup: merged(before.setup, parts.setup, mergeSetup),
    progress: merged(before.progress, parts.progress, mergeProgress),
    history: history?.index ?? before.history,
    studies: merged(before.studies, parts.studies, (here, backup) => mergeStudies(here, backup, listed)),
    scorepad: pads?.desk ?? before.scorepad,
    scorepads: pads?.shelf ?? before.scorepads,
    results,
    tries: parts.tries ? mergeTries(before.tries ?? [], parts.tries, results ?? {}) : before.tries,
    challenges: merged(before.challenges, parts.challenges, mergeChallenges),
    voyage: merged(before.voyage, parts.voyage, mergeVoyage),
  } satisfies Record<keyof Parts, unknown>;
  const [had, has] = [tally(before), tally(after)];
  const gain = (what: keyof typeof had) => has[what] - had[what];
  const gains = {
    games: gain('games'),
    counted: gain('counted'),
    results: gain('results'),
    stars: gain('stars'),
    sets: gain('sets'),
    lessons: gain('lessons'),
  };
  return { before, after, gains, leftOut: (history?.leftOut ?? 0) + (pads?.leftOut ?? 0) };
}

/** It plans anew, since another tab may have played meanwhile. */
export function restore(storage: SafeStorage, backup: Backup, replacing: Replacing): void {
  const { before, after } = planRestore(storage, backup, replacing);
  // Writing an unchanged solo game would stop the tab that is playing it.
  const changed = Object.entries(after).filter(([key, part]) => !sameJson(part, before[key as keyof Parts]));
  writeParts(storage, Object.fromEntries(changed));
  // Last, so that when storage runs out it is an old record that goes without. This also mends lost ones.
  for (const { key } of after.history?.entries ?? []) {
    const record = backup.records.get(key);
    if (record && storage.get(recordKeyOf(key)) === null) storage.set(recordKeyOf(key), record);
  }
}
