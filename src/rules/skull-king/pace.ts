import type { Pace } from '../game';
import { countOutMs, MOMENT_MS } from '../showtime';
import { leadTaken, spectaclesOf, zerosMade } from './highlights';
import type { State } from './state';
import type { Event, Move } from './types';

const WATCH_MS: Record<Event['type'], number> = {
  dealt: 900,
  bidPlaced: 0,
  bidsShown: 1900,
  riskChosen: 0,
  risksShown: 1400,
  played: 300,
  plankRaised: 400,
  walked: 900 + MOMENT_MS,
  trickEnded: 1200,
  swept: 320,
  powerGained: 900,
  leaderChosen: 900,
  smuggled: 900,
  staked: 900,
  looked: 400,
  bidShifted: 1100,
  forced: 1100,
  leadPassed: 1100,
  scored: 700,
  readied: 0,
  ended: 0,
};
/** The cards are in sight for this long in all, before and after a trick's moments. */
const AROUND_SPECTACLE_MS = 500;

function watch(event: Event): number {
  if (event.type === 'scored') {
    const moments = Number(zerosMade(event.scores).length > 0) + Number(leadTaken(event) !== null);
    return countOutMs(event.scores.length) + WATCH_MS.scored + moments * MOMENT_MS;
  }
  if (event.type === 'played' && event.card === 'volley') return AROUND_SPECTACLE_MS + MOMENT_MS;
  const spectacles = event.type === 'trickEnded' ? spectaclesOf(event).length : 0;
  return spectacles > 0 ? AROUND_SPECTACLE_MS + spectacles * MOMENT_MS : WATCH_MS[event.type];
}

export const pace: Pace<State, Move, Event> = {
  think: (move) => (move.type === 'ready' ? [200, 500] : [600, 1100]),
  watch,
  hold: () => 0,
  demand: (move) => (move.type === 'ready' ? 'ready' : 'turn'),
  lapse: () => null,
};
