import type { Seat } from '../../../rules/game';
import { leadersOf } from '../../../rules/lists';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import { kindOf } from '../../../rules/skull-king/cards';
import { winningPlay } from '../../../rules/skull-king/trick';
import type { Event, FinishedTrick, View } from '../../../rules/skull-king/types';
import type { CaptainsPart } from '../../../tables/captains';
import { captainRemarks, captainStyles } from '../text';
import { bidSurvives, wrecksBid } from './meaning';
import { canMakeBid, isLastTrick } from './progress';

type Name = keyof ReturnType<typeof captainRemarks>;

const MISHAPS: Name[] = ['fellShort', 'zeroBroken', 'overran', 'kingTaken'];
const BIG_BID = 3;
/** The fewest cards with which a round's course is worth a word. */
const LONG_ROUND = 4;
const RICH_BONUS = 20;

/** A seat's own disaster comes first, so that it never gloats or cheers over one. */
function occasionOf(trick: FinishedTrick, view: View, seat: Seat): Name | null {
  const { winner, why, bonuses } = trick.outcome;
  const bid = view.bids[seat];
  if (bid === null || !canMakeBid(view, seat)) return null;
  const tookIt = winner === seat;
  const won = view.won[seat] + Number(tookIt);
  if (!bidSurvives(trick, view, seat)) return won < bid ? 'fellShort' : bid === 0 ? 'zeroBroken' : 'overran';
  const lostKing = why === 'mermaidTakesKing' && trick.cards.some((own) => own.seat === seat && own.card === 'king');
  if (lostKing && won < bid) return 'kingTaken';
  if (tookIt && won <= bid && bonusPoints(bonuses) >= RICH_BONUS) return 'captured';
  const [leader, level] = leadersOf(view.totals);
  if (level === undefined && wrecksBid(trick, view, leader)) return 'leaderWrecked';
  if (won !== bid || view.dealt < LONG_ROUND) return null;
  if (!isLastTrick(view)) return tookIt && view.tricks.length < view.dealt / 2 ? 'doneEarly' : null;
  if (bid === 0) return 'zeroMade';
  if (bid >= BIG_BID) return 'bigBidMade';
  return tookIt && kindOf(winningPlay(trick)?.card ?? 'escape') !== 'number' ? 'savedForLast' : 'smallBidMade';
}

export const captains: CaptainsPart<View, Event> = {
  styles: captainStyles,
  lines: captainRemarks,
  occasions(event, view) {
    if (event.type !== 'trickEnded') return [];
    return view.totals.flatMap((_, seat) => {
      const name = occasionOf(event, view, seat);
      return name ? { seat, name, isMishap: MISHAPS.includes(name) } : [];
    });
  },
};
