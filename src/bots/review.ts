import { sameJson } from '../lib/json';
import type { AnyGame, GameId, Seat, Step, Tagged } from '../rules/game';
import { games } from '../rules/games';
import { type GameRecord, replay, type SeatMove } from '../rules/record';
import type { Transition } from '../rules/steps';
import { adviserOf, appraise } from './advice';
import type { Cost } from './contract';
import { thinkInWorker } from './decide';
import type { Think } from './thinker';

export interface Mistake extends Decision {
  game: GameId;
  better: Tagged;
  reason: Tagged;
  /** How the rules punished the move made at once, if they did. */
  harm: Tagged | null;
  /** How much more the better move earns or saves in that round, on average over the hands that the others might hold. */
  cost: Cost;
  /** The cost in points or lives. */
  weight: number;
  /** After each of the two moves, the chance of missing the bid, or of losing a life in that round. */
  risks: { made: number; better: number } | null;
}

const MOST_MISTAKES = 3;

/** The costliest of `mistakesOf`. A well-played game has fewer than three. */
export async function review(...asked: Parameters<typeof mistakesOf>): Promise<Mistake[]> {
  return (await mistakesOf(...asked)).slice(0, MOST_MISTAKES);
}

/**
 * The decisions that clearly cost the seat, the costliest first, judged only on what it could see. Moves made by a timer
 * or a covering bot are left out. `onProgress` is told the share done, and aborting `signal` rejects with its reason.
 */
export async function mistakesOf(
  record: GameRecord,
  seat: Seat,
  onProgress: (share: number) => void,
  { signal, think = thinkInWorker }: { signal?: AbortSignal; think?: Think } = {},
): Promise<Mistake[]> {
  const decisions = decisionsOf(record, seat).filter(({ standIn }) => !standIn);
  const mistakes: Mistake[] = [];
  for (const [done, decision] of decisions.entries()) {
    signal?.throwIfAborted();
    onProgress(done / decisions.length);
    const mistake = await judge(record.game, seat, decision, think);
    if (mistake) mistakes.push(mistake);
  }
  onProgress(1);
  return mistakes.sort((a, b) => b.weight - a.weight);
}

/** How many turns the seat's player took, and how many the record shows were taken for them. */
export function turnsOf(record: GameRecord, seat: Seat): { own: number; standIn: number } {
  const { pace } = games[record.game];
  const turns = decisionsOf(record, seat).filter(({ made }) => made && pace.demand(made) === 'turn');
  const standIn = turns.filter((turn) => turn.standIn).length;
  return { own: turns.length - standIn, standIn };
}

/** Null if the move made was not clearly worse than the best. */
export async function judge(
  game: GameId,
  seat: Seat,
  decision: Decision,
  think = thinkInWorker,
): Promise<Mistake | null> {
  const { view, moves, made } = decision;
  const adviser = adviserOf(game);
  const slip = adviser.priceSlip?.(view, made);
  if (slip) return { ...decision, ...slip, game, better: moves[0], harm: null, risks: null };
  if (!made || moves.length === 1) return null;
  const appraisal = await appraise(think, { game, view, moves, against: made });
  const [better, worse] = [appraisal.best, appraisal.others[0]];
  const amount = better.score - worse.score;
  if (!appraisal.isClear || amount < adviser.worthMentioning) return null;
  const reason = adviser.explain(view, appraisal, moves);
  return {
    ...decision,
    game,
    better: better.move,
    reason: adviser.contrast?.(reason, seat, better, worse) ?? reason,
    harm: adviser.explainHarm?.(view, made) ?? null,
    cost: { amount, unit: adviser.unit },
    weight: amount,
    risks: { made: worse.fails[seat], better: better.fails[seat] },
  };
}

/** A move that a seat made, with all that it could see. */
export interface Decision {
  /**
   * In a played leg, `index` counts its moves, so `replay(record).legs[leg][index].state` is the state before this
   * one. In a witnessed leg it counts steps.
   */
  at: { leg: number; index: number };
  view: unknown;
  moves: Tagged[];
  /** Null when an optional move was let pass until it was too late. */
  made: Tagged | null;
  /** A timer or a covering bot is known to have decided. A record need not tell: its host may not have marked them. */
  standIn: boolean;
}

/** A decision in its leg. */
type Found = Omit<Decision, 'at'> & { index: number };

export function decisionsOf(record: GameRecord, seat: Seat): Decision[] {
  const game = games[record.game];
  const replayed = replay(record);
  if (!replayed.ok) throw new Error(`The record does not replay: ${replayed.fault.reason}`, { cause: replayed.fault });
  const decisions = record.legs.flatMap((stretch, leg) => {
    const found =
      stretch.type === 'witnessed'
        ? witnessed(game, stretch.seat === seat ? stretch.steps : [], seat)
        : played(game, stretch.moves, replayed.legs[leg], seat);
    return found.map(({ index, ...decision }): Decision => ({ ...decision, at: { leg, index } }));
  });
  // Whoever was not there to end a turn was not there for what it left to do.
  return decisions.map((each, order) =>
    each.made ? each : { ...each, standIn: decisions[order - 1]?.standIn ?? false },
  );
}

function played(game: AnyGame, made: SeatMove[], transitions: Transition[], seat: Seat): Found[] {
  return made.flatMap(({ seat: mover, move, standIn }, index): Found[] => {
    const { state } = transitions[index];
    const moves = game.moves(state, seat);
    const found = (rest: Pick<Found, 'made' | 'standIn'>) => [{ index, view: game.view(state, seat), moves, ...rest }];
    if (mover !== seat) {
      const isLost = areOptional(game, moves) && !areOptional(game, game.moves(transitions[index + 1].state, seat));
      return isLost ? found({ made: null, standIn: false }) : [];
    }
    const timedOut = sameJson(move, game.pace.lapse(state, seat));
    return moves[0]?.type === move.type ? found({ made: move, standIn: standIn || timedOut }) : [];
  });
}

function areOptional({ pace }: AnyGame, moves: Tagged[]): boolean {
  return moves.length > 0 && moves.every((move) => pace.demand(move) === 'optional');
}

/** A witnessed leg keeps no moves, but the next step shows which card was played, or what was bid or called. */
function witnessed(game: AnyGame, steps: Step[], seat: Seat): Found[] {
  return steps.slice(0, -1).flatMap(({ view, moves }, index): Found[] => {
    const shown = adviserOf(game.id).shownBy(steps[index + 1], seat, areOptional(game, moves));
    return shown && (!shown.made || shown.made.type === moves[0]?.type) ? [{ index, view, moves, ...shown }] : [];
  });
}
