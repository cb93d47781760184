import type { Tagged } from '../rules/game';
import { createFastRng, type FastRng } from './fast-rng';
import { type Appraisal, type Inquiry, meanOutcome, type Outcome } from './forecast';
import { leadOf, type Simulation, search } from './search';
import type { Searcher, SearchReply, SearchTask } from './thinker';

export interface Simulator<View = unknown, Move extends Tagged = Tagged> {
  simulate(view: View, moves: Move[], rng: FastRng): Simulation<Move>;
}

/** Some fifty times what a desktop needs, so only a very slow phone has its search cut short. */
export const DEADLINE_MS = { decide: 600, appraise: 1500 };
/** A hard captain pays only this share of what the others pay for their style. */
const HARD_LEANING = 0.5;
/** Advice is asked for rarely and read closely, so it gets more playouts than a bot's move. */
const ADVICE_EFFORT = 2;
const FORECAST_PLAYOUTS = 8000;
const MOST_FORECAST_WORLDS = 1000;
/** In standard errors. A review weighs some sixty decisions, so two would let flukes through. */
const CLEAR_LEAD = 3;

export function searcherOf(simulator: Simulator): Searcher {
  return (task) => answer(simulator, task, () => performance.now());
}

/** Makes this worker answer the page's tasks with one game's search. */
export function serve(searcher: Searcher): void {
  addEventListener('message', ({ data }: MessageEvent<SearchTask>) => postMessage(searcher(data)));
}

export function answer(simulator: Simulator, { id, kind, inquiry }: SearchTask, now: () => number): SearchReply {
  const deadline = inquiry.exact ? Infinity : now() + DEADLINE_MS[kind];
  try {
    const run = kind === 'decide' ? decideBySearch : appraiseBySearch;
    return { id, answer: run(simulator, inquiry, () => now() > deadline) };
  } catch (error) {
    console.error(error);
    return { id, answer: null };
  }
}

export function decideBySearch(
  { simulate }: Simulator,
  { view, moves, seed, leanings }: Inquiry,
  outOfTime: () => boolean,
): Tagged {
  const simulation = simulate(view, moves, createFastRng(seed));
  const liking = (move: Tagged) => HARD_LEANING * simulation.unit * (leanings?.[moves.indexOf(move)] ?? 0);
  return search({ ...simulation, playOut: (move) => simulation.playOut(move) + liking(move) }, outOfTime);
}

/** The forecasts come from fresh worlds, since those that picked the best move flatter it. */
export function appraiseBySearch({ simulate }: Simulator, inquiry: Inquiry, outOfTime: () => boolean): Appraisal {
  const simulation = simulate(inquiry.view, inquiry.moves, createFastRng(inquiry.seed));
  const best = search({ ...simulation, playouts: ADVICE_EFFORT * simulation.playouts }, outOfTime);
  const moves = [best, ...(inquiry.against ? [inquiry.against] : simulation.moves.filter((move) => move !== best))];
  const outcomes = moves.map((): Outcome[] => []);
  const values = moves.map((): number[] => []);
  const worlds = Math.min(MOST_FORECAST_WORLDS, FORECAST_PLAYOUTS / moves.length);
  // A tenth is played however late it is, or a slow phone would show chances drawn from a handful of worlds.
  for (let world = 0; world < worlds && (world < worlds / 10 || !outOfTime()); world++) {
    simulation.deal();
    for (const [index, move] of moves.entries()) {
      values[index].push(simulation.playOut(move));
      outcomes[index].push(simulation.outcome());
    }
  }
  const means = outcomes.map(meanOutcome).map((mean) => simulation.calibrate?.(mean) ?? mean);
  const [first, ...others] = moves.map((move, index) => ({ move, ...means[index] }));
  const scores = outcomes.map((each) => each.map(({ score }) => score));
  return { best: first, others, isClear: leadsClearly(values) && leadsClearly(scores) };
}

function leadsClearly([best, other = best]: number[][]): boolean {
  const { mean, error } = leadOf(best, other);
  return mean > CLEAR_LEAD * error;
}
