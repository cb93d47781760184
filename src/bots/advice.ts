import type { GameId, Tagged } from '../rules/game';
import { deriveSeed } from '../rules/random';
import type { Appraisal, Inquiry } from './forecast';
import { appraiseByHeuristic } from './heuristic';
import { explainCard, explainChore, isCostlyCall } from './lobo-77/reasons';
import type { Reason } from './reason';
import { bidChances, explainSkullKing } from './skull-king/reasons';
import { type Think, thinkInWorker } from './thinker';

export interface Advice {
  move: Tagged;
  reason: Reason;
  /** For a bid: by number of tricks, the chance of making that bid if it is the one placed. They need not sum to 1. */
  chances: number[] | null;
}

/** What a game knows about advising a person. */
interface Adviser {
  unit: 'points' | 'lives';
  /** The least cost, in that unit, that a review mentions. */
  worthMentioning: number;
  explain(view: unknown, appraisal: Appraisal, moves: Tagged[]): Reason;
  explainChore?(view: unknown, move: Tagged): Reason | null;
  chances?(view: unknown, appraisal: Appraisal): number[];
  /** Whether a move that was never offered, and is allowed all the same, costs one of the unit. */
  isBlunder?(view: unknown, move: Tagged): boolean;
}

export const ADVISERS: Record<GameId, Adviser> = {
  'skull-king': { unit: 'points', worthMentioning: 3, explain: explainSkullKing, chances: bidChances },
  'lobo-77': { unit: 'lives', worthMentioning: 0.05, explain: explainCard, explainChore, isBlunder: isCostlyCall },
};

/** A hint, from the hard bot's search. The same view always gets the same one. `moves` must not be empty. */
export async function advise(game: GameId, view: unknown, moves: Tagged[], think = thinkInWorker): Promise<Advice> {
  if (moves.length === 0) throw new Error('There is no move to advise on');
  const adviser = ADVISERS[game];
  if (moves.length === 1) return { move: moves[0], reason: explainOnlyMove(game, view, moves[0]), chances: null };
  const appraisal = await appraise(think, { game, view, moves });
  const { move } = appraisal.best;
  const chances = move.type === 'bid' ? adviser.chances?.(view, appraisal) : null;
  return { move, reason: adviser.explain(view, appraisal, moves), chances: chances ?? null };
}

export function explainOnlyMove(game: GameId, view: unknown, move: Tagged): Reason {
  return ADVISERS[game].explainChore?.(view, move) ?? { type: 'onlyMove' };
}

export async function appraise(think: Think, question: Omit<Inquiry, 'seed'>): Promise<Appraisal> {
  const inquiry = { ...question, seed: deriveSeed(JSON.stringify(question.view)) };
  return (await think('appraise', inquiry)) ?? appraiseByHeuristic(inquiry);
}
