// What more than one of the storyboards shows.
import { tigress } from '../../../art/figures/legends';
import { cameo } from '../../../art/moments/pictures';
import type { Picture } from '../../../art/moments/storyboard';
import { FOAM } from '../../../art/palette';
import { type Figure, solid } from '../../../art/print/figure';
import { type Face, isNamedPirate } from '../../../rules/skull-king/cards';
import { mate } from './expansion-figures';
import { PIRATE_FIGURES } from './pirates';

export const MATE_GLOW = '#9FC0F0';
export const DROP: Figure = [solid('M0 -46C14 -16 30 0 30 16C30 52 -30 52 -30 16C-30 0 -14 -16 0 -46Z', FOAM, 0)];

/** A Pirate, the Tigress or the First Mate, in a porthole. */
export function character(face: Face, size: number): Picture {
  if (face === 'mate') return cameo(mate, MATE_GLOW, size);
  return cameo(isNamedPirate(face) ? PIRATE_FIGURES[face] : tigress, '#F59A5C', size);
}
