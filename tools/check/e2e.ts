import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureChromium } from '../browser/chromium';
import { inOwnNetwork } from '../browser/namespace';
import { buildGame } from '../build/build-game';

// Both come first: there is nothing to install from once the tests have their own network.
ensureChromium();
await buildGame();

const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
const [command, ...args] = inOwnNetwork([process.execPath, playwright, 'test', ...process.argv.slice(2)]);
process.exit(spawnSync(command, args, { stdio: 'inherit' }).status ?? 1);
