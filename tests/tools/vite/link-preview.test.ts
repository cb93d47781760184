import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PREVIEW, previewTags } from '../../../tools/vite/link-preview';

test.each(['', '/', '/index.html', '/?lang=ko', '#top'])('the picture lies beside a page at /game%s', (ending) => {
  expect(previewTags(`https://a.test/game${ending}`)['og:image']).toBe('https://a.test/game/preview.jpg');
});

test('with no address, a preview has words and promises no picture', () => {
  expect(Object.keys(previewTags(''))).toEqual(['og:type', 'og:title', 'og:description']);
});

test('the picture has the size that its tags give', async () => {
  const { file, ...size } = PREVIEW;
  expect(await sharp(`public/${file}`).metadata()).toMatchObject(size);
});
