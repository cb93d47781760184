// The hard bots' search on this thread, with no worker and no deadline.
import './load-games';
import { decideByHeuristic, inquiryOf, needsSearch } from '../src/bots/decide';
import type { Appraisal, Inquiry } from '../src/bots/forecast';
import * as hard from '../src/bots/hard';
import type { SearchReply, SearchTask } from '../src/bots/thinker';
import { simulateLobo } from '../src/games/lobo-77/bots/simulation';
import { simulateSkullKing } from '../src/games/skull-king/bots/simulation';
import type { GameId, Tagged } from '../src/rules/game';
import type { Question } from '../src/rules/player';

const SIMULATORS: Record<GameId, hard.Simulator> = {
  'skull-king': { simulate: simulateSkullKing },
  'lobo-77': { simulate: simulateLobo },
};
const never = (): boolean => false;

export function decideNow(question: Question): Tagged | null {
  return needsSearch(question)
    ? hard.decideBySearch(SIMULATORS[question.game], inquiryOf(question), never)
    : decideByHeuristic(question);
}

export function appraiseBySearch(inquiry: Inquiry, outOfTime = never): Appraisal {
  return hard.appraiseBySearch(SIMULATORS[inquiry.game], inquiry, outOfTime);
}

/** What a game's worker would reply. */
export function answer(task: SearchTask, now: () => number): SearchReply {
  return hard.answer(SIMULATORS[task.inquiry.game], task, now);
}
