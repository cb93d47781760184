import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: 'Joue dans les règles de l’art.',
  boaster: 'Parie souvent un pli de plus que sa main ne vaut.',
  shy: 'Parie zéro dès qu’il y a une chance.',
  spoiler: 'Aime gâcher le pari de l’adversaire le mieux placé.',
  hoarder: 'Garde ses cartes fortes pour les derniers plis.',
  hasty: 'Joue tôt ses cartes fortes, pour en finir avec son pari.',
  hunter: 'Guette les bonus, puis bondit.',
  wary: 'Parie souvent un pli de moins qu’une bonne main ne vaut.',
};

export const remarks: typeof en.remarks = {
  fellShort: { any: 'Il va m’en manquer.', boaster: 'La faute aux cartes !', hoarder: 'J’ai trop attendu.' },
  zeroBroken: { any: 'Adieu, mon zéro.', shy: 'On m’a trouvé…' },
  overran: {
    any: 'Un de trop.',
    wary: 'J’aurais dû oser.',
    boaster: 'Je suis trop fort !',
    steady: 'J’ai dévié du cap.',
  },
  kingTaken: { any: 'Mon King !' },
  captured: { any: 'Belle prise.', hunter: 'Ça valait l’attente !', hoarder: 'Oh, ça brille !' },
  leaderWrecked: { spoiler: 'Dur, d’être en tête. Hé hé.' },
  doneEarly: { hasty: 'J’ai mon compte. Vite !' },
  zeroMade: { any: 'Pas un seul pli.', shy: 'Je n’étais pas là.' },
  bigBidMade: { boaster: 'Je l’avais dit !', steady: 'Comme prévu.' },
  savedForLast: { hoarder: 'Le meilleur pour la fin.' },
  smallBidMade: { wary: 'Modeste, mais sûr.' },
};
