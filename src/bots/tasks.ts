import type { Tagged } from '../rules/game';
import type { Appraisal, Inquiry } from './forecast';

/** What the worker can be asked for, and what it answers. */
export interface Answers {
  decide: Tagged;
  appraise: Appraisal;
}

export interface Task<Kind extends keyof Answers = keyof Answers> {
  id: number;
  kind: Kind;
  inquiry: Inquiry;
}

/** A null answer is a search that threw. */
export interface Reply {
  id: number;
  answer: Answers[keyof Answers] | null;
}
