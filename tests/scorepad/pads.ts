import { presets } from '../../src/rules/skull-king/options';
import { perform } from '../../src/scorepad/actions';
import { newPad } from '../../src/scorepad/pad';

export const NOON = '2026-03-14T12:00:00.000Z';
const NAMES = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export function start(seats, options = {}, { leader = 0, id = 'one', now = NOON } = {}) {
  const players = NAMES.slice(0, seats).map((name) => ({ name, avatar: 'cat' }));
  const table = { id, game: 'skull-king', options: { ...presets.house, ...options }, players, leader, now };
  return { pad: newPad(table), undo: [] };
}

export const done = (open, ...actions) => actions.flat().reduce((each, action) => perform(each, action, NOON), open);

export const numbers = (bids, won) => [
  ...bids.map((tricks, seat) => ({ type: 'write', field: 'bids', seat, tricks })),
  ...won.map((tricks, seat) => ({ type: 'write', field: 'won', seat, tricks })),
];
export const mark = (seat, kind, value = 0) => ({ type: 'mark', mark: { seat, kind, value } });
export const SCORE = { type: 'score' };
export const round = (bids, won, ...more) => [...numbers(bids, won), ...more, SCORE];
