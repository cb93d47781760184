import type { Tagged } from '../rules/game';
import type { Outcome } from './forecast';

/** One decision, set up to be tried in many worlds that agree with what the seat has seen. */
export interface Simulation<Move extends Tagged = Tagged> {
  /** One of each group of moves that come to the same thing. */
  moves: Move[];
  /** How many playouts the decision deserves. A count, not a time, so that a seeded run repeats. */
  playouts: number;
  /** Samples the next world. */
  deal(): void;
  /** Makes the move in the current world, plays the round out, and says how good the end is for the seat. */
  playOut(move: Move): number;
  /** What happened in the last playout. */
  outcome(): Outcome;
}

const WORLDS_BETWEEN_CLOCK_READS = 16;

/**
 * Successive halving: every move is tried in the same worlds, so that the luck of the deal cancels, and the worse
 * half is dropped at each stage, so that most playouts go to the close calls.
 */
export function search<Move extends Tagged>(simulation: Simulation<Move>, outOfTime: () => boolean): Move {
  let field = simulation.moves.map((move) => ({ move, total: 0 }));
  const stages = Math.ceil(Math.log2(field.length));
  while (field.length > 1) {
    const worlds = Math.ceil(simulation.playouts / stages / field.length);
    let late = false;
    for (let world = 1; world <= worlds && !late; world++) {
      simulation.deal();
      for (const entry of field) entry.total += simulation.playOut(entry.move);
      late = world % WORLDS_BETWEEN_CLOCK_READS === 0 && outOfTime();
    }
    field = field.sort((a, b) => b.total - a.total).slice(0, late ? 1 : Math.ceil(field.length / 2));
  }
  return field[0].move;
}
