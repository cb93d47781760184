import type { Heuristic } from '../../../bots/contract';
import { indexOfBest } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { kindOf } from '../../../rules/skull-king/cards';
import type { Move, View } from '../../../rules/skull-king/types';
import { codeOf } from './codes';
import { Policy } from './policy';
import { Round } from './round';
import { NOBODY } from './trick';

/** All-or-nothing pays from about an even chance, but the outlook is a little hopeful. */
const BOLD_ABOVE = 0.6;
const STAKE_ABOVE = 0.55;
const EASY = { bidPoints: 8, bidPointsPerCard: 2.2, shareOfSwing: 0.55, powerPoints: 4 };
/** A move is absurd if it keeps less than this share of the best move's chance to make the bid, if that has any. */
const GIVES_UP = 0.25;
const LEAST_CHANCE = 0.03;
/** In points: what it is worth to break another seat's bid, and the share of its bonus that is worth denying. */
const SPITE = { bid: 10, bonus: 0.2 };

/** The Plank's player cannot win the trick, so it gives it to whoever wants it least. */
function rateVictim(round: Round, place: number): number {
  const { trick } = round;
  const before = trick.walks;
  trick.walk(place);
  const [winner, bonus] = [trick.winner, trick.bonusFor(trick.bestCode)];
  trick.walk(before);
  const need = winner === NOBODY ? -1 : round.need(winner);
  if (need <= 0) return need === 0 ? SPITE.bid : 0;
  return -SPITE.bid / need - SPITE.bonus * bonus;
}

/** A random card does most harm to a seat that has nearly all the tricks it wants, and cards to choose from. */
function rateTarget(round: Round, seat: Seat, target: Seat): number {
  if (target === seat) return -SPITE.bid;
  const [need, cards] = [round.need(target), round.turns.tricksFor(target)];
  const harm = need < 0 || need > cards || cards === 1 ? 0 : SPITE.bid / (1 + need);
  // Among equals the next seat clockwise, or every bot would pick on the first seat, where a solo player sits.
  return harm - ((target - seat + round.seats) % round.seats) / 100;
}

/** In points. The policy must be in the seat whose move this is. */
export function rateMove(round: Round, policy: Policy, seat: Seat, move: Move): number {
  const bid = round.bids[seat];
  switch (move.type) {
    case 'bid':
      return policy.rateBid(move.tricks);
    case 'play':
      return policy.swing * policy.rateCard(codeOf(move.card));
    case 'walk':
      return rateVictim(round, move.place);
    case 'force':
      return rateTarget(round, seat, move.seat);
    case 'risk':
      return move.allOrNothing ? round.bidPoints(bid, bid, false) * (policy.outlook(bid) - BOLD_ABOVE) : 0;
    case 'chooseLeader': {
      // Playing last is best, so of the others the next seat should lead.
      const wait = (seat - move.seat + round.players) % round.players;
      return policy.swing * (policy.outlook(bid, move.seat === seat) + 0.01 * wait);
    }
    case 'discard':
      return policy.swing * policy.rateDiscards(move.cards.map(codeOf));
    case 'stake':
      return 2 * move.points * (policy.outlook(bid) - STAKE_ABOVE);
    case 'shiftBid': {
      const chance = policy.outlook(bid + move.by);
      const points = (won: number) => round.bidPoints(bid + move.by, won, round.allOrNothing[seat] === 1);
      const made = points(bid + move.by) + round.bonuses[seat] + round.stakes[seat];
      return chance * made + (1 - chance) * (points(bid + move.by + 1) - round.stakes[seat]);
    }
    default:
      return 0;
  }
}

function outlookAfter(round: Round, policy: Policy, seat: Seat, move: Move): number {
  const bid = round.bids[seat];
  switch (move.type) {
    case 'bid':
      return policy.outlook(move.tricks);
    case 'play':
      return policy.outlookAfter(codeOf(move.card));
    case 'walk':
      return policy.outlook(bid, false);
    case 'chooseLeader':
      return policy.outlook(bid, move.seat === seat);
    case 'discard':
      return policy.rateDiscards(move.cards.map(codeOf));
    default:
      return policy.outlook(bid + (move.type === 'shiftBid' ? move.by : 0));
  }
}

/** The tricks that the hand's King, Mate and Pirates take even when their holder tries to lose them. */
function unavoidableTricks({ strengths }: Round, { hand }: View): number {
  const strongest = hand.filter((card) => ['king', 'mate', 'pirate'].includes(kindOf(card)));
  return Math.round(sum(strongest.map((card) => strengths.least[codeOf(card)])));
}

/** A bid below what the hand cannot help winning, or a bid or card that all but gives the bid up. */
function withoutAbsurd(view: View, moves: Move[]): Move[] {
  if (view.phase !== 'bidding' && view.phase !== 'playing') return moves;
  const { round, policy, seat } = takeSeat(view);
  const fewest = unavoidableTricks(round, view);
  const possible = moves.filter((move) => move.type !== 'bid' || move.tricks >= fewest);
  const ratings = possible.map((move) => rateMove(round, policy, seat, move));
  const best = possible[indexOfBest(ratings)];
  const chanceAfter = (move: Move) => outlookAfter(round, policy, seat, move);
  const [need, tricks] = [round.need(seat), round.turns.tricksFor(seat)];
  const isFatal = (move: Move) => {
    const wins = move.type === 'play' ? policy.chanceToWin(codeOf(move.card)) : null;
    return (need === 0 && wins === 1) || (need === tricks && wins === 0);
  };
  if (isFatal(best)) return possible;
  const least = chanceAfter(best) < LEAST_CHANCE ? -Infinity : GIVES_UP * chanceAfter(best);
  return possible.filter((move) => !isFatal(move) && chanceAfter(move) >= least);
}

function takeSeat(view: View): { round: Round; policy: Policy; seat: Seat } {
  const round = new Round(view);
  const seat = view.seat as Seat;
  return { round, seat, policy: new Policy(round).sit(seat, view.phase) };
}

export const skullKingHeuristic: Heuristic<View, Move> = {
  rate(view, moves) {
    const { round, policy, seat } = takeSeat(view);
    return moves.map((move) => rateMove(round, policy, seat, move));
  },
  foresee(view, move) {
    const { round, policy, seat } = takeSeat(view);
    const made = outlookAfter(round, policy, seat, move);
    return {
      score: rateMove(round, policy, seat, move),
      wins: 0,
      takesTrick: move.type === 'play' ? policy.chanceToWin(codeOf(move.card)) : 0,
      fails: view.totals.map((_, each) => (each === seat ? 1 - Math.min(1, Math.max(0, made)) : 0)),
    };
  },
  sensible: withoutAbsurd,
  tolerance(view) {
    if (view.phase === 'bidding') return EASY.bidPoints + EASY.bidPointsPerCard * view.dealt;
    return view.phase === 'playing' ? EASY.shareOfSwing * takeSeat(view).policy.swing : EASY.powerPoints;
  },
};
