import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: 'Joue dans les règles de l’art.',
  boaster: 'Lance un ×2 dès que le total est assez haut.',
  shy: 'Joue d’abord les petits nombres.',
  spoiler: 'S’en prend à l’adversaire qui a le plus de vies.',
  hoarder: 'Garde ses ×2 et ses −10 tant qu’une autre carte est sûre.',
  hasty: 'Change de sens à la première occasion.',
  hunter: 'S’en prend à l’adversaire qui a le moins de vies.',
  wary: 'Prend peur dès 60, et joue un −10.',
};

export const remarks: typeof en.remarks = {
  lifeLost: {
    any: 'Aïe.',
    boaster: 'Une égratignure !',
    wary: 'Je le savais…',
    steady: 'J’ai dévié du cap.',
  },
  miscounted: { any: 'Un rouage a sauté.', hasty: 'J’ai compté trop vite !' },
  swimming: { any: 'Je vais rouiller !', shy: 'L’eau est froide…' },
  out: { any: 'Glou, glou.', boaster: 'Je vous laisse gagner !' },
  forgotDraw: { any: 'Oh ! Ma carte !' },
  leaderHit: { spoiler: 'Dur, d’être en tête. Hé hé.' },
  rivalOut: { hunter: 'Un de moins.' },
  doubled: { boaster: 'Tu en reprendras bien !', spoiler: 'Cadeau. Hé hé.' },
  reversed: { hasty: 'Demi-tour !' },
  dodged: { any: 'C’était moins une.', hoarder: 'Ma poire pour la soif.', shy: 'Je ne fais que passer…' },
  eased: { wary: 'Voilà qui est plus sûr.' },
  brink: { any: 'Soixante-seize. Courage.', hunter: 'Plus d’issue.' },
};
