import '../load-games';
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { LANGUAGES, type Language, language } from '../../src/text/catalogue';
import { type RunningGame, withGame } from '../browser/with-game';
import { animate } from './animation';
import { amongFriends, bigMoments, onTheSofa, onTheVoyage } from './photographs';
import { layOut, POSTERS } from './posters';

const FOLDER = 'docs/store';

function write(file: string, picture: Buffer): void {
  writeFileSync(`${FOLDER}/${file}`, picture);
  console.log(`Wrote ${FOLDER}/${file}`);
}

async function retake(game: RunningGame, lang: Language): Promise<void> {
  language.value = lang;
  const photographs = {
    ...(await amongFriends(game, lang)),
    ...(await onTheSofa(game, lang)),
    ...(await bigMoments(game, lang)),
    ...(await onTheVoyage(game, lang)),
  };
  for (const [index, poster] of POSTERS.entries()) {
    const picture = await layOut(game.browser, lang, poster, photographs[poster]);
    write(`screenshots/${lang}-${index + 1}-${poster}.jpg`, await sharp(picture).jpeg({ mozjpeg: true }).toBuffer());
  }
  if (lang === 'en') write('animation.gif', await animate(game, lang));
}

const named = process.argv.slice(2);
const languages = LANGUAGES.filter((code) => named.length === 0 || named.includes(code));
if (named.some((name) => !languages.some((code) => code === name))) {
  console.error(`Usage: npm run store -- [${LANGUAGES.join(' ')}]\nTakes the store's pictures again, into ${FOLDER}/.`);
  process.exit(named[0] === '--help' ? 0 : 2);
}

await withGame(async (game) => {
  for (const lang of languages) await retake(game, lang);
});
process.exit(0);
