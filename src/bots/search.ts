import type { Tagged } from '../rules/game';
import type { Outcome } from './forecast';

/** One decision, set up to be tried in many worlds that agree with what the seat has seen. */
export interface Simulation<Move extends Tagged = Tagged> {
  /** One of each group of moves that come to the same thing. */
  moves: Move[];
  /** The most playouts that the decision deserves. A count, not a time, so that a seeded run repeats. */
  playouts: number;
  /** A difference in value too small to spend playouts on. */
  negligible: number;
  /** The value of one of the heuristic's units, a point or a life. */
  unit: number;
  /** The total with which the move starts, from what the heuristic thinks of it. It steadies a noisy count. */
  headStart(move: Move): number;
  /** Samples the next world. */
  deal(): void;
  /** Makes the move in the current world, plays the round out, and says how good the end is for the seat. */
  playOut(move: Move): number;
  /** What happened in the last playout. */
  outcome(): Outcome;
  /** Corrects the mean of many outcomes for what playouts are known to get wrong. */
  calibrate?(mean: Outcome): Outcome;
}

interface Runner<Move> {
  move: Move;
  total: number;
  /** By world. */
  values: number[];
}

const MOST_RUNNERS = 8;
const FIRST_LAP = 32;
/** How many standard errors behind the leader a move may fall and stay in the race. */
const DOUBT = 2;

/**
 * A race: every move is tried in the same worlds, so that the luck of the deal cancels, and after each lap the moves
 * that cannot catch the leader drop out. A plain choice ends early, which leaves the playouts for the close calls.
 */
export function search<Move extends Tagged>(simulation: Simulation<Move>, outOfTime: () => boolean): Move {
  const byTotal = (a: Runner<Move>, b: Runner<Move>) => b.total - a.total;
  let field = simulation.moves
    .map((move): Runner<Move> => ({ move, total: simulation.headStart(move), values: [] }))
    .sort(byTotal)
    .slice(0, MOST_RUNNERS);
  let playoutsLeft = simulation.playouts;
  while (field.length > 1) {
    const worlds = Math.max(FIRST_LAP, Math.floor(field[0].values.length / 4));
    runLap(simulation, field, worlds);
    playoutsLeft -= worlds * field.length;
    const [leader, ...others] = field.sort(byTotal);
    if (playoutsLeft <= 0 || outOfTime()) return leader.move;
    field = [leader, ...others.filter((runner) => mayCatchUp(runner, leader, simulation.negligible))];
  }
  return field[0].move;
}

function runLap<Move extends Tagged>(simulation: Simulation<Move>, field: Runner<Move>[], worlds: number): void {
  for (let world = 0; world < worlds; world++) {
    simulation.deal();
    for (const runner of field) {
      const value = simulation.playOut(runner.move);
      runner.total += value;
      runner.values.push(value);
    }
  }
}

function mayCatchUp<Move>(runner: Runner<Move>, leader: Runner<Move>, negligible: number): boolean {
  const behind = (leader.total - runner.total) / runner.values.length;
  return DOUBT * leadOf(leader.values, runner.values).error - behind > negligible;
}

/** By how much one move did better than another in the same worlds, on average, with the standard error of that. */
export function leadOf(values: number[], others: number[]): { mean: number; error: number } {
  let sum = 0;
  let squares = 0;
  for (let world = 0; world < values.length; world++) {
    const lead = values[world] - others[world];
    sum += lead;
    squares += lead * lead;
  }
  const mean = sum / values.length;
  return { mean, error: Math.sqrt(Math.max(0, squares - sum * mean)) / values.length };
}
