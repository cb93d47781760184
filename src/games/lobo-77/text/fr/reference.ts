import type * as en from '../en/reference';

export const reference: typeof en.reference = {
  aim: 'Chaque carte s’ajoute à un même total. Garde-le sous 77 et hors des multiples de 11, sinon tu perds une vie.',
  game: 'Le jeu',
  round:
    'Une manche part de 0, avec cinq cartes par personne, dans le sens horaire. Le sort désigne qui ouvre la première, puis on tourne.',
  endings: {
    lastSurvivor: 'La dernière personne en jeu gagne.',
    firstOut:
      'La partie s’arrête à la première élimination. Qui a le plus de vies gagne, et en cas d’égalité la victoire est partagée.',
    secondOut:
      'La partie s’arrête à la deuxième élimination, ou s’il ne reste qu’une personne. Qui a le plus de vies gagne, et en cas d’égalité la victoire est partagée.',
  },
  turn: 'Ton tour',
  play: 'Joue la carte de ton choix.',
  call: 'Calcule et annonce le nouveau total. Le ×2 et le Demi-tour se passent d’annonce.',
  draw: 'Touche la pioche pour reprendre autant de cartes que tu en as joué. La carte suivante attend jusqu’à 3 s ; une fois posée, il est trop tard.',
  lostSlot: {
    game: 'Ta main reste alors réduite toute la partie, sans jamais descendre sous une carte.',
    round: 'Ta main reste alors réduite pour la manche, sans jamais descendre sous une carte.',
  },
  drawn: 'Une nouvelle carte est piochée pour toi.',
  losing: 'Ce qui coûte une vie',
  losingNote: 'Une carte ne coûte jamais plus d’une vie.',
  elevens: 'Le total fait un doublet : 11, 22, 33, 44, 55 ou 66, comme avec un 7 sur 48. Le jeu continue.',
  bust: 'Le total atteint 77 ou plus. La manche s’arrête.',
  wrongCall: 'Une annonce fausse. Le vrai total reste.',
  standing: 'Jouer un 0, un ×2 ou un Demi-tour quand le total est un multiple de 11.',
  cards: 'Les cartes',
  numbers: 'Elles ajoutent leur valeur. Seul le total compte : un 33 sur 24 est sûr.',
  afterDouble: {
    oneNumber: 'Au moins une doit être un nombre, si elle en a.',
    firstNotDouble: 'La première ne peut pas être un ×2, si elle a autre chose.',
    noLimit: 'Toutes les cartes conviennent.',
  },
  swimming:
    'Tu commences avec trois jetons et tu en rends un par vie perdue. Sans jeton, tu nages, et la perte suivante t’élimine.',
};
