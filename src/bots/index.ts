export { type Advice, advise } from './advice';
export { createBots } from './bots';
export { decideByHeuristic } from './heuristic';
export { decideNow } from './now';
export type { Reason } from './reason';
export { type Mistake, review } from './review';
