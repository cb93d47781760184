// The bundled command, run far from any node_modules, as it is once installed.
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { buildCommand } from '../../tools/build/build-command';

const home = mkdtempSync(join(tmpdir(), 'eleven-seas-'));
writeFileSync(join(home, 'package.json'), '{"type":"module"}');
const command = await buildCommand(join(home, 'bin'));
afterAll(() => rmSync(home, { recursive: true }));

const SLOW = { timeout: 60_000 };
const LOCAL = ['--host', '127.0.0.1', '--port', '0'];
const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });

test('it explains itself, and a bad flag', SLOW, () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: eleven-seas') });
  expect(run('--port', 'x')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('not "x"') });
});

test('it serves the game beside it, and says so when there is none', SLOW, async () => {
  expect(run(...LOCAL)).toMatchObject({ status: 1, stderr: expect.stringContaining('The game is missing') });

  mkdirSync(join(home, 'dist'));
  writeFileSync(join(home, 'dist', 'index.html'), '<head></head>ahoy');
  const server = spawn(process.execPath, [command, ...LOCAL]);
  onTestFinished(() => void server.kill());
  const url = await new Promise((resolve) => server.stdout.once('data', (said) => resolve(/http\S+/.exec(said)[0])));
  expect(await (await fetch(url)).text()).toMatch(/eleven-seas-broker.*ahoy/);
});
