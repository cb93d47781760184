import { laterFaces } from '../art/avatars';
import { loadParts } from '../games';
import type { PartName } from '../games/definition';
import { restText } from '../text';

/**
 * Awaits the code of something past the first screen, and beside it what all such code takes for granted: the rest of
 * the text, the later faces, and every game's rules, rule book and art. `parts` are what it needs of every game besides.
 */
export async function download<Module>(code: Promise<Module>, ...parts: PartName[]): Promise<Module> {
  const shared = [restText.load(), laterFaces.load()];
  const [module] = await Promise.all([code, ...shared, loadParts('rules', 'ruleBook', 'art', ...parts)]);
  return module;
}
