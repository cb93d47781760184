import type { Plugin, Rolldown } from 'vite';

export const LANGUAGE_FOLDER = /\/text\/([a-z]{2})\//;

/**
 * Lazy imports that are awaited together, and so share a file with all that they import and that no earlier file holds.
 * Left alone, the way to a table would be a hundred small files, and on a phone each request costs more than its bytes.
 */
const TOGETHER = {
  setup: /\/home\/action-dialog\.tsx$|\/room\/preload\.ts$|\/games\/[^/]+\/(art\/index|rule-book)\.ts$/,
  rules: /\/rules\/[^/]+\/index\.ts$/,
  rooms: /\/ui\/room\/rooms\.ts$|\/art\/later-faces\.ts$/,
  'room-screen': /\/ui\/room\/room-screen\.tsx$/,
  lobby: /\/ui\/lobby\/(lobby-screen|people-dialog)\.tsx$/,
};
/** So do the parts that one game is played with. */
const GAME_IN_PLAY = /\/games\/([^/]+)\/(?:table|bots)\/index\.ts$/;
export const FIRST_WORDS = /\/text\/[a-z]{2}\/(first-screen|box)\.ts$/;

/** The module itself, and each that imports it, however indirectly, without a lazy import between them. */
function importersOf(id: string, modules: Rolldown.ChunkingContext): string[] {
  const found = new Set([id]);
  for (const each of found) for (const importer of modules.getModuleInfo(each)?.importers ?? []) found.add(importer);
  return [...found];
}

function fileOf(id: string, modules: Rolldown.ChunkingContext): string | null {
  const importers = importersOf(id, modules);
  const isUnder = (root: RegExp): boolean => importers.some((importer) => root.test(importer));
  const language = LANGUAGE_FOLDER.exec(id)?.[1];
  if (language) return isUnder(FIRST_WORDS) ? `first-${language}` : null;
  if (importers.some((importer) => modules.getModuleInfo(importer)?.isEntry)) return 'index';
  const shared = Object.entries(TOGETHER).find(([, root]) => isUnder(root));
  if (shared) return shared[0];
  const games = new Set(importers.flatMap((importer) => GAME_IN_PLAY.exec(importer)?.[1] ?? []));
  return games.size > 1 ? 'games' : ([...games][0] ?? null);
}

/** The name of a file of one language ends in its code, as in `rest-x1.ko.js`, for the service worker to go by. */
function nameOf({ moduleIds }: Rolldown.PreRenderedChunk): string {
  const codes = new Set(moduleIds.flatMap((id) => LANGUAGE_FOLDER.exec(id)?.[1] ?? []));
  if (codes.size > 1) throw new Error(`One file would hold several languages: ${moduleIds.join(', ')}`);
  return ['assets/[name]-[hash]', ...codes, 'js'].join('.');
}

/** So does that of a font which one language alone needs. */
function assetNameOf({ names }: Rolldown.PreRenderedAsset): string {
  const font = /^(.+)(\.[a-z]{2}\.woff2)$/.exec(names[0] ?? '');
  return font ? `assets/${font[1]}-[hash]${font[2]}` : 'assets/[name]-[hash][extname]';
}

/** Decides which scripts share a file, and what it is called. */
export function chunks(): Plugin {
  return {
    name: 'chunks',
    outputOptions: (options) => ({
      ...options,
      chunkFileNames: nameOf,
      assetFileNames: assetNameOf,
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: fileOf }] },
    }),
  };
}
