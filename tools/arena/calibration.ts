// Whether the chance that a hint shows on a bid is how often a player who follows the hints then makes it.
import { adviserOf } from '../../src/bots/advice';
import type { Seat } from '../../src/rules/game';
import { seatsUpTo, sum } from '../../src/rules/lists';
import { deriveSeed } from '../../src/rules/random';
import { skullKing } from '../../src/rules/skull-king';
import type { Options } from '../../src/rules/skull-king/options';
import type { State } from '../../src/rules/skull-king/state';
import type { Move } from '../../src/rules/skull-king/types';
import { appraiseBySearch } from '../search';
import { ask } from './contestants';
import type { Match } from './flags';
import { inColumns } from './report';

/** A bid that was played out. */
export interface Trial {
  chance: number;
  isMade: boolean;
}

interface Tenth {
  /** Its lower bound, from 0 to 0.9. */
  from: number;
  cases: number;
  said: number;
  made: number;
  /** Half the 95% interval of `made`. */
  margin: number;
  verdict: 'within' | 'off' | 'too few';
}

export interface Calibration {
  games: number;
  tenths: Tenth[];
}

/** A bid with less is all but never made, and there are many such to play out. */
const LEAST_CHANCE = 0.03;
const TOLERANCE = 0.05;
/** With fewer, luck alone may put a tenth further off than the tolerance. */
const ENOUGH = 400;

/**
 * Plays the match's game of this number. In each round one hard seat asks for a hint on its bid, and the round is played
 * out once for every number with a chance. Hard plays the cards, by the hints' search with half its playouts.
 */
export function tryBids(match: Match, number: number): Trial[] {
  const seats = match.seats.map((_, seat) => match.seats[(seat + number) % match.seats.length]);
  const follower = seats.indexOf('hard');
  const questionOf = (state: State, seat: Seat, step: number) => ({
    game: skullKing.id,
    view: skullKing.view(state, seat),
    moves: skullKing.moves(state, seat),
    seed: deriveSeed('bot', match.seed, number, state.round, step),
  });
  function playUntil(start: State, isDone: (state: State) => boolean): State {
    let state = start;
    for (let step = 1; state.phase !== 'over' && !isDone(state); step++) {
      const [seat] = state.waiting;
      state = skullKing.play(state, seat, ask(seats[seat], questionOf(state, seat, step)) as Move);
    }
    return state;
  }

  const trials: Trial[] = [];
  let state = skullKing.setup(match.options as Options, seats.length, deriveSeed('deal', match.seed, number));
  while (state.phase !== 'over') {
    const question = questionOf(state, follower, 0);
    const appraisal = appraiseBySearch(question);
    const chances = adviserOf(skullKing.id).chances?.(question.view, appraisal) ?? [];
    const dealt = state;
    for (const [tricks, chance] of chances.entries()) {
      const isAdvised = question.moves[tricks] === appraisal.best.move;
      if (chance < LEAST_CHANCE && !isAdvised) continue;
      const isDone = (now: State) => now.phase === 'scored' || (!isAdvised && isLost(now, follower));
      const end = playUntil(skullKing.play(dealt, follower, { type: 'bid', tricks }), isDone);
      trials.push({ chance, isMade: end.bids[follower] === end.won[follower] });
      if (isAdvised) state = playUntil(end, ({ phase }) => phase === 'bidding');
    }
  }
  return trials;
}

/** A Quartermaster could still move the bid. */
function isLost({ options, bids, won, hands }: State, seat: Seat): boolean {
  const need = (bids[seat] ?? 0) - won[seat];
  return !options.powers && (need < 0 || need > hands[seat].length + 1);
}

export function calibrate(games: Trial[][]): Calibration {
  const tenths = seatsUpTo(10).flatMap((tenth): Tenth[] => {
    const trials = games.flat().filter(({ chance }) => Math.min(9, Math.floor(10 * chance)) === tenth);
    const cases = trials.length;
    if (cases === 0) return [];
    const said = sum(trials.map(({ chance }) => chance)) / cases;
    const made = trials.filter(({ isMade }) => isMade).length / cases;
    const margin = 1.96 * Math.sqrt((made * (1 - made)) / cases);
    const verdict = cases < ENOUGH ? 'too few' : Math.abs(said - made) <= TOLERANCE ? 'within' : 'off';
    return [{ from: tenth / 10, cases, said, made, margin, verdict }];
  });
  return { games: games.length, tenths };
}

export function formatCalibration({ games, tenths }: Calibration): string {
  const percent = (share: number, digits = 1) => (100 * share).toFixed(digits);
  const rows = tenths.map(({ from, cases, said, made, margin, verdict }) => [
    `${percent(from, 0)}-${percent(from + 0.1, 0)}%`,
    String(cases),
    `${percent(said)}%`,
    `${percent(made)}% ± ${percent(margin)}`,
    verdict,
  ]);
  const header = ['chance', 'cases', 'said', 'made', `${percent(TOLERANCE, 0)} points`];
  const title = `${games} games; every bid that a hint gave ${percent(LEAST_CHANCE, 0)}% or more, with 95% intervals`;
  return [title, ...[header, ...rows].map(inColumns)].join('\n');
}
