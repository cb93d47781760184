import type * as en from '../en/captains';

export const captain: typeof en.captain = {
  names: {
    steady: 'Amiral',
    boaster: 'Crâneur',
    shy: 'Chut',
    spoiler: 'Oursin',
    hoarder: 'La Pie',
    hasty: 'Mèche',
    hunter: 'Harpon',
    wary: 'Fanal',
  },
  title: 'Capitaines',
  choose: 'Choisis tes adversaires. Ce sont tous des bots, et chacun ne voit que ses cartes.',
  here: 'Ce sont des bots, et chacun ne voit que ses cartes.',
  atLeastOne: 'Il te faut au moins un adversaire.',
  full: 'La table est complète. Retire d’abord quelqu’un.',
  another: 'Autre capitaine',
  done: 'Terminé',
  robots: ['Rouille', 'Boulon', 'Bip', 'Pignon', 'Tôle', 'Flash', 'Rivet', 'Bidule'],
};
