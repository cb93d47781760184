import type * as en from '../en/moments';
import { counted } from './grammar';

export const moments: typeof en.moments = {
  newLeader: 'An der Spitze!',
  leadsWith: (total) => `Führt mit ${counted(total, 'Punkt', 'Punkten')}`,
  youWin: 'Du gewinnst!',
  winner: (count) => (count > 1 ? 'Geteilter Sieg!' : 'Sieg!'),
  firstPlace: (count) => (count > 1 ? 'Gemeinsam auf dem ersten Platz' : 'Erster Platz'),
};
