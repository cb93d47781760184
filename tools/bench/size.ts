import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { RunningGame } from '../browser/with-game';
import { listFiles } from '../files';
import type { Finding } from './statistics';

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function scriptKB({ directory }: Pick<RunningGame, 'directory'>): Finding {
  const read = (file: string) => readFileSync(join(directory, file), 'utf8');
  const inline = [...read('index.html').matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code);
  const files = listFiles(directory).filter((file) => file.endsWith('.js'));
  const sizes = [...inline, ...files.map(read)].map((code) => gzipSync(code).length / 1000);
  return { value: sum(sizes), details: { scripts: sizes.length, largestKB: Math.max(...sizes) } };
}

/** Taps "play solo" the moment that it is painted, and notes when its dialog has been painted in turn. */
function tapAtOnce(): void {
  const painted = (selector: string) =>
    new Promise<HTMLElement>((resolve) => {
      const look = () => {
        const element = document.querySelector<HTMLElement>(selector);
        if (element) setTimeout(resolve, 0, element);
        else requestAnimationFrame(look);
      };
      look();
    });
  const answered = async () => {
    (await painted('.home-menu .button-large')).click();
    await painted('dialog[open]');
    return performance.now();
  };
  Object.assign(window, { answered: answered() });
}

/** Lighthouse's "slow 4G". */
const PHONE_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

export async function firstScreenKB({ newPlayer }: RunningGame): Promise<Finding> {
  const { page, context } = await newPlayer({
    lang: 'ko',
    async prepare(page) {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', PHONE_NETWORK);
      await page.addInitScript(tapAtOnce);
    },
  });
  const answeredMs = await page.evaluate<number>('answered');
  await page.waitForLoadState('networkidle');
  const transfers = await page.evaluate((until) => {
    const entries = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
    return (
      (entries as PerformanceResourceTiming[])
        // A file that had begun to arrive counts in full.
        .filter(({ responseStart }) => responseStart < until)
        .map(({ name, transferSize }) => ({ name, size: transferSize / 1000 }))
    );
  }, answeredMs);
  await context.close();
  const kilobytesOf = (kind: RegExp) => sum(transfers.filter(({ name }) => kind.test(name)).map(({ size }) => size));
  return {
    value: kilobytesOf(/./),
    details: {
      scriptsKB: kilobytesOf(/\.js$/),
      fontsKB: kilobytesOf(/\.woff2$/),
      requests: transfers.length,
      answeredMs,
    },
  };
}
