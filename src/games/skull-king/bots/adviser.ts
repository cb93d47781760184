import type { Adviser } from '../../../bots/contract';
import { type Appraisal, type Forecast, meanOutcome, mostHurt, percentsApart } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import type { Face } from '../../../rules/skull-king/cards';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { Event, Move, Played, View } from '../../../rules/skull-king/types';
import type { NameOf } from '../../../tables/presenter';
import { percent } from '../../../text/numbers';
import { skullKingHints, skullKingReview } from '../text';
import { codeOf, heldAs } from './codes';
import { Round } from './round';

/** Why a move is good, as data for the text to put into words. Chances run from 0 to 1. */
type HintReason =
  /** No other bid is made more often, to the nearest percent. Also for the Quartermaster, with the bid after the shift. */
  | { type: 'likeliestBid'; bid: number; chance: number }
  /** Another bid is made more often, but this one earns more on average. */
  | { type: 'bestPayingBid'; bid: number; chance: number }
  /** Another bid earns more on average, but this one gives the better chance of finishing first. */
  | { type: 'bidForTheWin'; bid: number; chance: number }
  /** `need` more tricks are wanted, and the card takes this one with `chance`. */
  | { type: 'takeTrick'; need: number; chance: number }
  /** It probably takes a wanted trick that holds a bonus. */
  | { type: 'takeBonus'; points: number }
  /** No more tricks are wanted, and the card probably loses this one. */
  | { type: 'duck' }
  /** It probably loses now, and would be likely to win an unwanted trick later. */
  | { type: 'shedDanger' }
  /** It probably lets this trick go, and leaves the cards with which to take the `need` that are wanted. */
  | { type: 'waitForBetter'; need: number }
  /** The Locker takes monsters that are already in the trick. */
  | { type: 'lockMonsters'; points: number }
  /** The Volley's second card comes after everyone else's, and that leaves this chance of making the bid. */
  | { type: 'playLast'; chance: number }
  /** It makes this seat likelier to miss its bid. */
  | { type: 'breakBid'; seat: Seat }
  /** No play can make the bid any more. */
  | { type: 'limitLoss' }
  /** The bid is one more than the tricks left can bring, and the Quartermaster could still lower it. */
  | { type: 'needsQuartermaster' }
  /** Nothing simpler is true: it leaves this chance of making the bid. Also for the Plank and most powers. */
  | { type: 'bestChance'; chance: number }
  /** For the Gambler and all-or-nothing: whether this chance of making the bid is worth betting on. */
  | { type: 'worthTheRisk' | 'notWorthTheRisk'; chance: number };

/** With those that only a review gives, since they need a move that was made. */
type Reason =
  | HintReason
  /** The bid placed is made as often, but this one earns more on average. */
  | { type: 'betterPayingBid' }
  /** The card played was as likely to take the trick, so the gain lies in the rest of the round. */
  | { type: 'betterLater' }
  /** The card played was much likelier to take the trick, which is better lost. */
  | { type: 'betterLost' };

function words(reason: Reason, nameOf: NameOf, inReview: boolean): string {
  const text = { ...skullKingHints(), ...(inReview && skullKingReview().reasons) };
  switch (reason.type) {
    case 'betterPayingBid':
    case 'betterLater':
    case 'betterLost':
      return skullKingReview()[reason.type];
    case 'takeTrick':
      return text.takeTrick(reason.need, percent(reason.chance));
    case 'takeBonus':
    case 'lockMonsters':
      return text[reason.type](reason.points);
    case 'waitForBetter':
      return text.waitForBetter(reason.need);
    case 'breakBid':
      return text.breakBid(nameOf(reason.seat));
    default:
      return 'chance' in reason ? text[reason.type](percent(reason.chance)) : text[reason.type];
  }
}

const NOTICEABLE = 0.08;
const FEW_POINTS = 2;
/** The unwanted tricks that a card must be worth to count as a danger. */
const DANGEROUS = 0.1;
/** The chance at which a card "should" take a trick, or lose it. */
const LIKELY = 2 / 3;
/** Gaps between two cards' chances of taking the trick. */
const ALIKE = 0.1;
const FAR_APART = 0.3;

function explainSkullKing(view: View, appraisal: Appraisal<Move>): HintReason {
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
      return sabotage(appraisal, seat) ?? explainCard(view, seat, move.card, appraisal.best);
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
  if (others.every(({ wins }) => wins <= best.wins)) return { type: 'bidForTheWin', bid, chance };
  return { type: 'bestChance', chance };
}

/** Only when the seat's own score cannot be the reason. */
function sabotage(appraisal: Appraisal<Move>, seat: Seat): HintReason | null {
  if (appraisal.others.length === 0) return null;
  const hurt = mostHurt(appraisal, seat);
  const gained = appraisal.best.score - meanOutcome(appraisal.others).score;
  return hurt.by > NOTICEABLE && gained < FEW_POINTS ? { type: 'breakBid', seat: hurt.seat } : null;
}

function explainCard(view: View, seat: Seat, card: Face, { takesTrick, fails }: Forecast): HintReason {
  const round = new Round(view);
  const tricksLeft = round.turns.tricksFor(seat);
  const need = round.need(seat);
  const plainChance: HintReason = { type: 'bestChance', chance: 1 - fails[seat] };
  if (need === tricksLeft + 1 && mayUseQuartermaster(view)) {
    const playsEveryTrick = tricksLeft === round.turns.tricksLeft && card !== 'volley';
    return takesTrick > 0 && playsEveryTrick ? { type: 'needsQuartermaster' } : plainChance;
  }
  if (need < 0 || need > tricksLeft) return { type: 'limitLoss' };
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
  const isAsLikely = percentsApart(1 - better.fails[seat], 1 - made.fails[seat]) === 0;
  if (reason.type === 'likeliestBid' && isAsLikely) return { type: 'betterPayingBid' };
  const gap = made.takesTrick - better.takesTrick;
  const isAboutTrick = reason.type === 'takeTrick' || reason.type === 'duck' || reason.type === 'waitForBetter';
  if (isAboutTrick && Math.abs(gap) < ALIKE) return { type: 'betterLater' };
  return reason.type === 'shedDanger' && gap > FAR_APART ? { type: 'betterLost' } : reason;
}

export const adviser: Adviser<View, Move, Event, Reason> = {
  unit: 'points',
  worthMentioning: 3,
  explain: explainSkullKing,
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
