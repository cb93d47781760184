// npm runs this before it packs the package, and when it installs it from a git URL.
import { build } from 'vite';
import { buildGame } from './build-game';

await buildGame();
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: { ssr: 'tools/serve/eleven-seas.ts', outDir: 'bin', target: 'node20' },
});
