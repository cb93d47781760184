import { loadFirstScreenFonts } from '../../art/fonts';
import { loadParts } from '../../games';
import { LANGUAGES, setLanguage } from '../../text/catalogue';
import { firstScreenText } from '../../text/first-screen';

export async function loadHomeActionDialog() {
  const [{ HomeActionDialog }] = await Promise.all([import('./action-dialog'), loadParts('ruleBook', 'art')]);
  return HomeActionDialog;
}

/** Offline, the reader's language may never have been stored. Any that was is better than no game. */
export function loadFirstScreenText(): Promise<unknown> {
  return LANGUAGES.reduce((tried, code) => tried.catch(() => setLanguage(code)), firstScreenText.load());
}

/** On a connection so poor that the fonts take longer, the game matters more than they do. */
const FONT_PATIENCE_MS = 3000;
/** A hidden tab paints nothing. */
const HIDDEN_TAB_MS = 500;

const after = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
const nextFrame = () => new Promise(requestAnimationFrame);

/** Settles once the home screen can answer a tap. Larger downloads wait for it, so as not to slow it. */
export async function firstScreenReady(): Promise<void> {
  await Promise.allSettled([loadHomeActionDialog(), Promise.race([loadFirstScreenFonts(), after(FONT_PATIENCE_MS)])]);
  await Promise.race([nextFrame(), after(HIDDEN_TAB_MS)]);
}
