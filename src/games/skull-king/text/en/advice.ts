import { counted, percent } from '../../../../text/numbers';
import { NAME } from '../name';

/** Each move as a heading and as advice, and the facts that a decision turned on. */
export const moves = {
  discard: (cards: string[]) => [`Discard ${cards.join(' and ')}`, `Discard ${cards.join(' and ')}.`],
  bid: (tricks: number) => [`Bid ${tricks}`, `Bid ${tricks}.`],
  keepBid: (bid: number) => [`Keep the bid at ${bid}`, `Stay at ${bid}.`],
  shiftBid: (bid: number) => [`Change the bid to ${bid}`, `Change to ${bid}.`],
  allIn: ['All or nothing', 'Go all or nothing.'],
  playSafe: ['Play safe', 'Play safe.'],
  stake: (points: number) => [`Bet ${points}`, `Bet ${points}.`],
  noStake: ['No bet', 'Don’t bet.'],
  leadYourself: ['Keep the lead', 'Keep the lead.'],
  giveLead: (name: string) => [`${name} leads`, `Let ${name} lead.`],
  walk: (pirate: string) => [`Remove the ${pirate}`, `Remove the ${pirate}.`],
  force: (name: string) => [`Force ${name}’s card`, `Pick ${name}.`],
  trick: (round: number, trick: number) => `Round ${round}, trick ${trick}`,
  beforeBids: (hands: number, leader: string | null) =>
    leader === null ? `Table of ${hands}, with the first lead.` : `Table of ${hands}. ${leader} had the first lead.`,
  tally: (bid: number, won: number) => `The bid was ${bid}, with ${won} won so far.`,
};

/** A reason follows its move's advice in a caption of about 100 Latin or 50 Korean characters. */
export const hints = {
  likeliestBid: (chance: string) => `No bid is easier to make: your chance is ${chance}.`,
  bestPayingBid: (chance: string) => `Not the likeliest, at ${chance}, but it earns the most on average.`,
  bidForTheWin: (chance: string) => `Made ${chance} of the time, it is your best shot at finishing first.`,
  closeBid: (chance: string) => `A close call at ${chance}, and as good for winning as any.`,
  breakBid: (name: string) => `It makes ${name} likelier to miss their bid.`,
  takeTrick: (need: number, chance: string) =>
    `You need ${counted(need, 'more trick')}, and its chance to take this one is ${chance}.`,
  takeBonus: (points: number) => `It should take a trick that you need, with ${points} bonus points.`,
  duck: 'You want no more tricks, and it should lose this one.',
  shedDanger: 'It should lose now. Kept, it could win a trick that you don’t want.',
  waitForBetter: (need: number) => `Let this trick go, and keep cards for the ${need} you still need.`,
  lockMonsters: (points: number) => `It clears the trick of monsters, for ${points} points with an exact bid.`,
  playLast: (chance: string) => `You then play last, and make your bid ${chance} of the time.`,
  forTheWin: 'Another move earns more on average, but this is your best shot at first place.',
  longShot: 'Your bid is all but lost, and this makes the best of it.',
  limitLoss: 'Your bid is out of reach, and this makes the best of it.',
  needsQuartermaster: 'You need every trick left, and the Quartermaster’s power to lower your bid.',
  bestChance: (chance: string) => `Your chance of making your bid is then ${chance}.`,
  worthTheRisk: (chance: string) => `With a chance of ${chance} to make your bid, it is worth the risk.`,
  notWorthTheRisk: (chance: string) => `With a chance of ${chance} to make your bid, it isn’t worth the risk.`,
};

/** A game may be a friend's, so `reasons` takes the place of those of a hint that speak to the player. */
export const review = {
  odds: (risk: number) => `${percent(1 - risk)} to make the bid`,
  reasons: {
    likeliestBid: () => 'With these cards, that bid comes true more often.',
    bestPayingBid: () => 'That bid comes true less often, but earns more on average.',
    takeTrick: (need: number, chance: string) =>
      `The bid needed ${counted(need, 'more trick')}, and the better card’s chance to take this one was ${chance}.`,
    takeBonus: (points: number) => `The better card should take a needed trick, with ${points} bonus points.`,
    duck: 'The bid needed no more tricks, and the better card should lose this one.',
    shedDanger: 'The better card should lose here. Kept, it could win an unwanted trick.',
    waitForBetter: (need: number) => `It was better to let this trick go, and keep cards for the ${need} still needed.`,
    lockMonsters: (points: number) => `The Locker would have earned ${points} points with an exact bid.`,
    playLast: (chance: string) => `The Volley lets its player go last, and makes the bid ${chance} of the time.`,
    longShot: 'With either card the bid was all but lost, and the better one scores more on average.',
    limitLoss: 'The bid was out of reach, and the better card scores more on average.',
    needsQuartermaster: 'The bid needed every trick left, and the Quartermaster’s power to lower it.',
    bestChance: (chance: string) => `The better move scores more on average, and makes the bid ${chance} of the time.`,
    worthTheRisk: (chance: string) => `With a chance of ${chance} to make the bid, that risk was worth taking.`,
    notWorthTheRisk: (chance: string) => `With a chance of ${chance} to make the bid, the risk was not worth taking.`,
  },
  betterPayingBid: 'That bid comes true about as often, and earns more on average.',
  betterLater: 'The two cards were about as likely to take this trick, but the gain lies in the rest of the round.',
  betterLost: 'This trick was better lost, and the card played was much likelier to take it.',
};

export const tips = {
  bid: 'Bid how many tricks you will win. An exact bid scores best.',
  play: 'Your turn: tap a card, then Play.',
  leadSuit: 'So far, the highest card of the lead suit is winning.',
  follow: 'You hold the lead suit, so you must follow it or play a special card.',
  black: 'You cannot follow, so black is allowed, and beats the other suits.',
  offSuit: 'You cannot follow: play any card, but your numbers lose to the lead suit.',
  noSuit: (card: string) => `${card} came before any number: there is no suit to follow.`,
  made: 'You have as many tricks as you bid. Now try to lose!',
  circle: `Pirate beats Mermaid beats ${NAME.en} beats Pirate; all beat numbers.`,
  escape: 'Escapes are weakest: play one on a trick that you do not want.',
  tigress: 'The Tigress is a Pirate or an Escape: you choose as you play her.',
  kraken: 'With the Kraken in a trick, nobody wins it.',
  whale: 'With the Whale in a trick, the highest number wins, of any suit.',
  monsters: 'Kraken: nobody wins. Whale: top number wins. With both, the later one acts.',
  stingray: 'With the Stingray in a trick, the lowest number wins, of any suit.',
  locker: 'The Locker removes every monster from its trick, and cannot win.',
  plank: 'The Plank removes one Pirate after the last card, and cannot win.',
  volley: 'Play the Volley to add a card after everyone. You then miss the last trick.',
  mate: `The First Mate beats Pirates, but loses to the ${NAME.en} and Mermaids.`,
  wild: 'The Wild 15 is the highest green, yellow or purple, but is never black.',
  zeroOrTop: 'A 0/14 is a 0 or a 14: you choose as you play it.',
  fives: 'A card marked −5 or +5 scores that for its captor, with an exact bid.',
  loot: 'Loot loses, and pays you and the winner 20 if you both make your bids.',
  power: 'Win with your Pirate to use its power. Hold a card to read it.',
  risk: 'All or nothing pays 15 a card instead of 10, but only for an exact bid.',
  ghost: 'The ghost turns up its top card, whatever the suit, and can win.',
};
