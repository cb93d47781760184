import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'fflate';
import { startSolo } from '../../tools/browser/lobby';
import { DIST } from '../../tools/build/build-game';
import { expect, test } from './fixtures';
import { nextQuestion } from './player';

/** Notes the name of each script, style and font that a page asks for, without its hash. */
const noteIn = (names) => (page) =>
  page.on('request', (request) => {
    const [, name, ending] = /assets\/([\w-]+)-[\w-]{8}(\.[\w.]+)$/.exec(request.url()) ?? [];
    if (name) names.push(name + ending);
  });

test('the page starts on less than 45 KB of script, so no library that can wait has crept in', () => {
  const named = readFileSync(join(DIST, 'index.html'), 'utf8').match(/(?<=(?:src|href)="\.\/)assets\/[\w-]+\.js/g);
  const scripts = [...new Set(named)].map((file) => readFileSync(join(DIST, file)));
  expect(scripts).not.toEqual([]);
  expect(gzipSync(Buffer.concat(scripts)).length).toBeLessThan(45_000);
});

test('all of the first screen is asked for before the game’s first script has come', async ({ newPlayer }) => {
  const asked = [];
  await newPlayer({
    lang: 'ko',
    async prepare(page) {
      noteIn(asked)(page);
      await page.route(/index-[\w-]+\.js$/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    },
  });
  await expect
    .poll(() => asked.toSorted())
    .toEqual([
      'first-ko.ko.js',
      'index.css',
      'index.js',
      'lilita-one-latin-400-normal.woff2',
      'noto-sans-kr-korean-700-normal-first.ko.woff2',
      'noto-sans-kr-latin-700-normal.woff2',
      'rolldown-runtime.js',
      'setup.css',
      'setup.js',
    ]);
});

test('a solo game fetches nothing twice, and neither the lobby nor the other game’s table', async ({ newPlayer }) => {
  const asked = [];
  const { page } = await newPlayer({ params: { timescale: 20 }, prepare: noteIn(asked) });
  await startSolo(page);
  await nextQuestion(page);
  expect(asked).toContain('skull-king.js');
  expect(asked.filter((name) => /^(lobby|lobo-77|peer)\./.test(name))).toEqual([]);
  expect(asked).toEqual([...new Set(asked)]);
});
