import type * as en from '../en/glance';
import { the } from './articles';

export const glance: typeof en.glance = {
  trick: (trick) => `Pli ${trick}`,
  won: (trick, name, card) => `Pli ${trick} : ${name}, avec ${the(card)}`,
  nobodyWon: (trick) => `Pli ${trick} : personne`,
};
