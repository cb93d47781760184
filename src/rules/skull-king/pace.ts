import type { Pace } from '../game';
import type { State } from './state';
import type { Event, Move, Outcome } from './types';

const WATCH_MS: Record<Event['type'], number> = {
  dealt: 900,
  bidPlaced: 0,
  bidsShown: 1900,
  riskChosen: 0,
  risksShown: 1400,
  played: 300,
  trickEnded: 1200,
  swept: 320,
  powerGained: 900,
  leaderChosen: 900,
  smuggled: 900,
  staked: 900,
  looked: 400,
  bidShifted: 1100,
  scored: 1500,
  readied: 0,
  ended: 0,
};
const SPECTACLE_MS = 700;

/** A monster, a captured character or an alliance. */
function isSpectacle({ winner, why, bonuses, allies }: Outcome): boolean {
  const capturesCharacter = bonuses.some((bonus) => bonus.for !== 'topNumber' && bonus.for !== 'blackTop');
  return winner === null || why === 'whale' || capturesCharacter || allies.length > 0;
}

export const pace: Pace<State, Move, Event> = {
  think: (move) => (move.type === 'ready' ? [200, 500] : [600, 1100]),
  watch: (event) =>
    WATCH_MS[event.type] + (event.type === 'trickEnded' && isSpectacle(event.outcome) ? SPECTACLE_MS : 0),
  hold: () => 0,
  demand: (move) => (move.type === 'ready' ? 'ready' : 'turn'),
  lapse: () => null,
};
