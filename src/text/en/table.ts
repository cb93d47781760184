import { PRODUCT } from './product';

const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th', '6th', '7th', '8th'];

/** The words that every game's table shares. */
export const table = {
  seats: 'Players',
  onTable: 'Cards on the table',
  hand: 'Your hand',
  controls: 'Your move',
  you: 'You',
  winning: 'Winning',
  playedBy: (name: string, card: string) => `${name}: ${card}`,
  yourHand: (cards: string[]) => `Your hand: ${cards.join(', ')}.`,
  newCard: 'New',
  newCards: (cards: string[]) => `New in your hand: ${cards.join(', ')}.`,
  cannotPlay: (card: string) => `${card}, cannot be played`,
  lostSlot: 'A place in your hand, lost to a forgotten draw',
  toPlay: 'To move.',
  presence: { bot: 'Bot', away: 'Away', covered: 'Bot plays' },
  waitingFor: (who: string[]) =>
    who.length > 2 ? `Waiting for ${who.length} players…` : `Waiting for ${who.join(' and ')}…`,
  turnTitle: `Your turn! · ${PRODUCT}`,
  deck: 'Deck',
  keypad: { typed: 'Your call', minus: 'Minus', erase: 'Erase' },
  picked: (count: number, of: number) => `${count} of ${of} picked`,
  ready: 'Next round',
  roundOver: 'The round is over.',
  roundResult: (round: number) => `Round ${round}`,
  scores: 'Scores',
  thisRound: 'This round',
  nothingYet: 'Nothing yet.',
  round: 'Round',
  total: 'Total',
  log: 'Log',
  menu: 'Menu',
  settings: 'Settings',
  keys: (hasDeck: boolean) =>
    `Keys: ← → choose, Enter plays, digits type a number, ${hasDeck ? 'D draws, ' : ''}S opens the scores, H gives a hint where hints are on.`,
  standings: 'Final standings',
  wins: (who: string[]) =>
    who.length > 1 ? `${new Intl.ListFormat('en-GB').format(who)} share the win!` : `${who[0]} wins!`,
  youWin: 'You win!',
  place: (place: number) => ORDINALS[place - 1],
  chart: 'Scores by round',
};

/** Moves that every game has, each as a heading and as advice. */
export const move = {
  play: (card: string) => [`Play ${card}`, `Play ${card}.`],
  goOn: ['Go on', 'Go on.'],
  round: (round: number) => `Round ${round}`,
};

export const hint = {
  hint: 'Hint',
  notNow: 'Ask for a hint when it is your move.',
  aim: 'A hint is the move likeliest to win you the game, judged only on what you can see.',
  onlyMove: 'You have no other choice.',
};

export const reference = {
  title: (game: string) => `${game} rules`,
  game: 'Game',
  inForce: 'Options in force',
  unused: 'Rules that are switched off',
};
