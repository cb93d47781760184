import type { Adviser } from '../../../bots/contract';
import { type Appraisal, type Forecast, meanOutcome, mostHurt, percentsApart } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import type { Face } from '../../../rules/skull-king/cards';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { Event, Move, Played, View } from '../../../rules/skull-king/types';
import { skullKingReview } from '../text';
import { type Aside, planOf, threatsTo } from './asides';
import { codeOf, heldAs } from './codes';
import { type HintReason, type Reason, words } from './reasons';
import { Round } from './round';

const NOTICEABLE = 0.08;
const FEW_POINTS = 2;
/** The unwanted tricks that a card must be worth to count as a danger. */
const DANGEROUS = 0.1;
/** The chance at which a card "should" take a trick, or lose it. */
const LIKELY = 2 / 3;
/** Gaps between two cards' chances of taking the trick. */
const ALIKE = 0.1;
const FAR_APART = 0.3;
/** The points that a move must give up, and the chance of winning that it must gain, for winning to be its reason. */
const SACRIFICE = { points: 5, wins: 0.002 };
const CLOSE_FOR_WINNING = 0.01;
/** The chance below which a bid is all but lost. */
const LONG_SHOT = 0.05;
const HAS_PLAN = ['takeTrick', 'takeBonus', 'duck', 'shedDanger', 'waitForBetter', 'bestChance'];

function explain(view: View, appraisal: Appraisal<Move>): Reason {
  const reason = reasonFor(view, appraisal);
  const asides = asidesOn(reason, view, appraisal.best);
  return asides.length > 0 ? { ...reason, asides } : reason;
}

function asidesOn({ type }: HintReason, view: View, best: Forecast<Move>): Aside[] {
  const { move, takesTrick } = best;
  if (move.type === 'bid') return planOf(view, best, move.tricks);
  if (move.type !== 'play' || !HAS_PLAN.includes(type)) return [];
  const seat = view.seat as Seat;
  const need = (view.bids[seat] ?? 0) - view.won[seat];
  const threats = type === 'takeTrick' || type === 'takeBonus' ? threatsTo(view, move.card) : [];
  const plan = planOf(view, best, need - Math.round(takesTrick));
  // While this trick is in doubt, so is the number wanted after it.
  const isInDoubt = takesTrick > 1 - LIKELY && takesTrick < LIKELY;
  return [...threats, ...plan.filter((aside) => !isInDoubt || aside.type !== 'oneTooMany')];
}

function reasonFor(view: View, appraisal: Appraisal<Move>): HintReason {
  const seat = view.seat as Seat;
  const { move, fails } = appraisal.best;
  const chance = 1 - fails[seat];
  const isAboutBid = move.type === 'bid' || move.type === 'shiftBid';
  if (!isAboutBid && isSacrifice(appraisal)) return sabotage(appraisal, seat) ?? { type: 'forTheWin' };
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
      return sabotage(appraisal, seat) ?? explainCard(view, seat, move.card, appraisal);
    default:
      return sabotage(appraisal, seat) ?? { type: 'bestChance', chance };
  }
}

/** By bid, the chance of making it. */
function bidChances(view: View, { best, others }: Appraisal<Move>): number[] | null {
  if (best.move.type !== 'bid') return null;
  const chances: number[] = [];
  for (const { move, fails } of [best, ...others]) {
    if (move.type === 'bid') chances[move.tricks] = 1 - fails[view.seat as Seat];
  }
  return chances;
}

function explainBid(bid: number, { best, others }: Appraisal<Move>, seat: Seat): HintReason {
  const chance = 1 - best.fails[seat];
  const isLikeliest = others.every(({ fails }) => percentsApart(chance, 1 - fails[seat]) >= 0);
  if (isLikeliest) return { type: 'likeliestBid', bid, chance };
  if (others.every(({ score }) => score <= best.score)) return { type: 'bestPayingBid', bid, chance };
  if (winsMost({ best, others })) return { type: 'bidForTheWin', bid, chance };
  const isClose = others.every(({ wins }) => wins - best.wins < CLOSE_FOR_WINNING);
  return isClose ? { type: 'closeBid', bid, chance } : { type: 'bestChance', chance };
}

/** In a game as good as won or lost, no move is better for winning. */
function winsMost({ best, others }: Pick<Appraisal, 'best' | 'others'>): boolean {
  return others.every(({ wins, score }) => best.wins - wins >= (score > best.score ? SACRIFICE.wins : 0));
}

function isSacrifice(appraisal: Appraisal): boolean {
  return appraisal.others.some(({ score }) => score - appraisal.best.score >= SACRIFICE.points) && winsMost(appraisal);
}

