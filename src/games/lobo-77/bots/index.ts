import type { Bots } from '../../../bots/contract';
import { createThinker } from '../../../bots/thinker';
import { onDemand } from '../../../lib/on-demand';
import type { Event, Move, View } from '../../../rules/lobo-77/types';
import { adviser } from './adviser';
import { loboHeuristic } from './heuristic';
import { styles } from './styles';

export const bots: Bots<View, Move, Event> = {
  heuristic: loboHeuristic,
  think: createThinker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
  searchHere: onDemand(async () => (await import('./searcher')).searcher),
  adviser,
  styles,
};
