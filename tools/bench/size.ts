import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from '../../src/rules/lists';
import type { RunningGame } from '../browser/with-game';
import { listFiles } from '../files';
import type { Finding } from './statistics';

export function scriptKB({ directory }: Pick<RunningGame, 'directory'>): Finding {
  const read = (file: string) => readFileSync(join(directory, file), 'utf8');
  const inline = [...read('index.html').matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  const files = listFiles(directory).filter((file) => file.endsWith('.js'));
  const sizes = [...inline, ...files.map(read)].map((code) => gzipSync(code).length / 1000);
  return { value: sum(sizes), details: { scripts: sizes.length, largestKB: Math.max(...sizes) } };
}
