import '../load-games';
import { copyFileSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { loadEnv } from 'vite';
import { LANGUAGES, type Language, language } from '../../src/text/catalogue';
import { openStudio } from '../art/studio';
import { type RunningGame, withGame } from '../browser/with-game';
import { buildGame } from '../build/build-game';
import { listFiles } from '../files';
import { animate } from './animation';
import { archive } from './archive';
import { checklist } from './checklist';
import { amongFriends, bigMoments, onTheSofa, onTheVoyage } from './photographs';
import { layOut, POSTERS } from './posters';

const FOLDER = 'release';

async function writeStorePage(game: RunningGame, lang: Language): Promise<void> {
  console.error(`Taking the store's pictures (${lang})…`);
  language.value = lang;
  copyFileSync(`docs/store/${lang}.md`, `${FOLDER}/store-${lang}.md`);
  const studio = await openStudio(await game.browser.newPage(), lang);
  writeFileSync(`${FOLDER}/cover-${lang}.png`, await studio.picture('cover'));
  writeFileSync(`${FOLDER}/animation-${lang}.gif`, await animate(game, lang));

  const photographs = {
    ...(await amongFriends(game, lang)),
    ...(await onTheSofa(game, lang)),
    ...(await bigMoments(game, lang)),
    ...(await onTheVoyage(game, lang)),
  };
  for (const [index, poster] of POSTERS.entries()) {
    const picture = await layOut(game.browser, lang, poster, photographs[poster]);
    writeFileSync(`${FOLDER}/screenshots/${lang}-${index + 1}-${poster}.png`, picture);
  }
}

if (process.argv.length > 2) {
  console.error(
    'Usage: npm run zip\nWrites the zip for itch.io, with covers, screenshots and store text, into release/.',
  );
  process.exit(process.argv[2] === '--help' ? 0 : 2);
}

const built = await buildGame();
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/screenshots`, { recursive: true });
writeFileSync(`${FOLDER}/eleven-seas.zip`, archive(built));
await withGame(async (game) => {
  for (const lang of LANGUAGES) await writeStorePage(game, lang);
}, built);

for (const file of listFiles(FOLDER)) {
  console.log(`${FOLDER}/${file}`.padEnd(48), `${Math.ceil(statSync(`${FOLDER}/${file}`).size / 1000)} KB`.padStart(8));
}
console.log(`\n${checklist(loadEnv('production', '.'))}`);
process.exit(0);
