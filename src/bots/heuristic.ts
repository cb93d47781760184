import type { GameId, Tagged } from '../rules/game';
import type { Question } from '../rules/player';
import { pick } from '../rules/random';
import { createDice } from './dice';
import type { Appraisal, Inquiry } from './forecast';
import { type Instinct, indexOfBest } from './instinct';
import { loboInstinct } from './lobo-77/instinct';
import { skullKingInstinct } from './skull-king/instinct';

const INSTINCTS: Record<GameId, Instinct> = { 'skull-king': skullKingInstinct, 'lobo-77': loboInstinct };

/** Answers without searching, so a hard bot plays as a normal one that never slips. */
export function decideByHeuristic({ game, level, view, moves, seed, slips }: Question): Tagged | null {
  if (moves.length === 0) return null;
  const instinct = INSTINCTS[game];
  const dice = createDice(seed);
  const tolerance = level === 'easy' ? instinct.tolerance(view) : 0;
  const ratings = moves.length === 1 ? [0] : instinct.rate(view, moves);
  const goodEnough = Math.max(...ratings) - tolerance;
  const move = pick(
    moves.filter((_, index) => ratings[index] >= goodEnough),
    dice,
  );
  return slips && level !== 'hard' && instinct.slip ? instinct.slip(view, move, level, dice) : move;
}

export function appraiseByHeuristic({ game, view, moves, against }: Inquiry): Appraisal {
  const forecast = (move: Tagged) => ({ move, ...INSTINCTS[game].foresee(view, move) });
  const forecasts = moves.map(forecast);
  const [best] = forecasts.splice(indexOfBest(forecasts.map(({ score }) => score)), 1);
  return { best, others: against ? [forecast(against)] : forecasts, isClear: true };
}
