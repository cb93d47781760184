import { counted, numeral, signed } from '../../../../text/numbers';
import { NAME } from '../name';

/** The things to tap for a player's bonuses. */
export const tile = {
  captured: 'Captured',
  captures: {
    pirate: `Pirate, by the ${NAME.en}`,
    fleeingTigress: `Fleeing Tigress, by the ${NAME.en}`,
    mermaid: 'Mermaid, by a Pirate',
    king: `${NAME.en}, by a Mermaid`,
    mate: 'First Mate, by King or Mermaid',
    secondSeven: '7 with a penalty',
    secondEight: '8 with a bonus',
    monster: 'Monster, in the Locker',
  },
  alliances: 'Loot captured',
  lootOf: (name: string) => `${name}’s Loot`,
  each: (points: number) => `+${points} each`,
  powers: 'Pirate powers',
  stake: (points: number) => `Gambler bets ${points}`,
  shift: (by: number) => `Bid ${signed(by)}`,
  risk: 'Chosen after the bids',
  allOrNothing: 'All or nothing',
  orNothing: (points: number) => `${points} or 0`,
};

/** Why the deck cannot have given some bonuses. */
export const deck = {
  voided: 'Tricks that nobody won, as under a monster',
  cannotVoid: 'Did a monster sink a trick? Add it with “Change the rules”, in the menu.',
  onlyOne: (card: string, name: string) => `The deck has only one ${card}, and ${name} has captured it.`,
  usedOnce: (card: string, name: string) => `The deck has only one ${card}, and ${name} has used it.`,
  atMost: {
    pirate: (count: number) => `The deck has only ${count} Pirates, counting the Tigress.`,
    mermaid: (count: number) => `The deck has only ${count} Mermaids.`,
    secondSeven: (count: number) => `The deck has only ${count} of the 7s with a penalty.`,
    secondEight: (count: number) => `The deck has only ${count} of the 8s with a bonus.`,
    monster: (count: number) => `The deck has only ${count} monsters.`,
    loot: (count: number) => `The deck has only ${count} Loot cards.`,
  },
  kingBothWays: `The ${NAME.en} is in one trick only: he cannot capture Pirates and also be captured.`,
  mermaidBothWays: `The Mermaid who captured the ${NAME.en} cannot also be captured by a Pirate.`,
  tooManyPirates: (count: number) =>
    `That takes more than the deck’s ${count} Pirates, counting the Tigress and any who captured a Mermaid.`,
  monsterBothWays: 'A monster in the Locker voids no trick, and the deck has too few for both.',
  trickTooSmall: (most: number) => `The ${NAME.en}’s trick has room for only ${counted(most, 'other card')}.`,
  noTrick: (name: string) => `${name} won no trick, so has no capture and no Pirate’s power.`,
  tooFewTricks: (name: string, needed: number, won: number) =>
    `${name}’s captures take at least ${needed} tricks, but ${name} won ${won}.`,
  shiftedOut: (name: string, bid: number, cards: number) =>
    `The Quartermaster cannot move ${name}’s bid to ${numeral(bid)}: a bid is from 0 to ${cards}.`,
};

/** "Who wins this trick?" */
export const trick = {
  player: (place: number) => `Player ${place}`,
  specials: 'Special',
  bonus: (points: number, items: string) => `Bonus with an exact bid: ${signed(points)} (${items}).`,
  noBonus: 'The winner gets no bonus.',
  plank: 'Who walks the Plank?',
  volley: 'Who played the last card?',
  volleyChoices: ['The Volley’s player', 'The next player'],
};
