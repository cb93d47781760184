import { counted } from '../numbers';

/** The scorepad, for a game played with real cards. */
export const pad = {
  undo: 'Undo',
  undone: {
    score: 'The round is open again.',
    players: 'The change of players is undone.',
    rules: 'The change of rules is undone.',
    stop: 'The game goes on.',
  },
  sheetHint: 'Tap a round to see its scores, or to correct it.',
  correct: (round: number) => `Correct round ${round}`,
  uncounted: (round: number) => `Since a correction, round ${round} decides the game. Later rounds do not count.`,
  changeRules: 'Change the rules',
  changeRulesBody: 'They hold for the whole game, so earlier rounds are scored again.',
  useRules: 'Use these rules',
  stop: 'End the game now',
  stopBody: (round: number) => `The scores after round ${round} become the final standings. You can undo this.`,
  stopped: (round: number) => `Ended early, after round ${round}.`,
  resume: 'Play on',
  newGame: 'New game',
  newGameBody: 'This game stays in the history, where you can go on with it.',
  newGameBodyEmpty: 'No round has been scored yet, so this game is not kept.',
  mayDim: 'This browser will not keep the screen on here. Nothing is lost if it goes dark.',
  stale: 'Another tab changed this scorepad. It is now up to date: tap again.',
  history: 'With real cards',
  historyNote: (most: number) => `Up to ${most} scorepads are kept. They do not count in your statistics.`,
  unfinished: (round: number) => `In round ${round}`,
  open: 'Open the scorepad',
  deleteBody: 'Its scores will be gone.',
};

export const setup = {
  lead: (game: string) => `For ${game} with real cards. Enter the players as they sit, clockwise.`,
  name: (place: number) => `Player ${place}`,
  remove: (name: string) => `Remove ${name}`,
  add: 'Add a player',
  known: 'Played before',
  summary: (players: number, rules: string, rounds: number) =>
    `${players} players · ${rules} · ${counted(rounds, 'round')}`,
};

export const round = {
  title: (round: number, of: number) => `Round ${round} of ${of}`,
  tieBreak: 'Tie-break',
  correcting: (round: number) => `Correcting round ${round}`,
  cards: (cards: number) => `${counted(cards, 'card')} each`,
  capped: (cards: number, players: number) => `${counted(cards, 'card')} each (${players} players)`,
  dealsAndLeads: (dealer: string, leader: string) => `${dealer} deals, ${leader} leads`,
  lastWinnerLeads: 'The last trick’s winner leads, and the player to their right deals',
  lastTrickDecides: 'The last trick decides who leads, and the player to their right deals',
  whoLeads: 'Who leads this round?',
  whoLeadsHint: 'The player to their right deals.',
  fields: { bids: 'Bid', won: 'Won' },
  bonus: 'Bonus',
  sittingOut: 'Sitting out',
  satOut: 'Sat this round out',
  cell: (name: string, field: string, tricks: number | null) => `${name}, ${field}: ${tricks ?? 'not entered'}`,
  ask: { bids: (name: string) => `${name} bids…`, won: (name: string) => `${name} won…` },
  bidsSum: (bids: number, cards: number) => `Total bid: ${bids} of ${cards}`,
  left: (tricks: number) => `${counted(tricks, 'trick')} left`,
  score: (round: number) => `Score round ${round}`,
  save: 'Save the correction',
  bonusesOf: (name: string) => `${name}’s bonuses`,
  bonusHint: 'Tap what was captured, once for each card.',
  takeBack: (what: string) => `Take back one: ${what}`,
  done: 'Done',
  fewerVoided: 'One fewer that nobody won',
  moreVoided: 'One more that nobody won',
  howToMend: 'Tap a number or a bonus to change it.',
  voidIt: (tricks: number) => `Nobody won the other ${tricks === 1 ? 'trick' : tricks}`,
};

export const fault = {
  sum: (won: number, voided: number, cards: number) => {
    const written =
      voided > 0 ? `${won} won and ${voided} that nobody won make ${won + voided}` : `The tricks won add up to ${won}`;
    return `${written}, but this round has ${counted(cards, 'trick')}.`;
  },
  otherDeal: (round: number, dealt: number, due: number) =>
    `Round ${round} had ${counted(dealt, 'card')} each, but these rules deal ${due}.`,
  otherHands: (round: number) => `These rules differ from round ${round} in whether there is a ghost hand.`,
  lostVoid: (round: number) => `Round ${round} has more tricks that nobody won than these rules allow.`,
  lostMark: (round: number, bonus: string) => `These rules have no “${bonus}”. Take it out of round ${round} first.`,
  inRound: (round: number, fault: string) => `Round ${round} does not fit these rules. ${fault}`,
};

export const players = {
  rename: 'Change names',
  latecomer: 'Add a latecomer',
  sitOut: 'Leave or sit out',
  sitOutBody: (round: number) =>
    `Who plays from round ${round} on? Anyone who is switched off keeps their score, and can come back.`,
  tooFew: (least: number) => `A round needs at least ${least} players.`,
  name: 'Name',
  sitsAfter: 'Sits to the left of',
  joins: (round: number) => `They join in round ${round}, level with whoever is then last.`,
  joinsAtStart: 'They join from the first round.',
  onlyTieBreak: 'The last round has begun, so they play only if there is a tie-break.',
  caps: (players: number, cards: number) => `With ${players} players, nobody gets more than ${counted(cards, 'card')}.`,
  replacesGhost: 'They take the place of the ghost hand.',
  waiting: (name: string, round: number) => `${name} joins in round ${round}.`,
  full: (most: number) => `The table is full, with ${most} players.`,
  add: 'Add',
};

export const judge = {
  title: 'Who wins this trick?',
  short: 'Who wins?',
  hint: 'Tap the cards in the order in which they were played.',
  trick: 'The trick',
  heaps: 'Kind of card',
  takeBack: 'Take back',
  clear: 'New trick',
};
