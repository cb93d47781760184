// What an event means for one seat. The words, the colours and the sounds all ask here.
import type { Seat } from '../../../rules/game';
import { powersWon } from '../../../rules/skull-king/powers';
import type { FinishedTrick, RoundScore, View } from '../../../rules/skull-king/types';
import type { Tone } from '../../../tables/model';
import { canMakeBid, isLastTrick } from './progress';

/** The view once the trick on its table is counted, before any power that it gives is used. */
function afterTrick(trick: FinishedTrick, view: View): View {
  const { winner, leads } = trick.outcome;
  const [pirate, ...nextPowers] = powersWon(trick, view.options, isLastTrick(view));
  return {
    ...view,
    won: winner === null ? view.won : view.won.with(winner, view.won[winner] + 1),
    trick: [],
    tricks: [...view.tricks, trick],
    power: pirate ? { seat: leads, pirate, discards: 0 } : null,
    nextPowers,
  };
}

/** Whether a seat can still make its bid once this trick, which lies on the view's table, is counted. */
export function bidSurvives(trick: FinishedTrick, view: View, seat: Seat): boolean {
  return canMakeBid(afterTrick(trick, view), seat);
}

/** Whether this is the trick that puts a seat's bid out of reach. */
export function wrecksBid(trick: FinishedTrick, view: View, seat: Seat | null): boolean {
  return seat !== null && canMakeBid(view, seat) && !bidSurvives(trick, view, seat);
}

/** The winner, if this is the first trick of a seat that bid none, and no Quartermaster can mend it. */
export function zeroBrokenBy(trick: FinishedTrick, view: View): Seat | null {
  const { winner } = trick.outcome;
  return winner !== null && view.bids[winner] === 0 && wrecksBid(trick, view, winner) ? winner : null;
}

/** A Quartermaster that won a zero bid's first trick could have mended it, and has not. */
export function keepsBrokenZero({ seat, by, bid }: { seat: Seat; by: number; bid: number }, view: View): boolean {
  return bid === 0 && by === 0 && view.won[seat] === 1;
}

/** A trick is good news only for a winner who wants it. A lesson may have no bids, and then every winner does. */
export function trickTone(trick: FinishedTrick, view: View): Tone {
  const { seat, bids, won } = view;
  if (wrecksBid(trick, view, seat)) return 'bad';
  if (seat === null || seat !== trick.outcome.winner) return 'plain';
  const bid = bids[seat];
  if (bid === null || bidSurvives(trick, view, seat)) return 'good';
  return won[seat] >= bid ? 'bad' : 'plain';
}

/** A near miss that still pays is neither. */
export function scoreTone({ bid, won, points }: RoundScore): Tone {
  return bid === won ? 'good' : points > 0 ? 'plain' : 'bad';
}
