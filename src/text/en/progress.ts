import { counted } from '../numbers';

const rivals = { easy: 'Easy bots', normal: 'Normal bots', hard: 'Hard bots', people: 'Friends' };

export const progress = {
  title: 'Progress',
  standing: (against: keyof typeof rivals, wins: number, games: number) =>
    `Won ${wins} of ${games} against ${rivals[against].toLowerCase()}`,
  against: 'Against',
  rivals,
  winsOf: (wins: number, games: number) => `${wins} of ${games}`,
  lost: { points: 'Points lost to mistakes, a round', lives: 'Lives lost to mistakes, a round' },
  last: (value: string) => `Last game: ${value}.`,
  halves: (games: number, now: string, before: string) =>
    `Last ${games} games: ${now}. The ${games} before: ${before}.`,
  oldestFirst: 'Your last games, the oldest first',
  basis: 'From the games in your history. A table of mixed bots counts as its easiest.',
};

export const puzzle = {
  title: 'Puzzles',
  about: 'Positions from your own games. Can you find a better move this time?',
  none: 'No puzzles. When a move clearly costs you in a game, it comes back here.',
  later: (count: number) => `Done for today. ${counted(count, 'puzzle')} will come back in the next days.`,
  reviewing: (games: number) => `Reviewing your games: ${games} to go…`,
  solve: (count: number) => `Solve ${counted(count, 'puzzle')}`,
  waiting: (count: number) => counted(count, 'puzzle'),
  count: (at: number, of: number) => `Puzzle ${at} of ${of}`,
  solved: 'Solved',
  missed: 'There is a better move',
  answer: 'Your answer',
  isBest: 'That is the best move.',
  isFine: (best: string) => `That is about as good as the best, “${best}”.`,
  inGame: (move: string) => `In the game: ${move}`,
  next: 'Next puzzle',
  done: 'Done',
};
