import { posix } from 'node:path';
import { cyclesIn, graphOf, importsOf, reachedFrom, type Sources } from './import-graph';

/** For each folder of src/, the other folders that it may import besides lib/. Files directly in src/ wire them all. */
const MAY_IMPORT: Record<string, string[]> = {
  lib: [],
  rules: [],
  audio: [],
  room: ['rules'],
  storage: ['rules', 'room'],
  text: [],
  art: ['text'],
  bots: ['rules', 'games'],
  tables: ['rules', 'text', 'audio', 'games'],
  tutorial: ['rules', 'text', 'bots', 'storage', 'tables', 'games'],
  scorepad: ['rules', 'text', 'room', 'storage', 'tables', 'games'],
  matches: ['rules', 'room', 'storage', 'games'],
  games: ['rules', 'text', 'audio', 'art', 'bots', 'tables', 'tutorial', 'scorepad'],
  systems: ['rules', 'tables'],
  scenes: ['rules', 'text', 'art', 'tables', 'systems', 'games'],
  ui: [
    'rules',
    'text',
    'audio',
    'art',
    'bots',
    'room',
    'storage',
    'tables',
    'systems',
    'tutorial',
    'scorepad',
    'matches',
    'games',
  ],
};

/** The one file that lists the games. */
const REGISTRY = 'src/games/index.ts';

/** These run before the downloader has fetched the later text. */
const FIRST_SCREEN = ['src/main.ts', 'src/ui/home/action-dialog.tsx'];
const DOWNLOADER = 'src/ui/download.ts';
const LATER_TEXT = 'src/text/index.ts';

/** Libraries that stay behind one folder. */
const HOME_OF: Record<string, string> = { phaser: 'scenes', peerjs: 'room', mqtt: 'room', howler: 'audio' };

/** Libraries that load on demand, which a second importer could undo. */
const IN_ONE_FILE = ['peerjs', 'mqtt'];

const folderOf = (path: string): string | undefined => /^src\/([^/]+)\//.exec(path)?.[1];

/** The game whose own folder this is, in games/ or in rules/. */
const gameIn = (path: string): string | undefined => /^src\/(?:games|rules)\/([^/]+)\//.exec(path)?.[1];

function objection(file: string, specifier: string, resolved = ''): string | undefined {
  const from = folderOf(file);
  if (specifier.startsWith('node:')) return 'the game runs in a browser';
  if (!specifier.startsWith('.')) {
    const home = HOME_OF[specifier.split('/')[0]];
    return home && home !== from ? `only ${home}/ may use it` : undefined;
  }
  const target = posix.join(posix.dirname(file), specifier);
  if (!target.startsWith('src/')) return 'it is outside src/';
  const game = gameIn(resolved) ?? gameIn(target);
  const isRegistration = file === REGISTRY && resolved === `src/games/${game}/index.ts`;
  if (game && game !== gameIn(file) && !isRegistration) return `that belongs to ${game}: ask the registry for it`;
  if (!from) return undefined;
  const allowed = [from, ...(MAY_IMPORT[from] ?? [])];
  return [...allowed, 'lib'].includes(target.split('/')[1])
    ? undefined
    : `${from}/ may import only ${allowed.join(', ')}`;
}

/** One sentence for each import that runs the wrong way. */
export function findViolations(sources: Sources): string[] {
  const imports = Object.keys(sources).flatMap((file) => importsOf(file, sources).map((each) => ({ file, ...each })));
  const violations = imports.flatMap(({ file, specifier, resolved }) => {
    const reason = objection(file, specifier, resolved);
    return reason ? `${file} imports ${specifier}, but ${reason}` : [];
  });
  for (const cycle of cyclesIn(graphOf(imports))) violations.push(`These import in a circle: ${cycle.join(' → ')}`);
  const early = reachedFrom(FIRST_SCREEN, graphOf(imports.filter(({ isEager }) => isEager)));
  for (const { file, resolved } of imports) {
    if (resolved === LATER_TEXT && early.has(file) && file !== DOWNLOADER)
      violations.push(`${file} is on the first screen, but reads later text`);
  }
  for (const library of IN_ONE_FILE) {
    const files = [...new Set(imports.filter(({ specifier }) => specifier === library).map(({ file }) => file))];
    if (files.length > 1) violations.push(`${library} belongs in one file, but is in ${files.join(' and ')}`);
  }
  return [...new Set(violations)];
}
