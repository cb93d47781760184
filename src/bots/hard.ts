import type { GameId, Tagged } from '../rules/game';
import { createDice, type Dice } from './dice';
import { type Appraisal, type Inquiry, meanOutcome, type Outcome } from './forecast';
import { simulateLobo } from './lobo-77/simulation';
import { type Simulation, search } from './search';
import { simulateSkullKing } from './skull-king/simulation';

interface Simulator {
  simulate(view: unknown, moves: Tagged[], dice: Dice): Simulation;
}

const SIMULATORS: Record<GameId, Simulator> = {
  'skull-king': { simulate: simulateSkullKing },
  'lobo-77': { simulate: simulateLobo },
};

/** Advice is asked for rarely and read closely, so it gets more playouts than a bot's move. */
const ADVICE_EFFORT = 2;
const FORECAST_PLAYOUTS = 8000;
const MOST_FORECAST_WORLDS = 1000;
/** In standard errors. A review weighs some sixty decisions, so two would let flukes through. */
const CLEAR_LEAD = 3;

const never = () => false;

function simulationOf({ game, view, moves, seed }: Inquiry): Simulation {
  return SIMULATORS[game].simulate(view, moves, createDice(seed));
}

export function decideBySearch(inquiry: Inquiry, outOfTime: () => boolean = never): Tagged {
  return search(simulationOf(inquiry), outOfTime);
}

/** The forecasts come from fresh worlds, since those that picked the best move flatter it. */
export function appraiseBySearch(inquiry: Inquiry, outOfTime: () => boolean = never): Appraisal {
  const simulation = simulationOf(inquiry);
  const best = search({ ...simulation, playouts: ADVICE_EFFORT * simulation.playouts }, outOfTime);
  const moves = [best, ...(inquiry.against ? [inquiry.against] : simulation.moves.filter((move) => move !== best))];
  const outcomes = moves.map((): Outcome[] => []);
  const leads: number[] = [];
  const worlds = Math.min(MOST_FORECAST_WORLDS, FORECAST_PLAYOUTS / moves.length);
  // A tenth is played however late it is, or a slow phone would show chances drawn from a handful of worlds.
  while (leads.length < worlds && (leads.length < worlds / 10 || !outOfTime())) {
    simulation.deal();
    const values = moves.map((move, index) => {
      const value = simulation.playOut(move);
      outcomes[index].push(simulation.outcome());
      return value;
    });
    leads.push(values[0] - (values[1] ?? values[0]));
  }
  const [first, ...others] = moves.map((move, index) => ({ move, ...meanOutcome(outcomes[index]) }));
  return { best: first, others, isClear: isClearlyPositive(leads) };
}

function isClearlyPositive(samples: number[]): boolean {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return mean > (CLEAR_LEAD * Math.sqrt(squares)) / samples.length;
}
