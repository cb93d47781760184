import { counted, numeral, percent, sum } from '../../../../text/numbers';

const listed = (cards: string[]) => new Intl.ListFormat('en-GB').format(cards);

/** Each move as a heading and as advice, and the facts that a decision turned on. */
export const moves = {
  call: (total: number) => [`Call ${numeral(total)}`, `Call ${numeral(total)}.`],
  draw: ['Draw', 'Draw now.'],
  total: (total: number, owed: number) =>
    `The total was ${numeral(total)}${owed > 1 ? `, with ${owed} cards to play` : ''}.`,
  /** How many characters the caption has left for a reason, after the longest advice. */
  reasonRoom: 78,
};

/**
 * A reason follows its move's advice in a caption of about 100 Latin or 50 Korean characters. A review uses those for a
 * card too, so they never say "you".
 */
export const hints = {
  goesOut: (before: number) => `No move is safe at ${before}, so the last life goes whatever is played.`,
  endsRound: (before: number) => `No move is safe at ${before}. Going bust ends the round, and costs just one life.`,
  playsOn: (before: number, total: number) =>
    `No move is safe at ${before}. Leaving ${total} costs a life too, but the round goes on.`,
  onlySafeCard: (before: number) => `No other move is safe at ${numeral(before)}.`,
  opensFor: (total: number, card: string) => `It leaves ${numeral(total)}, and the ${card} can safely follow.`,
  doubles: (name: string, total: number, count: number) =>
    `${name} must then play ${count} cards from ${numeral(total)}.`,
  turns: (name: string, total: number) => `It sends ${numeral(total)} the other way, to ${name}.`,
  tight: (name: string, total: number, most: number) => `${name} faces ${total}, and goes bust with more than ${most}.`,
  brink: (name: string, total: number) => `${name} faces ${total}, where even a 2 goes bust.`,
  corner: (name: string, total: number) => `${name} faces ${total}, where even a −10 costs a life.`,
  noNumber: (before: number) => `At ${numeral(before)}, every card in hand that adds costs a life.`,
  shedHigh: (most: number) => `It is best shed now: above ${most} it goes bust.`,
  savesRescues: (before: number, cards: string[]) =>
    `A number will do at ${numeral(before)}, and saves ${listed(cards)} for later.`,
  bestTotal: (total: number) => `Leaving ${numeral(total)} gives the best chance of winning the game.`,
  trap: (card: string, total: number) => `The ${card} would land on ${total}.`,
  lastLife: (name: string) => `${name} has one life left.`,
  shortHand: (name: string, count: number) => `${name} has only ${counted(count, 'card')}.`,
  keeps: (cards: string[]) => `Kept for the 70s: ${cards.join(', ')}.`,
  reserve: (cards: string[]) => `In reserve: ${cards.join(', ')}.`,
  lastRescue: 'No rescue card remains.',
  sum: (before: number, amount: number, total: number) => `${sum(before, amount, total)}.`,
  drawNow: 'If the next card lands first, your hand stays smaller.',
  drawIsSafe: 'Your hand is empty, so this card is yours even if you are late.',
};

/** A game may be a friend's, so nothing here speaks to the player. */
export const review = {
  odds: (risk: number) => `${percent(risk)} to lose a life this round`,
  better: (card: string) => `The ${card} gives a better chance of winning the game.`,
  wrongCall: (before: number, amount: number, total: number) =>
    `${sum(before, amount, total)}, and a wrong call costs a life.`,
  forgotDraw: {
    game: (lost: number) =>
      `The draw was forgotten, so the hand stayed ${counted(lost, 'card')} smaller for the rest of the game.`,
    round: (lost: number) =>
      `The draw was forgotten, so the hand stayed ${counted(lost, 'card')} smaller for the rest of the round.`,
  },
  costALife: {
    elevens: (before: number, amount: number, total: number) =>
      `${sum(before, amount, total)}, a multiple of 11, which cost a life.`,
    bust: (before: number, amount: number, total: number) =>
      `${sum(before, amount, total)}, and 77 or more costs a life.`,
    standing: (before: number, _amount: number, _total: number) =>
      `The total stayed on ${before}, a multiple of 11, which cost a life.`,
  },
};

export const tips = {
  draw: 'Quick, tap the deck! Draw before the next card lands.',
  drewForYou: 'I drew for you this time. Tap the deck after every turn!',
  play: 'Add a card to the total: stay under 77, and off 11, 22, 33…',
  call: 'Add it up and call the new total: a wrong call costs a life.',
  elevens: 'Careful: one of your cards would make a multiple of 11.',
  bust: '77 or more costs a life and ends the round.',
  minus: 'Careful: the −10 would land on a multiple of 11.',
  standing: 'On a multiple of 11, even a 0, ×2 or Reverse costs a life.',
  double: 'After a ×2 you play two cards, and each counts on its own.',
  swimming: 'You are swimming: lose one more life and you are out.',
};