/** Only when the seat's own score cannot be the reason. */
function sabotage(appraisal: Appraisal<Move>, seat: Seat): HintReason | null {
  if (appraisal.others.length === 0) return null;
  const hurt = mostHurt(appraisal, seat);
  const gained = appraisal.best.score - meanOutcome(appraisal.others).score;
  return hurt.by > NOTICEABLE && gained < FEW_POINTS ? { type: 'breakBid', seat: hurt.seat } : null;
}

function explainCard(view: View, seat: Seat, card: Face, { best, others }: Appraisal): HintReason {
  const { takesTrick, fails } = best;
  const round = new Round(view);
  const tricksLeft = round.turns.tricksFor(seat);
  const need = round.need(seat);
  const plainChance: HintReason = { type: 'bestChance', chance: 1 - fails[seat] };
  if (need === tricksLeft + 1 && mayUseQuartermaster(view)) {
    const playsEveryTrick = tricksLeft === round.turns.tricksLeft && card !== 'volley';
    return takesTrick > 0 && playsEveryTrick ? { type: 'needsQuartermaster' } : plainChance;
  }
  if (need < 0 || need > tricksLeft) return { type: 'limitLoss' };
  if ([best, ...others].every((each) => 1 - each.fails[seat] < LONG_SHOT)) return { type: 'longShot' };
  if (card === 'volley' && tricksLeft > 1) return { type: 'playLast', chance: 1 - fails[seat] };

  const { winner, bonuses, locker } = judgeTrick([...view.trick, { seat, card }], view.options, round.players);
  if (card === 'locker' && locker && need < tricksLeft) {
    return { type: 'lockMonsters', points: bonusPoints(locker.bonuses) };
  }
  if (need > 0 && winner === seat && takesTrick >= 0.25) {
    const points = takesTrick >= LIKELY ? bonusPoints(bonuses) : 0;
    return points > 0 ? { type: 'takeBonus', points } : { type: 'takeTrick', need, chance: takesTrick };
  }
  if (takesTrick > 1 - LIKELY || need === tricksLeft) return plainChance;
  const { least } = round.strengths;
  const danger = least[heldAs(codeOf(card))];
  if (tricksLeft > 1 && danger > DANGEROUS) {
    // A strong card is a danger only if the cards that stay are enough for the tricks still wanted.
    const asStrong = view.hand.filter((held) => least[codeOf(held)] >= danger).length - 1;
    const mendsBid = card === 'quartermaster' && view.options.powers;
    return asStrong >= need && !mendsBid ? { type: 'shedDanger' } : plainChance;
  }
  return need === 0 ? { type: 'duck' } : { type: 'waitForBetter', need };
}

/** Whether the seat holds the Quartermaster or a Mate who could take him, or its Smuggler could yet bring either. */
function mayUseQuartermaster({ options, hand, seen, undealtCount, tricks, trick }: View): boolean {
  const isIn = (plays: Played[]) => plays.some(({ card }) => card === 'quartermaster');
  if (!options.powers || tricks.some(({ cards }) => isIn(cards))) return false;
  const mayBeUndealt = undealtCount > 0 && (seen?.some((card) => card === 'quartermaster' || card === 'mate') ?? true);
  const maySmuggle = hand.includes('smuggler') && hand.length > 1 && mayBeUndealt && !isIn(trick);
  return hand.includes('quartermaster') || hand.includes('mate') || maySmuggle;
}

function contrast(reason: Reason, seat: Seat, better: Forecast, made: Forecast): Reason {
  // The other asides speak of "it", which the sentences below do not introduce.
  const asides = reason.asides?.filter((aside) => 'card' in aside || 'cards' in aside);
  const isAsLikely = percentsApart(1 - better.fails[seat], 1 - made.fails[seat]) === 0;
  if (reason.type === 'likeliestBid' && isAsLikely) return { type: 'betterPayingBid', asides };
  const gap = made.takesTrick - better.takesTrick;
  const isAboutTrick = reason.type === 'takeTrick' || reason.type === 'duck' || reason.type === 'waitForBetter';
  if (isAboutTrick && Math.abs(gap) < ALIKE) return { type: 'betterLater', asides };
  return reason.type === 'shedDanger' && gap > FAR_APART ? { type: 'betterLost', asides } : reason;
}

export const adviser: Adviser<View, Move, Event, Reason> = {
  unit: 'points',
  worthMentioning: 3,
  explain,
  chances: bidChances,
  contrast,
  shownBy({ event, view }, seat) {
    if (!event || !('seat' in event) || event.seat !== seat) return null;
    if (event.type === 'played') return { made: { type: 'play', card: event.card }, standIn: false };
    const tricks = view.bids[seat];
    return event.type === 'bidPlaced' && tricks !== null ? { made: { type: 'bid', tricks }, standIn: false } : null;
  },
  words,
  odds: (risk) => skullKingReview().odds(risk),
};
