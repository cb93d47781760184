import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  harbour: { name: 'Le Port d’attache', twist: 'Cinq petites manches, d’une carte à cinq.' },
  doldrums: {
    name: 'Le Calme plat',
    twist: 'Les mains passent de neuf cartes à une, et un zéro raté coûte 10 par carte distribuée.',
  },
  deep: { name: 'La Fosse aux monstres', twist: 'Le Kraken, la Baleine blanche et le Butin sont dans le paquet.' },
  cove: {
    name: 'La Crique des Pirates',
    twist: 'Un Pirate qui remporte un pli utilise son pouvoir. La Tigresse n’en a pas.',
  },
  reef: { name: 'Le Récif des flambeurs', twist: 'Tout pari réussi rapporte autant, et tu peux jouer à tout ou rien.' },
  throne: { name: 'La Mer du King', twist: 'Tout à la fois : monstres, Butin, pouvoirs et extension.' },
};

export const goal: typeof en.goal = {
  makeBids: (count) => [
    `Réussis ${count} paris`,
    'Compte les cartes qui devraient gagner. Une fois tes plis faits, perds les autres.',
  ],
  makeZero: [
    'Réussis un pari à zéro',
    'Attends des cartes basses et des Fuites, et glisse tes cartes hautes sous de plus fortes.',
  ],
  makeBidOf: (tricks) => [
    `Réussis un pari de ${tricks} ou plus`,
    'Compte un pli par Pirate, pour le King et par haute carte noire.',
  ],
  stayClose: ['Ne rate jamais de plus d’un pli', 'Un pli de trop n’est pas une raison d’en prendre un autre.'],
  earnBonuses: (points) => [
    `Touche ${points} points de bonus`,
    'Capture les plus grands nombres et les personnages. Ils ne paient que si ton pari réussit.',
  ],
  shareLoot: [
    'Touche les points d’une alliance',
    'Donne le Butin à qui a besoin du pli. Vos deux paris doivent réussir.',
  ],
  winAllOrNothing: (count) => [
    `Gagne à tout ou rien dans ${count} manches`,
    'Tente-le quand tes cartes gagnent ou perdent à coup sûr.',
  ],
  usePower: [
    'Utilise un pouvoir, et réussis le pari de cette manche',
    'Joue un Pirate quand il te faut le pli et que le King a peu de chances de suivre.',
  ],
};
