import { writeFile } from 'node:fs/promises';
import sharp from 'sharp';
import { PREVIEW } from '../vite/link-preview';
import { withStudio } from './studio';

const PAINTED_SIZE = 64;
const FILES = [
  { file: 'public/favicon.png', name: 'icon', size: 32 },
  { file: 'public/apple-touch-icon.png', name: 'maskable-icon', size: 180 },
  { file: 'public/icon-192.png', name: 'icon', size: 192 },
  { file: 'public/icon-512.png', name: 'icon', size: 512 },
  { file: 'public/icon-maskable-512.png', name: 'maskable-icon', size: 512 },
];

await withStudio(async (studio) => {
  for (const { file, name, size } of FILES) {
    await writeFile(file, await studio.picture(name, size / PAINTED_SIZE));
    console.log(`Wrote ${file}`);
  }
  const { file, width, height } = PREVIEW;
  await sharp(await studio.picture('wide-cover', 2))
    .resize(width, height, { fit: 'fill' })
    .jpeg({ mozjpeg: true })
    .toFile(`public/${file}`);
  console.log(`Wrote public/${file}`);
});
