import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';

/** Bundles the `eleven-seas` command with its libraries inside, so that it installs at a party with no internet. */
export async function buildCommand(outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: 'tools/serve/eleven-seas.ts',
      outDir,
      emptyOutDir: true,
      target: 'node20',
      license: { fileName: 'licenses.md' },
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
  const command = join(outDir, 'eleven-seas.js');
  // npm skips this when it finds the command already linked, as it is in a global install from git.
  chmodSync(command, 0o755);
  return command;
}
