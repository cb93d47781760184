import { appraiseBySearch, decideBySearch } from './hard';
import type { Reply, Task } from './tasks';

/** Some fifty times what a desktop needs, so only a very slow phone has its search cut short. */
export const DEADLINE_MS = { decide: 600, appraise: 1500 };

export function answer({ id, kind, inquiry }: Task, now: () => number): Reply {
  const deadline = now() + DEADLINE_MS[kind];
  try {
    return { id, answer: (kind === 'decide' ? decideBySearch : appraiseBySearch)(inquiry, () => now() > deadline) };
  } catch (error) {
    console.error(error);
    return { id, answer: null };
  }
}
