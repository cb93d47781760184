// npm runs this before it packs the package, and when it installs it from a git URL.
import { chmodSync } from 'node:fs';
import { build } from 'vite';
import { buildGame } from './build-game';
import { undoLinkToTemporaryClone } from './global-git-install';

await buildGame();
// The command carries its libraries inside it, so that the tarball installs at a party with no internet.
await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'tools/serve/eleven-seas.ts',
    outDir: 'bin',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
});
// npm skips this when it finds the command already linked, as it is in a global install from git.
chmodSync('bin/eleven-seas.js', 0o755);
undoLinkToTemporaryClone();
