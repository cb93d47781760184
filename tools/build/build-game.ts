import { resolve } from 'node:path';
import { build } from 'vite';

export const DIST = resolve('dist');

/** Builds the game as `npm run build` does, printing only problems, and returns the folder that holds it. */
export async function buildGame(outDir = DIST): Promise<string> {
  await build({ logLevel: 'warn', build: { outDir, emptyOutDir: true, reportCompressedSize: false } });
  return outDir;
}
