import { copyFileSync, cpSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { loadEnv } from 'vite';
import { LANGUAGES } from '../../src/text/catalogue';
import { withStudio } from '../art/studio';
import { buildGame } from '../build/build-game';
import { listFiles } from '../files';
import { archive } from './archive';
import { checklist } from './checklist';

const FOLDER = 'release';

if (process.argv.length > 2) {
  console.error(
    'Usage: npm run zip\nWrites the zip for itch.io, with covers, screenshots and store text, into release/.',
  );
  process.exit(process.argv[2] === '--help' ? 0 : 2);
}

const built = await buildGame();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
writeFileSync(`${FOLDER}/eleven-seas.zip`, archive(built));
for (const name of ['screenshots', 'animation.gif'])
  cpSync(`docs/store/${name}`, `${FOLDER}/${name}`, { recursive: true });
for (const lang of LANGUAGES) {
  copyFileSync(`docs/store/${lang}.md`, `${FOLDER}/store-${lang}.md`);
  writeFileSync(`${FOLDER}/cover-${lang}.png`, await withStudio((studio) => studio.picture('cover'), lang));
}

for (const file of listFiles(FOLDER)) {
  console.log(`${FOLDER}/${file}`.padEnd(48), `${Math.ceil(statSync(`${FOLDER}/${file}`).size / 1000)} KB`.padStart(8));
}
console.log(`\n${checklist(loadEnv('production', '.'))}`);
process.exit(0);
