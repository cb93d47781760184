import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { listFiles } from '../files';

const ITCH_MOST_FILES = 1000;

/** A built game as the zip that itch.io takes: index.html at the root, and forward slashes on every system. */
export function archive(folder: string): Uint8Array {
  const files = listFiles(folder);
  if (files.length > ITCH_MOST_FILES) {
    throw new Error(`The build has ${files.length} files, and itch.io takes at most ${ITCH_MOST_FILES}.`);
  }
  return zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, file))])), { level: 9 });
}
