import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { type Files, stampOf } from '../../src/ui/offline/stored-copy.ts';
import { listFiles } from '../files.ts';
import { MQTT_CLIENT_FILE } from './mqtt-client.ts';
import { bundleStandalone } from './standalone.ts';

/** A browser keeps the worker and the home screen's icons by itself, and only chat apps fetch the link preview. */
const NOT_STORED = /^(service-worker\.js|icon-.*\.png|preview\.jpg)$/;
/** Some hosts recompress pictures, so these have no checksum. */
const MAY_BE_ALTERED = /\.png$/;
const STAMP = new RegExp(stampOf('\\w+'));

const checksum = (content: Buffer): string => `sha256-${createHash('sha256').update(content).digest('base64')}`;

/**
 * Writes the service worker for the files that a folder holds now, and stamps the page with the same version. Any
 * change in the files makes a new one.
 */
export async function writeServiceWorker(folder: string): Promise<void> {
  const pagePath = join(folder, 'index.html');
  const page = readFileSync(pagePath, 'utf8').replace(STAMP, '');
  const sums = listFiles(folder)
    .filter((file) => file !== 'index.html' && file !== MQTT_CLIENT_FILE && !NOT_STORED.test(file))
    .map((file) => [file, checksum(readFileSync(join(folder, file)))]);
  const version = createHash('sha256').update(page).update(sums.join()).digest('hex').slice(0, 12);
  const files: Files = Object.fromEntries(sums.map(([file, sum]) => [file, MAY_BE_ALTERED.test(file) ? '' : sum]));

  const script = await bundleStandalone('src/ui/offline/service-worker.ts', {
    FILES: JSON.stringify(files),
    VERSION: JSON.stringify(version),
  });
  writeFileSync(pagePath, page.replace('</head>', `${stampOf(version)}</head>`));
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
