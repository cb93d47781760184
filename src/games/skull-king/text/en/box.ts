import { bonusValues } from '../../../../rules/skull-king/bonuses';
import type { Options } from '../../../../rules/skull-king/options';
import type { OptionsText } from '../../../rule-book';
import { NAME } from '../name';

const schmidt = bonusValues({ bonuses: 'schmidt' });

/** What the lobby and the history say of the game. */
export const box = {
  blurb: 'Bid your tricks',
  presetsNote: 'Publisher follows the box. House has no 14s and a milder zero bid. Schmidt has fewer bonuses.',
  conflicts: {
    ghostNeedsTwo: 'The ghost hand needs exactly two players.',
    ghostWithoutLoot: 'The ghost hand cannot be played with Loot.',
    allOrNothingNeedsEvenStakes: 'All or nothing needs even-stakes scoring.',
    expansionNeedsFourteen: 'The expansion needs number cards 1 to 14.',
  },
  addFourteens: 'Add the 14s',
  atMost: (players: number, cards: number) => `${players} players get at most ${cards} cards each.`,
  cleanRounds: 'Bids made',
};

export const card = {
  suits: { green: 'Green', yellow: 'Yellow', purple: 'Purple', black: 'Black' },
  numbered: (suit: string, number: number | string) => `${suit} ${number}`,
  specials: {
    escape: 'Escape',
    loot: 'Loot',
    mermaid: 'Mermaid',
    navigator: 'Navigator',
    smuggler: 'Smuggler',
    gambler: 'Gambler',
    seer: 'Seer',
    quartermaster: 'Quartermaster',
    king: NAME.en,
    tigress: 'Tigress',
    'tigress:pirate': 'Tigress (Pirate)',
    'tigress:escape': 'Tigress (Escape)',
    whale: 'White Whale',
    kraken: 'Kraken',
    enforcer: 'Enforcer',
    mate: 'First Mate',
    stingray: 'Stingray',
    locker: 'Locker',
    plank: 'Plank',
    volley: 'Volley',
    wild: 'Wild 15',
  },
  variants: {
    second: (card: string, points: string) => `${card} (${points})`,
    declared: (card: string) => `${card} (declared)`,
    wild: (suit: string) => `Wild 15 (${suit.toLowerCase()})`,
  },
  pirate: 'Pirate',
};

export const option: OptionsText<Options> = {
  schedule: {
    label: 'Cards in each round',
    values: {
      '1-10': '1 to 10',
      '1-5': '1 to 5',
      even: '2, 4, 6, 8, 10',
      '6-10': '6 to 10',
      fives: 'Five rounds of 5',
      tens: 'Ten rounds of 10',
      falling: '9, 7, 5, 3, 1',
      single: 'One round of 1',
    },
  },
  topNumber: { label: 'Number cards', values: { 13: '1 to 13', 14: '1 to 14' } },
  loot: { label: 'Loot', hint: 'Allies you with the trick’s winner: 20 each if you both make your bids.' },
  kraken: { label: 'Kraken', hint: 'Swallows the trick: nobody wins it.' },
  whale: { label: 'White Whale', hint: 'Suits and special cards count for nothing: the highest number wins.' },
  powers: { label: 'Pirate powers', hint: 'Win a trick with any Pirate but the Tigress to use its power.' },
  ghost: { label: 'Ghost hand', hint: 'For two players: a third hand plays blind, and neither bids nor scores.' },
  expansion: {
    label: '2025 expansion',
    hint: 'Adds 19 cards: more numbers, a sixth Pirate, the First Mate, the Stingray, the Locker, the Plank and the Volley. Two players leave six out.',
  },
  bonuses: {
    label: 'Bonuses',
    values: {
      standard: 'Top numbers, and captured Pirates, Mermaids and King',
      schmidt: `Only the King’s ${schmidt.pirate} for a Pirate or any Tigress, and a Mermaid’s ${schmidt.king} for him`,
    },
  },
  suitSetBy: {
    label: 'After a character is led',
    values: { firstCard: 'There is no suit to follow', firstNumber: 'The first number card still sets the suit' },
  },
  scoring: {
    label: 'Scoring',
    values: {
      classic: 'Classic: 20 a trick if exact, −10 for each trick off',
      evenStakes: 'Even stakes: 10 × cards dealt if exact, half if one off',
    },
  },
  allOrNothing: {
    label: 'All or nothing',
    hint: 'With even stakes, secretly play for 15 × cards dealt if exact, and nothing otherwise.',
  },
  zeroMade: {
    label: 'A zero bid, made',
    values: { roundSize: '10 × the round’s size, even if fewer are dealt', cardsDealt: '10 × cards dealt' },
  },
  zeroFailed: {
    label: 'A zero bid, failed',
    values: { tricksWon: '−10 for each trick won', cardsDealt: '−10 × cards dealt' },
  },
  firstLead: {
    label: 'Who opens a round',
    values: { lastTrick: 'Whoever would lead after the last trick', rotates: 'The next seat clockwise each round' },
  },
  krakenLead: {
    label: 'Who leads after a Kraken',
    values: { nextPlayer: 'The player after the one who played it', wouldHaveWon: 'Whoever would have won' },
  },
  tie: { label: 'A tie for first place', values: { shared: 'The win is shared', extraRound: 'Play another round' } },
};
