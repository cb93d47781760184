import type * as en from '../en/box';

export const box: typeof en.box = {
  blurb: 'Reste sous 77',
  presetsNote: '« Éditeur » suit la boîte. En « Maison », une erreur de calcul coûte une vie.',
  cleanRounds: 'Manches sans perte',
  reverse: 'Demi-tour',
};

export const option: typeof en.option = {
  ending: {
    label: 'La partie s’arrête',
    values: {
      lastSurvivor: 'Quand il ne reste qu’une personne',
      firstOut: 'À la première élimination',
      secondOut: 'À la deuxième élimination',
    },
  },
  calls: { label: 'Annoncer le total', hint: 'Calcule de tête : une annonce fausse coûte une vie.' },
  lostSlot: {
    label: 'Oublier de piocher',
    values: {
      game: 'Ta main reste réduite toute la partie',
      round: 'Ta main reste réduite pour la manche',
      never: 'Impossible : la pioche est automatique',
    },
  },
  afterDouble: {
    label: 'Les deux cartes après un ×2',
    values: {
      oneNumber: 'Au moins une est un nombre',
      firstNotDouble: 'La première n’est pas un ×2',
      noLimit: 'Tout est permis',
    },
  },
  standingCosts: {
    label: 'Rester sur un multiple de 11 coûte une vie',
    hint: 'En jouant 0, ×2 ou Demi-tour quand le total est de 11, 22… 66.',
  },
};
