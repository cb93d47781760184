import { gameOf, partOf } from '../games';
import type { Tagged } from '../rules/game';
import type { Decide, Question } from '../rules/player';
import { pick } from '../rules/random';
import type { Heuristic } from './contract';
import { createFastRng } from './fast-rng';
import { type Appraisal, type Inquiry, indexOfBest } from './forecast';
import type { Think } from './thinker';

export const thinkInWorker: Think = async (kind, inquiry) =>
  partOf(inquiry.game, 'bots').think?.(kind, inquiry) ?? null;

export function needsSearch({ level, moves }: Question): boolean {
  return level === 'hard' && moves.length > 1;
}

/** A question with its captain's style worked out, so that the search need know no captains. */
export function inquiryOf({ game, captain, view, moves, seed, exact }: Question): Inquiry {
  const style = captain && partOf(game, 'bots').styles?.[captain];
  return { game, view, moves, seed, exact, leanings: style && moves.map((move) => style(view, move)) };
}

/** The bots of a browser. Once a game's have loaded, only hard's answers are promises. */
export function createBots(think = thinkInWorker): Decide {
  return function decide(question): ReturnType<Decide> {
    const { bots } = gameOf(question.game);
    if (!bots.isLoaded) return bots.load().then(() => decide(question));
    if (!needsSearch(question)) return decideByHeuristic(question);
    return think('decide', inquiryOf(question)).then((move) => move ?? decideWithoutWorker(question));
  };
}

async function decideWithoutWorker(question: Question): Promise<Tagged | null> {
  const search = question.exact ? await partOf(question.game, 'bots').searchHere?.load() : undefined;
  return (
    (search?.({ id: 0, kind: 'decide', inquiry: inquiryOf(question) }).answer as Tagged) ?? decideByHeuristic(question)
  );
}

/** Answers without searching, so a hard bot plays as a normal one that never slips. */
export function decideByHeuristic(question: Question): Tagged | null {
  const { game, level, view, moves, seed, slips } = question;
  if (moves.length === 0) return null;
  const { heuristic } = partOf(game, 'bots');
  const rng = createFastRng(seed);
  const tolerance = level === 'easy' ? heuristic.tolerance(view) : 0;
  const { leanings } = inquiryOf(question);
  const worths = moves.length === 1 ? [0] : rateSensibly(heuristic, view, moves);
  const ratings = worths.map((worth, index) => worth + (leanings?.[index] ?? 0));
  const goodEnough = Math.max(...ratings) - tolerance;
  const move = pick(
    moves.filter((_, index) => ratings[index] >= goodEnough),
    rng,
  );
  return slips && level !== 'hard' && heuristic.slip ? heuristic.slip(view, move, level, rng) : move;
}

function rateSensibly(heuristic: Heuristic, view: unknown, moves: Tagged[]): number[] {
  const sensible = heuristic.sensible?.(view, moves) ?? moves;
  return heuristic.rate(view, moves).map((worth, index) => (sensible.includes(moves[index]) ? worth : -Infinity));
}

export function appraiseByHeuristic({ game, view, moves, against }: Inquiry): Appraisal {
  const forecast = (move: Tagged) => ({ move, ...partOf(game, 'bots').heuristic.foresee(view, move) });
  const forecasts = moves.map(forecast);
  const [best] = forecasts.splice(indexOfBest(forecasts.map(({ score }) => score)), 1);
  return { best, others: against ? [forecast(against)] : forecasts, isClear: true };
}
