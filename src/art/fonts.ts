import { signal } from '@preact/signals';
import { catalogue, LANGUAGE_NAMES, LANGUAGES, type Language } from '../text/catalogue';

/** For what players type: the game's own fonts hold only the characters of the game's text. */
export const PLAYER_FONT = 'system-ui, "Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
export const TEXT_FONT = `"Noto Sans KR", "Noto Sans KR Rest", ${PLAYER_FONT}`;
/** Numerals and headings. Ask for weight 700: Lilita One stays as it is, and Korean turns bold to match. */
export const DISPLAY_FONT = `"Lilita One", ${TEXT_FONT}`;

/** Counts up as fonts arrive. Not `document.fonts`'s own `loadingdone`, which WebKit never fires. */
export const fontArrivals = signal(0);

/** Fonts come as words do: in the reader's script alone, and ahead of a change of language. */
function loaderOf(...fonts: string[]): () => Promise<unknown> {
  async function load(code: Language): Promise<void> {
    // A language's own name is a sample of its script.
    await Promise.allSettled(fonts.map((font) => document.fonts.load(font, `A${LANGUAGE_NAMES[code]}`)));
    fontArrivals.value++;
  }
  const loads = Object.fromEntries(LANGUAGES.map((code) => [code, () => load(code)]));
  return catalogue(loads as Record<Language, () => Promise<void>>).load;
}

export const loadFirstScreenFonts = loaderOf('700 1em "Lilita One", "Noto Sans KR"');

/** A canvas does not wait for fonts, so call this before painting text. If one fails, the system's stands in. */
export const loadFonts = loaderOf(`700 1em ${DISPLAY_FONT}`, `400 1em ${TEXT_FONT}`);
