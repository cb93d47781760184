import type { Seat } from '../game';
import type { Emit, State } from './state';
import { plankVictims } from './trick';

/** Has a full trick's Plank remove its only Pirate, or asks which. Null when the Plank has nothing left to do. */
export function raisePlank(before: State, emit: Emit): State | null {
  const plank = before.trick.find(({ card }) => card === 'plank');
  const victims = plankVictims(before.trick);
  if (!plank || victims.length === 0 || before.walks !== null) return null;
  if (victims.length === 1) return walkPlank(before, plank.seat, victims[0], emit);
  const state: State = { ...before, phase: 'plank', waiting: [plank.seat] };
  emit({ type: 'plankRaised', seat: plank.seat }, state);
  return state;
}

export function walkPlank(before: State, seat: Seat, place: number, emit: Emit): State {
  const state: State = { ...before, phase: 'playing', waiting: [], walks: place };
  emit({ type: 'walked', seat, place, victim: before.trick[place] }, state);
  return state;
}
