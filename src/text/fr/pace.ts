import type * as en from '../en/pace';

export const pace: typeof en.pace = {
  howToQueue: { touch: 'Touche-la pour la jouer à ton tour', mouse: 'Clic ou Entrée la jouera à ton tour' },
  howToTakeBack: { touch: 'Touche-la pour la reprendre', mouse: 'Clic ou Entrée la reprend' },
  mayQueue: 'Appuie pour la jouer à ton tour.',
  queuedCard: (card) => `${card}, carte choisie pour ton tour`,
  queued: (card) => `${card} : carte choisie pour ton tour. Appuie de nouveau pour la reprendre.`,
  takenBack: (card) => `${card} : tu as repris cette carte.`,
  playing: (card) => `${card} : la carte choisie va être jouée…`,
  forced: (card) => `${card} : ta seule carte possible, jouée pour toi…`,
  notPlayed: 'Pas jouée',
  dropped: {
    refused: (card) => `${card} : la carte n’a pas été jouée.`,
    undecided: (card) => `${card} : choisis comment la jouer.`,
    lapsed: (card) => `${card} : le jeu a avancé, donc ce choix est annulé.`,
  },
  hurry: 'Accélérer jusqu’à mon tour',
  hurrying: 'En accéléré',
};
