import { counted, signed } from '../../../../text/numbers';
import { NAME } from '../name';

/** Rounds that are all of one size need it named only once. */
const sizes = (cards: readonly number[]): string => (new Set(cards).size === 1 ? `${cards[0]}` : cards.join(', '));

export const reference = {
  aim: 'Each round, bid how many tricks you will win, then win exactly that many.',
  game: 'The game',
  deals: (cards: readonly number[]) => `${counted(cards.length, 'round')}. Cards in a hand: ${sizes(cards)}.`,
  bids: 'Everyone bids in secret, from 0 up to the cards in hand. Then all bids are shown at once.',
  opener: {
    lastTrick: 'A random player opens the first round. After that, whoever would lead after the last trick opens.',
    rotates: 'A random player opens the first round. After that, the next seat clockwise opens each round.',
    ghost:
      'A random player opens the first round. After that, the two players take turns to open, and the ghost never does.',
  },
  winner: {
    shared: 'The highest total after the last round wins, and a tie is shared.',
    extraRound: 'The highest total after the last round wins. After a tie for first, everyone plays another round.',
  },
  ranking: 'Who wins a trick',
  rankingNote: 'Strongest first. Among equals the first one played wins, and the winner leads the next trick.',
  unlessKraken: 'The Kraken overrides this order.',
  unlessWhale: 'Under the White Whale only numbers count.',
  king: `${NAME.en}: beats Pirates and all numbers. Loses to a Mermaid.`,
  pirates: 'Pirates: beat Mermaids and all numbers.',
  mermaid: `Mermaids: beat all numbers, and the ${NAME.en} even with a Pirate there.`,
  black: 'Black: the highest beats the other suits.',
  leadSuit: 'The lead suit: its highest number.',
  offSuit: 'The other suits cannot win.',
  escape: 'Escapes: lose, unless every card is one.',
  escapeOrLoot: 'Escapes and Loot: lose, unless every card is one of them.',
  following: 'What you may play',
  sets: 'The first number card sets the lead suit.',
  mustFollow: 'If you hold that suit, play it or any special card. Black is no exception.',
  cannotFollow: 'If you hold none, play anything.',
  open: 'An Escape leaves the suit to the next card.',
  openWithLoot: 'An Escape or Loot leaves the suit to the next card.',
  noSuit: 'Any other special card before the first number: no suit to follow.',
  alwaysSets: 'It does so even after a character or any other special card.',
  score: 'Score',
  exact: 'A bid of 1 or more, made: +20 for each trick.',
  missed: 'A bid of 1 or more, failed: −10 for each trick over or under.',
  evenStakes: 'Even stakes',
  evenExact: 'An exact bid: 10 × the cards dealt, plus bonuses.',
  oneOff: 'One off: half of both. Further off: 0.',
  allIn:
    'After the bids, choose in secret: all or nothing pays 15 × the cards dealt, plus bonuses, if exact, and else 0.',
  bonuses: 'Bonuses',
  bonusNote: 'For cards in a trick that you won. They count only with an exact bid.',
  evenBonusNote: 'For cards in a trick that you won. They are paid in the same share as the bid.',
  top: (top: number, points: number, black: number) => `Each ${top}: +${points}. The black one: +${black}.`,
  kingBonus: (points: number) => `Won with the ${NAME.en}: +${points} for each Pirate.`,
  tigressBonus: (points: number) => `The Tigress pays him ${points} even as an Escape.`,
  pirateBonus: (points: number) => `Won with a Pirate: +${points} for each Mermaid.`,
  mermaidBonus: (points: number) => `Won with a Mermaid: +${points} for the ${NAME.en}.`,
  whaleBonus: 'Under the White Whale only number cards pay, and no character does.',
  noWhaleBonus: 'Under the White Whale nothing pays.',
  noAlliance: 'Each Loot is its own alliance. There is none if the Loot itself wins.',
  noAllianceUnderMonster: 'There is none in a trick in which a monster acts, either.',
  krakenLead: {
    nextPlayer: 'Its bonuses sink too. The player after the one who played it leads next.',
    wouldHaveWon: 'Its bonuses sink too. Whoever would have won leads next.',
  },
  whaleNoNumber:
    'The first of equal numbers wins. With no number in the trick nobody wins, and the Whale’s player leads.',
  stake: 'An exact bid wins the bet, and any other loses it.',
  monsters: 'If both monsters are played, only the later one acts.',
  powersNote: 'Used at once. After the last trick only the Quartermaster’s works, and the Tigress has none.',
  ghostPlays:
    'A third, face-down hand turns up its top card, whatever the suit. It plays second; when it has the lead, the round’s opener plays next.',
  ghostScores: 'It takes tricks but neither bids nor scores. Its Tigress is an Escape.',
  ghostPowers: 'It uses no Pirate’s power, but the Navigator may give it the lead.',
  expansion: {
    note: 'We know these cards at second hand. Where accounts of them differ, the ruling is ours.',
    unlessStingray: 'Under the Stingray the lowest number wins.',
    mateRank: `First Mate: beats Pirates and all numbers. Loses to the ${NAME.en}, and to a Mermaid even with a Pirate there.`,
    escapes: (withLoot: boolean) => `${withLoot ? 'Escapes and Loot' : 'Escapes'}: lose to all of the above.`,
    neverWin: 'The expansion’s other special cards never win. If no card can, the same player leads again.',
    open: 'So do the expansion’s special cards, apart from its two characters.',
    fives: (seven: number, eight: number) =>
      `Each suit has a second 7 and a second 8. They rank as usual, and score ${signed(seven)} and ${signed(eight)} for their captor.`,
    zeroOrTop:
      'Each suit has a 0/14: you declare which as you play it. It never pays a bonus, and as 0 it still beats an Escape.',
    wild: 'Wild 15: it is whichever of green, yellow and purple is led, so it obliges you to follow. With no suit set, you name one of them. On a black lead it has no colour.',
    enforcer: 'Enforcer: a sixth Pirate, of the same rank as the others.',
    forcedCard:
      'You may pick yourself. Only its holder sees the card, which must be played whatever the suit and cannot be discarded.',
    mate: 'He earns no bonus for Pirates.',
    matePowers: 'He uses the powers in playing order.',
    stingray:
      'The first of equal numbers wins. With no number in the trick nobody wins, and the Stingray’s player leads.',
    lastMonster: 'Of several monsters, only the last one acts.',
    plank: 'A Tigress played as a Pirate counts, and the First Mate does not. The removed card neither wins nor pays.',
    volley:
      'The added card must follow suit as usual. In the last trick the Volley does nothing. A leader with no card passes the lead clockwise.',
    ghostVolley: 'The ghost’s Volley turns up a second card.',
    order:
      'The Volley’s card comes first, then the cards that remove others, then any monster that is left, and last the winner.',
    twoPlayers: 'Two players leave out the Wild 15, the Plank and the 0/14s.',
    mateBonus: (points: number) => `Won with the ${NAME.en} or a Mermaid: +${points} for the First Mate.`,
    fivesBonus: (seven: number, eight: number) => `Each second 7: ${signed(seven)}. Each second 8: ${signed(eight)}.`,
    exactOnly: 'The expansion’s bonuses, the Locker’s too, are never halved: they count only with an exact bid.',
    stingrayBonus: 'Under the Stingray only number cards pay, and no character does.',
  },
};
