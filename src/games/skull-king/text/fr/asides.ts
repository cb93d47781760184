import { capitalized } from '../../../../text/capitalized';
import { listed } from '../../../../text/fr/grammar';
import type * as en from '../en/asides';
import { the } from './articles';

const should = (cards: string[]): string =>
  `${capitalized(listed(cards))} ${cards.length > 1 ? 'devraient' : 'devrait'}`;

export const asides: typeof en.asides = {
  the,
  any: { pirate: 'un Pirate', mermaid: 'une Sirène', monster: 'un monstre' },
  sureToWin: 'Le pli est assuré.',
  onlyThreats: (cards) => `Rien à craindre, sauf ${new Intl.ListFormat('fr', { type: 'disjunction' }).format(cards)}.`,
  mayTrump: (name) => `${name} n’a plus cette couleur et peut couper.`,
  shouldWin: (cards) => `${should(cards)} gagner.`,
  shouldWinLater: (cards) => `${should(cards)} gagner plus tard.`,
  bestHope: (name) => `Le meilleur espoir est ${name}.`,
  bestHopeLater: (name) => `Ensuite, le meilleur espoir est ${name}.`,
  oneTooMany: (name) => `${capitalized(name)} risque un pli de trop.`,
  allShouldLose: 'Aucune carte ne devrait gagner.',
  restShouldLose: 'Le reste de la main devrait perdre.',
  brief: {
    likeliestBid: (chance) => `Le plus sûr, à ${chance}.`,
    bestPayingBid: (chance) => `À ${chance}, c’est le plus payant.`,
    closeBid: (chance) => `Choix serré, à ${chance}.`,
    takeTrick: (chance) => `Tu fais le pli à ${chance}.`,
    takeBonus: (points) => `Tu vises ${points} de bonus.`,
    bestChance: (chance) => `Ton pari réussit alors à ${chance}.`,
    duck: 'Évite ce pli.',
    shedDanger: 'C’est le moment de t’en défaire.',
    waitForBetter: 'Laisse passer ce pli.',
  },
};
