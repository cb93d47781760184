import { counted } from '../numbers';
import { PRODUCT } from './product';

export const backup = {
  full: 'This browser’s storage is full, so what you play now may be lost when the page closes.',
  nothingToDelete: 'No past game takes up the room. Other pages of this site may, or the device itself may be full.',
  deleteOldest: (games: number, all: number) => {
    if (games === all) return all === 1 ? 'Delete your one past game' : `Delete all ${all} past games`;
    return games === 1 ? 'Delete the oldest game' : `Delete the ${games} oldest games`;
  },
  deleteBody: 'Deleted games cannot be replayed or reviewed unless you save a backup first. Your statistics stay.',
  savedAgain: 'There is room again, and everything is saved.',
  stillFull: 'There is still not enough room.',
  blocked: 'This browser blocks saving. Save a backup before you close the page.',
  about:
    'A backup is one file with your history, statistics, solo game, daily deals, voyage, rule sets, lessons and settings. Use it to move to another device, or in case this browser forgets them.',
  save: 'Save a backup',
  noFile: 'No file? Copy it as text',
  asText: 'The backup',
  restoreTitle: 'Restore a backup',
  notInRoom: 'To restore one, go to the home screen first.',
  paste: 'Or paste a backup',
  questionTitle: 'Restore this backup?',
  madeAt: (when: string) => `Made ${when}`,
  adds: 'It adds to what you have here:',
  addsNothing: 'It adds no past games, rule sets or lessons to what you have here.',
  gains: {
    games: (count: number) => counted(count, 'past game'),
    counted: (count: number) => `${counted(count, 'game')} in your statistics`,
    results: (count: number) => `${counted(count, 'result')} of daily deals and challenges`,
    stars: (count: number) => `${counted(count, 'star')} of the voyage`,
    sets: (count: number) => counted(count, 'rule set'),
    lessons: (count: number) => counted(count, 'finished lesson'),
  },
  leftOut: (count: number) => `Your history has no room for ${counted(count, 'older game')} in this backup.`,
  takeSettings: 'Use its name and settings',
  replacesSettings: 'They replace those in this browser.',
  takeSolo: (game: string) => `Use its saved ${game} game`,
  replacesSolo: (game: string) => `It replaces your saved game of ${game}.`,
  restore: 'Restore',
  restored: 'The backup is restored.',
  restoredUnsaved: 'Restored, but this browser could not store it all. Keep the file.',
};

/** Why a backup cannot be restored. */
export const backupFault = {
  unreadable: 'The browser could not read this file. It may have been moved, or not be downloaded yet.',
  empty: 'There is nothing in it. Save the backup again.',
  tooLarge: (size: number, most: number) => `It is too large: ${size} MB, and a backup is at most ${most} MB.`,
  notARecord: `This is not a backup from ${PRODUCT}.`,
  otherKind: 'This is one game, not a backup. Import it from History.',
  notUnicode: 'It was saved again in an encoding that garbles it. Use the original file.',
  cutShort: 'The backup is cut short. Chat apps shorten long messages, so send it as a file.',
  notJson: 'The backup is damaged: it is no longer valid JSON. Use the original file.',
  newerVersion: 'It comes from a newer version of the game. Reload this page to update, then try again.',
  malformed: (path: string) => `The backup is damaged: “${path}” is missing or wrong.`,
  altered: 'The backup was changed after it was saved: it does not match its checksum. Use the original file.',
};
