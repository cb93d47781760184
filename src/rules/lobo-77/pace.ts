import type { Pace } from '../game';
import type { State } from './state';
import type { Event, Move } from './types';

/** How long the next card waits for a draw. */
export const DRAW_GRACE_MS = 3000;

const THINK_MS: Record<Move['type'], [least: number, most: number]> = {
  play: [1200, 2200],
  call: [400, 900],
  draw: [300, 700],
  assist: [0, 0],
  ready: [200, 500],
};

const WATCH_MS: Record<Event['type'], number> = {
  dealt: 900,
  played: 300,
  counted: 450,
  lifeLost: 1400,
  reversed: 600,
  doubled: 600,
  turnPassed: 0,
  drew: 240,
  drawForgotten: 1100,
  refilled: 600,
  assisted: 0,
  roundEnded: 1200,
  readied: 0,
  ended: 0,
};

export const pace: Pace<State, Move, Event> = {
  think: (move) => THINK_MS[move.type],
  watch: (event) => WATCH_MS[event.type],
  hold: (state, _seat, move) => (move.type === 'play' && state.drawOwed ? DRAW_GRACE_MS : 0),
  demand: ({ type }) => (type === 'ready' ? 'ready' : type === 'draw' || type === 'assist' ? 'optional' : 'turn'),
  lapse: (state, seat) => (state.phase === 'calling' && state.turn === seat ? { type: 'call', total: null } : null),
};
