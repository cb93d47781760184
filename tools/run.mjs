// Every npm script starts here, so that a fresh clone needs nothing but Node. Plain JavaScript with no imports from
// packages, because it runs before they are installed.
//
//   node tools/run.mjs tools/serve/start.ts --host     a TypeScript tool, in this process
//   node tools/run.mjs biome check .                   a package's own command
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const readJson = (path) => JSON.parse(readFileSync(join(root, path), 'utf8'));
const onWindows = process.platform === 'win32';

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(join(root, manifest)) && readJson(manifest).version === locked[folder]?.version;
  });
}

function install() {
  console.error('Installing packages…');
  // Nothing goes to stdout, which belongs to the tool: some of them print JSON there.
  const options = { cwd: root, stdio: ['ignore', 'ignore', 'inherit'], shell: true };
  // The flags undo what an outer npm may have passed down, as `npm install --global <git URL>` does.
  const command = 'npm ci --include=dev --global=false --dry-run=false --ignore-scripts --loglevel=error';
  if (spawnSync(command, options).status === 0) return;
  console.error('The packages could not be installed. Check the connection, and that Node is 20.19 or newer.');
  process.exit(1);
}

const [tool, ...args] = process.argv.slice(2);
if (!tool) {
  console.error('Usage: node tools/run.mjs <file.ts | command> [arguments]');
  process.exit(2);
}
if (!isInstalled()) install();
process.env.PATH = join(root, 'node_modules', '.bin') + delimiter + process.env.PATH;

if (/\.m?ts$/.test(tool)) {
  const file = resolve(root, tool);
  process.argv = [process.argv[0], file, ...args];
  (await import('tsx/esm/api')).register();
  await import(pathToFileURL(file).href);
} else {
  const { status, error } = spawnSync(tool, args, { cwd: root, stdio: 'inherit', shell: onWindows });
  if (error) console.error(`Could not run ${tool}: ${error.message}`);
  process.exit(status ?? 1);
}
