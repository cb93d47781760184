import type * as en from '../en/moments';
import { counted } from './grammar';

export const moments: typeof en.moments = {
  newLeader: 'En tête !',
  leadsWith: (total) => `Passe devant avec ${counted(total, 'point')}`,
  youWin: 'Tu gagnes !',
  winner: () => 'Victoire !',
  firstPlace: (count) => (count > 1 ? 'Première place ex æquo' : 'Première place'),
};
