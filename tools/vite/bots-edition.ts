import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { listFiles } from '../files.ts';

/** All that decides a bot's reply. */
const DECIDING = /^(bots|rules|games\/[^/]+\/bots)\/|^room\/host\/question\.ts$/;

/** A hash of the source, since a number that is raised by hand gets forgotten. Line endings make no difference. */
function editionOf(source: string): string {
  const hash = createHash('sha256');
  for (const file of listFiles(source).filter((path) => DECIDING.test(path)))
    hash.update(readFileSync(join(source, file), 'utf8').replaceAll('\r', ''));
  return hash.digest('hex').slice(0, 6);
}

/** Tells a page which bots it has, so that it can say whether a challenge was played against the same. */
export function botsEdition(): Plugin {
  return {
    name: 'bots-edition',
    config: ({ root = '.' }) => ({
      define: { 'import.meta.env.BOTS_EDITION': JSON.stringify(editionOf(join(root, 'src'))) },
    }),
  };
}
