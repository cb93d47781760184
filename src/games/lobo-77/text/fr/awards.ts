import { counted, often } from '../../../../text/fr/grammar';
import type * as en from '../en/awards';

export const awards: typeof en.awards = {
  unhurt: (rounds) => ['Sans un bobo', `N’a perdu aucune vie ${rounds} manches de suite`],
  swum: (rounds) => ['Brasse coulée', `A nagé pendant ${rounds} manches entières`],
  badRound: (lives, round) => ['Série noire', `A perdu ${lives} vies à la manche ${round}`],
  brinks: (count, total) => ['Sur le fil', `A porté ${often(count)} le total à ${total}`],
  traps: (count) => ['Après toi', `A vu ${often(count)} la personne suivante sauter`],
  doubles: (count) => ['Méchant loup', `A joué ${often(count)} un ×2`],
  reverses: (count) => ['Girouette', `A joué ${often(count)} un Demi-tour`],
  busts: (count) => ['Baril de poudre', `A fait sauter ${often(count)} le total`],
  elevens: (count) => ['Voir double', `A atteint ${often(count)} un multiple de onze`],
  miscalls: (count) => ['À la louche', `A annoncé ${often(count)} un total faux`],
  forgotten: (cards) => ['Dans la lune', `A oublié de piocher ${counted(cards, 'carte')}`],
};
