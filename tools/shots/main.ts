import '../load-games';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { LANGUAGES, type Language, language } from '../../src/text/catalogue';
import { withGame } from '../browser/with-game';
import { BIG_MOMENTS } from './big-moments';
import { shootBigScreen } from './big-screen';
import { DAILY_SHOTS } from './daily';
import { asModel, holdStill, MOMENTS } from './moments';
import { SCOREPAD_SHOTS } from './scorepad';
import { filmStill, filmStrip } from './strips';
import { VOYAGE_SHOTS } from './voyage';

const SIZES = '360x640,390x844,640x360,1280x720';
const TALL = { width: 390, height: 844 };

const USAGE = `Usage: npm run shots -- DIR [--lang ${LANGUAGES.join()}] [--size ${SIZES}] [--no-strips]
Writes MOMENT-WIDTHxHEIGHT-LANGUAGE.png for each staged moment into DIR,
the big screen at 1920x1080 with a phone as a hand,
and, unless told --no-strips, a strip of frames and a still for each big moment.`;

function languageOf(code: string): Language {
  const known = LANGUAGES.find((each) => each === code);
  if (!known) throw new Error(`There is no language "${code}".`);
  return known;
}

function sizeOf(size: string): typeof TALL {
  const [, width, height] = /^([1-9]\d*)x([1-9]\d*)$/.exec(size) ?? [];
  if (!width) throw new Error(`"${size}" is not a size such as 360x520.`);
  return { width: Number(width), height: Number(height) };
}

function readFlags() {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        lang: { type: 'string', default: LANGUAGES.join() },
        size: { type: 'string', default: SIZES },
        'no-strips': { type: 'boolean' },
        help: { type: 'boolean' },
      },
    });
    if (values.help) {
      console.error(USAGE);
      process.exit(0);
    }
    if (positionals.length !== 1) throw new Error('Name one folder.');
    return {
      given: positionals[0],
      languages: values.lang.split(',').map(languageOf),
      sizes: values.size.split(',').map(sizeOf),
      hasStrips: !values['no-strips'],
    };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { given, languages, sizes, hasStrips } = readFlags();
const directory = resolve(process.env.INIT_CWD ?? '.', given);
mkdirSync(directory, { recursive: true });

await withGame(async (game) => {
  const { newPlayer } = game;
  for (const lang of languages) {
    // Reduced motion puts every card in its place at once.
    const player = { lang, prepare: asModel, context: { deviceScaleFactor: 2, reducedMotion: 'reduce' } } as const;
    language.value = lang;
    for (const screens of [MOMENTS, SCOREPAD_SHOTS, DAILY_SHOTS, VOYAGE_SHOTS]) {
      const { page, context } = await newPlayer(player);
      for (const [name, reach] of Object.entries(screens)) {
        await reach(page);
        await page.locator('#stage canvas').waitFor();
        await page.mouse.move(0, 0);
        for (const size of sizes) {
          await page.setViewportSize(size);
          await holdStill(page);
          const path = resolve(directory, `${name}-${size.width}x${size.height}-${lang}.png`);
          await page.screenshot({ path });
          console.log(path);
        }
      }
      await context.close();
    }
    await shootBigScreen(game, lang, async (shown, name) => {
      const { width, height } = shown.viewportSize() ?? TALL;
      const path = resolve(directory, `${name}-${width}x${height}-${lang}.png`);
      await shown.screenshot({ path });
      console.log(path);
    });
    if (!hasStrips) continue;

    for (const [kind, film] of [
      ['strip', filmStrip],
      ['still', filmStill],
    ] as const) {
      const { page, context } = await newPlayer({
        lang,
        viewport: TALL,
        prepare: asModel,
        context: { reducedMotion: kind === 'still' ? 'reduce' : 'no-preference' },
      });
      await context.clock.install();
      for (const [name, scenario] of Object.entries(BIG_MOMENTS)) {
        const path = resolve(directory, `${name}-${kind}-${TALL.width}x${TALL.height}-${lang}.png`);
        writeFileSync(path, await film(page, scenario));
        console.log(path);
      }
      await context.close();
    }
  }
});
process.exit(0);
