import { PRODUCT } from './product';

/** A TV or laptop that shows the table, and the phones that are hands beside it. */
export const bigScreen = {
  about:
    'For friends in one room. This screen shows the table and never a hand, and everyone plays on their own phone.',
  openRoom: 'Open a new room',
  showRoom: 'Show an open room',
  scan: 'Scan to join',
  scanForGame: 'Scan for the game, then type the code',
  type: `In ${PRODUCT}, tap “Join room” and type the code`,
  orTypeAt: (address: string) => `Or type the code at ${address}`,
  locked: 'The room is locked',
  nobodyYet: 'The first to join chooses the game and starts it.',
  arranges: (name: string) => `${name} chooses the game and starts it.`,
  knocks: (name: string) => `${name} can answer.`,
  tooFew: (present: number, people: number) =>
    present === 0 ? 'Waiting for the players to come back.' : `Only ${present} of ${people} players are in touch.`,
  needsPress: 'Press any key for sound',
  fullScreen: 'Full screen',
  silent: 'The big screen is not answering.',
  hosts: 'The big screen runs the room again.',
  joined: 'A big screen joined.',
  left: 'The big screen left.',
  wantsIn: 'A big screen wants to join.',
  organising: 'You choose the games and start them now.',
  heirs: (order: string) => `If the big screen drops out, next in line: ${order}.`,
  suggestion: 'All in one room? Choose “Big screen” on a laptop or TV, and type this code there.',
  handOnly: 'Only my hand',
  handOnlyHint: 'For whoever can see the big screen. This device then sounds only on your turn.',
  wholeTable: 'Whole table',
};
