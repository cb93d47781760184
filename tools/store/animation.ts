// The short animated picture: three phones, on which a card is played in turn and sets off a big moment.
import sharp from 'sharp';
import { PANEL } from '../../src/art/palette';
import type { Language } from '../../src/text/catalogue';
import type { RunningGame } from '../browser/with-game';
import { filmWhole, STEP_MS } from '../shots/strips';
import { filmMoments, PHONE } from './photographs';

const WIDTH = 240;
const HEIGHT = Math.round((WIDTH * PHONE.height) / PHONE.width);
const GAP = 8;
const REST_MS = 600;
const ITCH_MOST_BYTES = 3_000_000;

const shrink = (frame: Buffer): Promise<Buffer> => sharp(frame).resize(WIDTH, HEIGHT).toBuffer();

function sideBySide(frames: Buffer[]): Promise<Buffer> {
  const size = { width: frames.length * (WIDTH + GAP) + GAP, height: HEIGHT + 2 * GAP };
  return sharp({ create: { ...size, channels: 3, background: PANEL } })
    .composite(frames.map((input, at) => ({ input, left: GAP + at * (WIDTH + GAP), top: GAP })))
    .png()
    .toBuffer();
}

/** A looping GIF. A phone whose turn it is not stands still, which keeps the file small. */
export async function animate(game: RunningGame, lang: Language): Promise<Buffer> {
  const filmed = await filmMoments(game, lang, filmWhole);
  const films = await Promise.all(filmed.map((film) => Promise.all(film.map(shrink))));
  const frames = await Promise.all(
    films.flatMap((playing) =>
      playing.map((frame) => sideBySide(films.map((film) => (film === playing ? frame : film[0])))),
    ),
  );
  const delay = films.flatMap((film) => film.map((_, at) => (at === 0 ? REST_MS : STEP_MS)));
  const gif = await sharp(frames, { join: { animated: true } })
    .gif({ delay, dither: 0, interFrameMaxError: 8 })
    .toBuffer();
  if (gif.length > ITCH_MOST_BYTES)
    throw new Error(`The animation has ${gif.length} bytes, and itch.io takes ${ITCH_MOST_BYTES}.`);
  return gif;
}
