import { loadFonts } from '../../art/fonts';

export const loadErrandDialog = async () => (await import('./errand-dialog')).ErrandDialog;

/** On a connection so poor that the fonts take longer, the game matters more than they do. */
const FONT_PATIENCE_MS = 3000;

/** Settles once the home screen can answer a tap. Larger downloads wait for it, so as not to slow it. */
export async function firstScreenReady(): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS));
  await Promise.allSettled([loadErrandDialog(), Promise.race([loadFonts(), patience])]);
}
