import { capitalized } from '../../../../text/capitalized';
import { card } from './box';

const listed = (names: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat('en-GB', { type }).format(names);

/** What follows a reason, in a hint or a review, so none of it speaks to the player. Cards come as `the` gives them. */
export const asides = {
  the: (name: string) => (Object.values(card.suits).some((suit) => name.startsWith(suit)) ? name : `the ${name}`),
  any: { pirate: 'a Pirate', mermaid: 'a Mermaid', monster: 'a monster' },
  sureToWin: 'It is sure to win.',
  onlyThreats: (cards: string[]) => `Only ${listed(cards, 'disjunction')} can stop it.`,
  mayTrump: (name: string) => `${name} is out of this suit and may trump.`,
  shouldWin: (cards: string[]) => `${capitalized(listed(cards))} should win.`,
  shouldWinLater: (cards: string[]) => `${capitalized(listed(cards))} should win later.`,
  bestHope: (name: string) => `The best hope is ${name}.`,
  bestHopeLater: (name: string) => `Later, the best hope is ${name}.`,
  oneTooMany: (name: string) => `${capitalized(name)} could win one too many.`,
  allShouldLose: 'Every card should lose.',
  restShouldLose: 'The rest of the hand should lose.',
  /** In place of a hint's reason, where the caption has no room for both it and an aside. */
  brief: {
    likeliestBid: (chance: string) => `The safest bid, at ${chance}.`,
    bestPayingBid: (chance: string) => `At ${chance}, it pays best.`,
    closeBid: (chance: string) => `A close call, at ${chance}.`,
    takeTrick: (chance: string) => `Its chance to win is ${chance}.`,
    takeBonus: (points: number) => `It should win, with a bonus of ${points}.`,
    bestChance: (chance: string) => `Your bid’s chance is then ${chance}.`,
    duck: 'Duck this trick.',
    shedDanger: 'Shed it while it should lose.',
    waitForBetter: 'Let this trick go.',
  },
};
