import { counted } from '../numbers';
import { PRODUCT } from './product';

export const match = {
  play: 'Play',
  goOn: 'Continue',
  practise: 'Practise',
  result: 'Result',
  share: 'Share',
  message: 'To paste into a chat',
  shareRefused: 'This browser would not share it. Copy the text instead.',
  hardBot: 'Hard bot',
  thinking: 'Still playing…',
  firstTry: 'First try',
  thisTry: 'This try',
  hints: (count: number) => counted(count, 'hint'),
  placeOf: (place: string, seats: number) => `${place} of ${seats}`,
  cleanRounds: (clean: number, rounds: number) => `${clean} of ${counted(rounds, 'round')} went well`,
  againstBot: {
    better: 'You beat the hard bot!',
    level: 'You matched the hard bot.',
    worse: 'The hard bot did better.',
  },
  againstFriend: {
    better: (name: string) => `You beat ${name}!`,
    level: (name: string) => `You and ${name} are level.`,
    worse: (name: string) => `${name} did better.`,
  },
  wasPractice: 'That was practice: only a first try counts.',
  unplayed: 'Not played yet',
  unfinished: 'Unfinished',
  firstTryLost: 'Your first try is no longer saved, so any other is practice.',
  counting: 'Your first try counts, and waits for you if you leave. Hints are allowed, and show beside your result.',
  table: 'Opponents and rules',
  saved: 'Your game is saved. Continue it under “Daily deal” on the home screen.',
  elsewhere: 'This game was continued there, so it has stopped here.',
  inRoom: 'Leave this room first, and then open the link again.',
};

export const daily = {
  about:
    'Everybody is dealt the same cards, and the bots answer the same play in the same way. A game takes about five minutes. Then you see what the hard bot made of your seat.',
  streakRule:
    'One deal a day keeps a streak going. It counts if you begin it while it is still that date anywhere on Earth.',
  day: 'Day',
  today: 'Today',
  earlier: 'A week earlier',
  later: 'A week later',
  played: (games: number) => `${counted(games, 'game')} played`,
  bestStreak: (days: number) => `Best streak: ${counted(days, 'day')}`,
  stillCounts: 'This day still counts for a streak.',
  tooLate: 'A deal of this day that you begin now does not count for a streak.',
  notOut: 'This deal is not out yet. If it should be, check your device’s date.',
  badLink: 'The date in this link is cut short or wrong. You can choose the day here.',
  unfinished: 'Unfinished deals',
};

export const challenge = {
  title: 'Challenge',
  list: 'Challenges',
  about: 'You can send any finished solo game to a friend, from its standings or from your history.',
  paste: 'Paste a code or a link',
  open: 'Open',
  remove: (name: string) => `Remove the challenge from ${name}`,
  from: (name: string) => `${name} challenges you.`,
  own: 'This is your own challenge. Send it to a friend.',
  explains: 'Your friend plays from your seat, with the same shuffle, rules and bots.',
  sendBack: 'Send your result back, so that they can compare too.',
  invitation: (game: string, result: string) => `${PRODUCT} · ${game}: my result is ${result}. Can you beat it?`,
  whereToPaste: 'Open “Daily deal” in the game, and paste this code:',
  same: 'The shuffle, your seat and the rules are the same, and the bots answer the same play in the same way.',
  otherEdition:
    'The shuffle, your seat and the rules are the same. But another version of the game was used, so the bots may not answer alike.',
  ordinary:
    'The shuffle, your seat, the rules and the opponents are the same. But a bot may answer a move differently than in the original game, where hints may not have been counted.',
  laterDeals: 'Later deals can depend on how the earlier rounds went.',
};

/** Why a challenge cannot be opened. */
export const codeFault = {
  empty: 'Paste the code or the link that you were sent.',
  notACode: 'There is no challenge in this text. A code begins with “seas1z”.',
  cutShort: 'The end of the code is missing. Copy the whole message, or ask for it again.',
  damaged: 'Some characters of the code are changed or missing. Copy it again, or ask for it again.',
  newer: 'This challenge comes from a newer version of the game. Reload this page to update, then try again.',
  invalid: 'The code is whole, but describes a game that cannot be played. Ask for a new one.',
  several: 'This text holds several challenges. Paste one at a time.',
};
