import { counted, signed, tenths, timeIn } from '../numbers';
import { PRODUCT } from './product';

const lives = (count: number): string => `${count} ${count === 1 ? 'life' : 'lives'}`;

export const history = {
  games: 'Past games',
  progress: 'Progress and puzzles',
  noGames: 'No games yet',
  noGamesHint: 'Each game that you finish is kept here, to replay with every hand face up, and to review.',
  limits: (games: number) =>
    `This browser keeps up to ${games} games, fewer if they are long. Your statistics outlast them.`,
  when: (timestamp: string) => timeIn('en', timestamp),
  watched: 'Watched',
  imported: 'Imported',
  wins: 'Wins',
  winCount: (wins: number) => String(wins),
  ofGames: (games: number, share: string) => `of ${games} (${share})`,
  ofRounds: (clean: number, rounds: number) => `(${clean} of ${rounds})`,
  bestScore: 'Best score',
  bestStreak: 'Most wins in a row',
  streakNow: (streak: number) => `(now ${streak})`,
  rules: 'Rules played',
  replay: 'Replay',
  unfinished: 'You went out, and did not see this game’s end, so it has no replay.',
  recordLost: 'This browser no longer has the moves of this game: its storage was full, or was cleared.',
  delete: 'Delete',
  deleteTitle: 'Delete this game?',
  deleteBody: 'Its replay and its review will be gone. Your statistics stay as they are.',
  export: 'Export',
  exportTitle: 'Export this game',
  exportHint: 'Whoever imports it sees the players’ names and every hand. If no file appears, copy the text.',
  asText: 'The record',
  saveFile: 'Save file',
  import: 'Import',
  importTitle: 'Import a game',
  chooseFile: 'Choose a file',
  paste: 'Or paste a record',
  openPasted: 'Open',
  fullTitle: 'Your history is full',
  fullBody: (games: number, oldest: string) =>
    games === 1
      ? `Keeping this game deletes the last one in your list: ${oldest}.`
      : `Keeping this game deletes the last ${games} in your list, down to ${oldest}.`,
  onlyLook: 'Open without keeping',
  deleteAndKeep: 'Delete and keep',
  known: 'This game was already in your history.',
  tooLong: 'This game is too long to be kept here, but you can replay it now.',
};

export const replay = {
  hands: 'All hands',
  unknownCards: (count: number) => counted(count, 'unknown card'),
  controls: 'Replay',
  play: 'Play',
  pause: 'Pause',
  back: 'Step back',
  forward: 'Step forward',
  backRound: 'Previous round',
  forwardRound: 'Next round',
  position: 'Place in the game',
  step: (step: number, steps: number) => `Step ${step} of ${steps}`,
  rate: (rate: number) => `Speed ${rate}×`,
  close: 'Close the replay',
  keys: 'Keys: ← → step, Page Up and Page Down skip a round, Space plays, S opens the scores.',
  witnessed: 'This game changed host. Until then, cards that this seat never saw stay face down.',
  newHost: 'A new host took over here.',
  resumed: 'The record picks up here.',
};

/** A game may be a friend's, so nothing here says "you" unless it is given `who`: their name, or null for the reader. */
export const review = {
  title: 'Review',
  working: 'Going over the decisions…',
  found: (count: number, who: string | null): string =>
    [
      who === null ? 'No clear mistakes' : `No clear mistakes by ${who}`,
      `Only one decision clearly cost ${who ?? 'you'}`,
      `Only two decisions clearly cost ${who ?? 'you'}`,
      `${who === null ? 'Your' : `${who}’s`} three costliest decisions`,
    ][count],
  wellPlayed: 'No clear mistakes. Well played!',
  nothingToJudge: 'No decisions to review',
  method: 'Judged only on what the player could see, averaged over the hands that the others might have held.',
  leftOut: (moves: number) => `Left out: ${counted(moves, 'move')} that a timer or a bot made.`,
  unmarked: 'Not every record tells which moves a timer or a bot made, so such a move may be among these.',
  cost: {
    points: (amount: number) => `Cost about ${counted(Math.round(amount), 'point')}`,
    lives: (amount: number) => `Cost ${amount === 1 ? '' : 'about '}${lives(tenths(amount))}`,
    cards: (amount: number) => `Cost ${counted(amount, 'card')}`,
  },
  onTable: 'On the table',
  hand: 'In hand',
  made: 'In the game',
  letPass: 'Too late',
  better: 'Better',
  retry: 'Try again from here',
  watch: 'Watch',
  onceMore: 'Start this try again',
  backToReview: 'Back to the review',
  compared: {
    points: (now: number, before: number) => `This try: ${signed(now)} points. In the game: ${signed(before)}.`,
    lives: (now: number, before: number) =>
      `This try: ${lives(Math.abs(now))} lost in the rest of the round. In the game: ${Math.abs(before)}.`,
  },
};

/** Why a record file cannot be opened. */
export const fault = {
  unreadable: 'The browser could not read this file. It may have been moved, or not be downloaded yet.',
  empty: 'There is nothing in it. Export the game again.',
  tooLarge: (size: number, most: number) => `It is too large: ${size} MB, and a record is at most ${most} MB.`,
  notARecord: `This is not a game record from ${PRODUCT}.`,
  otherKind: 'This is a backup, not one game. Restore it from Settings, under “Backup and storage”.',
  notUnicode: 'It was saved in an encoding that garbles its names. Save it as UTF-8, or export the game again.',
  cutShort: 'The record is cut short. Chat apps shorten long messages, so send it as a file.',
  notJson: 'The record is damaged: it is no longer valid JSON. Export the game again.',
  newerVersion: 'It comes from a newer version of the game. Reload this page to update, then try again.',
  malformed: (path: string) => `The record is damaged: “${path}” is missing or wrong.`,
  conflictingOptions: 'The record is damaged: its rules cannot be played together.',
  badStart: 'The record is damaged: it starts from a position that does not belong to its game.',
  illegalMove: (move: number) => `The record is damaged: move ${move} breaks the rules.`,
  unfinished: 'The record stops before the end of its game.',
  altered: 'The record was changed after it was exported: its moves do not match its checksum.',
};
