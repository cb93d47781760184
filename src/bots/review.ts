import type { GameId, Seat, Tagged } from '../rules/game';
import type { GameRecord } from '../rules/record';
import { ADVISERS, appraise, explainOnlyMove } from './advice';
import { type Decision, decisionsOf } from './decisions';
import type { Reason } from './reason';
import { type Think, thinkInWorker } from './thinker';

export interface Mistake extends Decision {
  better: Tagged;
  reason: Reason;
  /** How much more the better move earns or saves in that round, on average over the hands that the others might hold. */
  cost: { amount: number; unit: 'points' | 'lives' };
  /** After each of the two moves, the chance of missing the bid, or of losing a life in that round. */
  risks: { made: number; better: number } | null;
}

const MOST_MISTAKES = 3;
/** Gaps between two cards' chances of taking the trick. */
const ALIKE = 0.1;
const FAR_APART = 0.3;

/**
 * The decisions that cost the seat most, the costliest first, judged only on what it could see. A well-played game
 * has fewer than three. `onProgress` is told the share done, and aborting `signal` rejects with its reason.
 */
export async function review(
  record: GameRecord,
  seat: Seat,
  onProgress: (share: number) => void,
  { signal, think = thinkInWorker }: { signal?: AbortSignal; think?: Think } = {},
): Promise<Mistake[]> {
  const decisions = decisionsOf(record, seat);
  const mistakes: Mistake[] = [];
  for (const [done, decision] of decisions.entries()) {
    signal?.throwIfAborted();
    onProgress(done / decisions.length);
    const mistake = await judge(record.game, seat, decision, think);
    if (mistake) mistakes.push(mistake);
  }
  onProgress(1);
  return mistakes.sort((a, b) => b.cost.amount - a.cost.amount).slice(0, MOST_MISTAKES);
}

async function judge(game: GameId, seat: Seat, decision: Decision, think: Think): Promise<Mistake | null> {
  const { view, moves, made } = decision;
  const adviser = ADVISERS[game];
  const mistake = (better: Tagged, reason: Reason, amount: number, risks: Mistake['risks'] = null): Mistake => ({
    ...decision,
    better,
    reason,
    cost: { amount, unit: adviser.unit },
    risks,
  });
  if (adviser.isBlunder?.(view, made)) return mistake(moves[0], explainOnlyMove(game, view, moves[0]), 1);
  if (moves.length === 1) return null;
  const appraisal = await appraise(think, { game, view, moves, against: made });
  const amount = appraisal.best.score - appraisal.others[0].score;
  if (!appraisal.isClear || amount < adviser.worthMentioning) return null;
  const [better, worse] = [appraisal.best, appraisal.others[0]];
  const reason = inContrast(adviser.explain(view, appraisal, moves), worse.takesTrick - better.takesTrick);
  return mistake(better.move, reason, amount, { made: worse.fails[seat], better: better.fails[seat] });
}

/** A hint's reason may be as true of the card played, or beside the point. `gap` is how much likelier that one was to win. */
function inContrast(reason: Reason, gap: number): Reason {
  const isAboutTrick = reason.type === 'takeTrick' || reason.type === 'duck' || reason.type === 'waitForBetter';
  if (isAboutTrick && Math.abs(gap) < ALIKE) return { type: 'betterLater' };
  return reason.type === 'shedDanger' && gap > FAR_APART ? { type: 'betterLost' } : reason;
}
