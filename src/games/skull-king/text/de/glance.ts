import type * as en from '../en/glance';

export const glance: typeof en.glance = {
  trick: (trick) => `Stich ${trick}`,
  won: (trick, name, card) => `Stich ${trick}: ${name} mit ${card}`,
  nobodyWon: (trick) => `Stich ${trick}: niemand`,
};
