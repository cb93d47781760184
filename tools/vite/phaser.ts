import { createRequire } from 'node:module';
import { dirname, posix } from 'node:path';
import { build, normalizePath, type Plugin, type Rolldown } from 'vite';
import { EXPORTS, SCENE_PLUGINS, STAND_INS } from './phaser-parts.ts';

const SOURCE = `${normalizePath(dirname(createRequire(import.meta.url).resolve('phaser/package.json')))}/src`;
const SLIM = '\0slim-phaser';
const ENTRY = '\0slim-phaser-entry';

function entryModule(): string {
  const imports = SCENE_PLUGINS.map((path) => `import '${SOURCE}/${path}';`);
  const expression = (part: (typeof EXPORTS)[string]): string => {
    if (typeof part !== 'string') {
      return `{ ${Object.entries(part).map(([name, inner]) => `${name}: ${expression(inner)}`)} }`;
    }
    const name = `part${imports.length}`;
    imports.push(`import ${name} from '${SOURCE}/${part}';`);
    return name;
  };
  const parts = expression(EXPORTS);
  return `${imports.join('\n')}
    import constants from '${SOURCE}/const';
    const Phaser = { ...constants, ...${parts} };
    export const { AUTO, CANVAS, WEBGL, ${Object.keys(EXPORTS)} } = Phaser;
    export default Phaser;`;
}

function cutToParts(): Plugin {
  return {
    name: 'phaser-parts',
    enforce: 'pre',
    resolveId: (id) => (id.endsWith('slim-phaser-entry') ? ENTRY : null),
    load(id) {
      if (id === ENTRY) return entryModule();
      const path = posix.relative(SOURCE, normalizePath(id)).replace(/\.js$/, '');
      const standIn = STAND_INS.find(([pattern]) => pattern.test(path));
      return standIn && `module.exports = ${standIn[1]};`;
    },
    // Phaser's own bundler replaces these expressions whole, which Vite's `define` cannot do.
    transform: (code) =>
      code
        .replace(/typeof (CANVAS|WEBGL)_RENDERER/g, 'true')
        .replace(/typeof (WEBGL_DEBUG|FEATURE_SOUND|PLUGIN_\w+)/g, 'false'),
  };
}

/** Phaser as one ES module that holds only what phaser-parts.ts lists. */
export async function bundlePhaser(): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    plugins: [cutToParts()],
    build: {
      write: false,
      minify: false,
      lib: { entry: 'slim-phaser-entry', formats: ['es'] },
      rolldownOptions: { checks: { bundlerTimings: false }, output: { comments: false } },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

/** Makes `import 'phaser'` give the slim build, in development as in a release. */
export function slimPhaser(): Plugin {
  return {
    name: 'slim-phaser',
    enforce: 'pre',
    config: () => ({ optimizeDeps: { exclude: ['phaser'] } }),
    resolveId: (id) => (id === 'phaser' ? SLIM : null),
    load: (id) => (id === SLIM ? bundlePhaser() : null),
  };
}
