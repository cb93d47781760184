import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { listFiles } from '../files.ts';
import { bundleStandalone } from './standalone.ts';

/** A browser keeps the worker and the home screen's icons by itself. */
const NOT_STORED = /^(service-worker\.js|icon-.*\.png)$/;

/** Writes the service worker for the files that a folder holds now. Any change in them makes a new version. */
export async function writeServiceWorker(folder: string): Promise<void> {
  const files = listFiles(folder).filter((file) => !NOT_STORED.test(file));
  const hash = files.reduce((sum, file) => sum.update(readFileSync(join(folder, file))), createHash('sha256'));
  const script = await bundleStandalone('src/ui/offline/service-worker.ts', {
    // Some hosts redirect index.html to its folder, and a stored redirect cannot answer a navigation.
    FILES: JSON.stringify(files.map((file) => (file === 'index.html' ? './' : file))),
    VERSION: JSON.stringify(hash.digest('hex').slice(0, 12)),
  });
  writeFileSync(join(folder, 'service-worker.js'), script);
}

/** Makes the build installable, and playable offline. */
export function offline(): Plugin {
  return {
    name: 'offline',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'manifest', href: 'manifest.json' }, injectTo: 'head' }],
    writeBundle: { order: 'post', handler: ({ dir }) => writeServiceWorker(dir as string) },
  };
}
