import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join, relative } from 'node:path';
import subsetFont from 'subset-font';
import { normalizePath, type Plugin } from 'vite';
import { FIRST_WORDS, LANGUAGE_FOLDER } from './chunks.ts';

const TEXT_FOLDERS = ['src/text', 'src/games'];
const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const FONT_URL = /url\("([^"]+\.woff2)\?subset(?:=(first|rest)\.([a-z]{2}))?"\)/g;
const NEIGHBOUR = /from '\.\/([\w-]+)'/g;

const require = createRequire(import.meta.url);

function textFiles(root: string): string[] {
  return TEXT_FOLDERS.map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)))
    .map(normalizePath)
    .filter((file) => /\.tsx?$/.test(file));
}

/** The first screen's words with the neighbours that they import, and the names that stand outside any language. */
function firstScreenFiles(files: string[]): string[] {
  const found = new Set(files.filter((file) => FIRST_WORDS.test(file)));
  for (const file of found) {
    for (const [, name] of readFileSync(file, 'utf8').matchAll(NEIGHBOUR)) found.add(`${dirname(file)}/${name}.ts`);
  }
  return [...found, ...files.filter((file) => !LANGUAGE_FOLDER.test(file))];
}

function charactersOf(files: string[]): string[] {
  return [...new Set(PRINTABLE_ASCII + files.map((file) => readFileSync(file, 'utf8')).join(''))].sort();
}

async function cutFont(font: string, name: string, characters: string, cacheFolder: string): Promise<string> {
  const original = readFileSync(require.resolve(font));
  const hash = createHash('sha256').update(original).update(characters).digest('hex').slice(0, 12);
  const file = join(cacheFolder, hash, name);
  if (!existsSync(file)) {
    const cut = await subsetFont(original, characters, {
      targetFormat: 'woff2',
      noHinting: true,
      keepFeatures: ['kern'],
    });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, cut);
  }
  return file;
}

/**
 * In a style sheet, `url("package/font.woff2?subset")` becomes that font cut down to the game's own text. A large font
 * that one language alone needs comes in two parts: `?subset=first.ko` for the first screen, and `?subset=rest.ko`.
 */
export function fonts(): Plugin {
  let root = '';
  let cacheFolder = '';
  return {
    name: 'fonts',
    enforce: 'pre',
    configResolved(config) {
      root = config.root;
      cacheFolder = join(config.cacheDir, 'fonts');
    },
    async transform(css, id) {
      if (!id.endsWith('.css') || !css.includes('?subset')) return null;
      const files = textFiles(root);
      for (const file of files) this.addWatchFile(file);
      const all = charactersOf(files);
      const first = charactersOf(firstScreenFiles(files));
      const parts: Record<string, string[]> = { all, first, rest: all.filter((each) => !first.includes(each)) };
      let code = css;
      for (const [url, font, part = 'all', language] of css.matchAll(FONT_URL)) {
        const name = language ? `${basename(font, '.woff2')}-${part}.${language}.woff2` : basename(font);
        const file = await cutFont(font, name, parts[part].join(''), cacheFolder);
        code = code.replace(url, `url("${normalizePath(relative(dirname(id), file))}")`);
      }
      return { code, map: null };
    },
  };
}
