import { capitalized } from '../../../../text/capitalized';
import { listed } from '../../../../text/de/grammar';
import type * as en from '../en/asides';
import { the } from './articles';

const should = (cards: string[]): string => `${capitalized(listed(cards))} ${cards.length > 1 ? 'sollten' : 'sollte'}`;

export const asides: typeof en.asides = {
  the: (name) => the(name, 'nom'),
  any: { pirate: 'ein Pirat', mermaid: 'eine Meerjungfrau', monster: 'ein Ungeheuer' },
  sureToWin: 'Das sticht sicher.',
  onlyThreats: (cards) => `Nur ${new Intl.ListFormat('de', { type: 'disjunction' }).format(cards)} verhindert das.`,
  mayTrump: (name) => `${name} kann nicht bedienen und könnte trumpfen.`,
  shouldWin: (cards) => `${should(cards)} stechen.`,
  shouldWinLater: (cards) => `${should(cards)} später stechen.`,
  bestHope: (name) => `Am ehesten sticht ${name}.`,
  bestHopeLater: (name) => `Später sticht am ehesten ${name}.`,
  oneTooMany: (name) => `${capitalized(name)} könnte ungewollt stechen.`,
  allShouldLose: 'Keine Karte dürfte stechen.',
  restShouldLose: 'Der Rest der Hand dürfte verlieren.',
  brief: {
    likeliestBid: (chance) => `Mit ${chance} am sichersten.`,
    bestPayingBid: (chance) => `Klappt zu ${chance}, bringt am meisten.`,
    closeBid: (chance) => `Knappe Wahl, klappt zu ${chance}.`,
    takeTrick: (chance) => `Das sticht zu ${chance}.`,
    takeBonus: (points) => `Das sticht wohl, mit ${points} Bonus.`,
    bestChance: (chance) => `Die Ansage klappt dann zu ${chance}.`,
    duck: 'Bleib drunter.',
    shedDanger: 'Jetzt wirst du die Karte gut los.',
    waitForBetter: 'Lass den Stich ziehen.',
  },
};
