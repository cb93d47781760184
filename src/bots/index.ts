import type { Decide } from '../rules/player';
import { decideByHeuristic } from './heuristic';

export { decideByHeuristic, decideByHeuristic as decideNow };

export function createBots(): Decide {
  return decideByHeuristic;
}
