import type { Seat } from '../../rules/game';
import type { Move, View } from '../../rules/skull-king/types';
import { type Appraisal, type Forecast, meanOutcome, mostHurt } from '../forecast';
import type { SkullKingReason } from '../reason';
import { type Code, codeOf, heldAs } from './codes';
import { Position } from './position';

const NOTICEABLE = 0.08;
const FEW_POINTS = 2;
/** The unwanted tricks that a card must be worth to count as a danger. */
const DANGEROUS = 0.1;

export function explainSkullKing(view: View, appraisal: Appraisal<Move>): SkullKingReason {
  const seat = view.seat as Seat;
  const { move, fails } = appraisal.best;
  const chance = 1 - fails[seat];
  switch (move.type) {
    case 'bid':
      return explainBid(move.tricks, appraisal, seat);
    case 'shiftBid':
      return explainBid((view.bids[seat] ?? 0) + move.by, appraisal, seat);
    case 'risk':
      return { type: move.allOrNothing ? 'worthTheRisk' : 'notWorthTheRisk', chance };
    case 'stake':
      return { type: move.points > 0 ? 'worthTheRisk' : 'notWorthTheRisk', chance };
    case 'play':
      return sabotage(appraisal, seat) ?? explainCard(view, seat, codeOf(move.card), appraisal.best);
    default:
      return sabotage(appraisal, seat) ?? { type: 'bestChance', chance };
  }
}

/** By bid, the chance of making it. */
export function bidChances(view: View, { best, others }: Appraisal<Move>): number[] {
  const chances: number[] = [];
  for (const { move, fails } of [best, ...others]) {
    if (move.type === 'bid') chances[move.tricks] = 1 - fails[view.seat as Seat];
  }
  return chances;
}

function explainBid(bid: number, { best, others }: Appraisal<Move>, seat: Seat): SkullKingReason {
  const chance = 1 - best.fails[seat];
  if (others.every(({ fails }) => fails[seat] >= best.fails[seat])) return { type: 'likeliestBid', bid, chance };
  if (others.every(({ score }) => score <= best.score)) return { type: 'bestPayingBid', bid, chance };
  if (others.every(({ wins }) => wins <= best.wins)) return { type: 'bidForTheWin', bid, chance };
  return { type: 'bestChance', chance };
}

/** Only when the seat's own score cannot be the reason. */
function sabotage(appraisal: Appraisal<Move>, seat: Seat): SkullKingReason | null {
  if (appraisal.others.length === 0) return null;
  const hurt = mostHurt(appraisal, seat);
  const gained = appraisal.best.score - meanOutcome(appraisal.others).score;
  return hurt.by > NOTICEABLE && gained < FEW_POINTS ? { type: 'breakBid', seat: hurt.seat } : null;
}

function explainCard(view: View, seat: Seat, code: Code, { takesTrick, fails }: Forecast): SkullKingReason {
  const position = new Position(view);
  const { trick, strengths } = position;
  const need = position.need(seat);
  if (need < 0 || need > position.tricksLeft) return { type: 'limitLoss' };
  if (takesTrick >= 0.5) {
    if (need === 0) return { type: 'bestChance', chance: 1 - fails[seat] };
    const points = trick.bonusFor(code);
    return points > 0 ? { type: 'takeBonus', points } : { type: 'takeTrick', need, chance: takesTrick };
  }
  if (trick.wouldLead(code) && takesTrick >= 0.25 && need > 0) return { type: 'takeTrick', need, chance: takesTrick };
  if (need === position.tricksLeft) return { type: 'bestChance', chance: 1 - fails[seat] };
  const danger = strengths.least[heldAs(code)];
  if (position.tricksLeft > 1 && danger > DANGEROUS) {
    // A strong card is a danger only if the cards that stay are enough for the tricks still wanted.
    const asStrong = view.hand.filter((card) => strengths.least[codeOf(card)] >= danger).length - 1;
    return asStrong >= need ? { type: 'shedDanger' } : { type: 'bestChance', chance: 1 - fails[seat] };
  }
  return need === 0 ? { type: 'duck' } : { type: 'waitForBetter', need };
}
