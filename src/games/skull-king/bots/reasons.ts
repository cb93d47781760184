import type { Seat } from '../../../rules/game';
import type { NameOf } from '../../../tables/presenter';
import { percent } from '../../../text/numbers';
import { skullKingAsides, skullKingHints, skullKingReview } from '../text';
import { cardName } from '../text/card-name';
import type { Aside, Threat } from './asides';

/** Why a move is good, as data for the text to put into words. Chances run from 0 to 1. */
export type HintReason =
  /** No other bid is made more often, to the nearest percent. Also for the Quartermaster, with the bid after the shift. */
  | { type: 'likeliestBid'; bid: number; chance: number }
  /** Another bid is made more often, but this one earns more on average. */
  | { type: 'bestPayingBid'; bid: number; chance: number }
  /** Another bid earns more on average, but this one gives the better chance of finishing first. */
  | { type: 'bidForTheWin'; bid: number; chance: number }
  /** Another bid is likelier and another earns more, but none is clearly better for finishing first. */
  | { type: 'closeBid'; bid: number; chance: number }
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
  /** Another move earns more on average, but this one gives the better chance of finishing first. */
  | { type: 'forTheWin' }
  /** No play can make the bid any more. */
  | { type: 'limitLoss' }
  /** The bid could still be made, but hardly ever is, whichever card is played. */
  | { type: 'longShot' }
  /** The bid is one more than the tricks left can bring, and the Quartermaster could still lower it. */
  | { type: 'needsQuartermaster' }
  /** Nothing simpler is true: it leaves this chance of making the bid. Also for the Plank and most powers. */
  | { type: 'bestChance'; chance: number }
  /** For the Gambler and all-or-nothing: whether this chance of making the bid is worth betting on. */
  | { type: 'worthTheRisk' | 'notWorthTheRisk'; chance: number };

/** With its asides, and with those that only a review gives, since they need a move that was made. */
export type Reason = { asides?: Aside[] } & (
  | HintReason
  /** The bid placed is made as often, but this one earns more on average. */
  | { type: 'betterPayingBid' }
  /** The card played was as likely to take the trick, so the gain lies in the rest of the round. */
  | { type: 'betterLater' }
  /** The card played was much likelier to take the trick, which is better lost. */
  | { type: 'betterLost' }
);

/** A reason and its asides, in at most `room` characters. The reason is cut short to let an aside in, but never left out. */
export function words(reason: Reason, nameOf: NameOf, inReview: boolean, room = Infinity): string {
  const asides = reason.asides ?? [];
  const full = sentenceOf(reason, nameOf, inReview);
  const details = asides.filter(({ type }) => type !== 'sureToWin');
  const whole = [full, ...details.map((aside) => waysToSay(aside, nameOf)[0])].join(' ');
  if (whole.length <= room) return whole;
  const brief =
    (reason.type === 'takeTrick' && details.length < asides.length && skullKingAsides().sureToWin) ||
    briefOf(reason) ||
    full;
  let said = brief;
  for (const aside of details) {
    const longer = waysToSay(aside, nameOf).map((way) => `${said} ${way}`);
    said = longer.find(({ length }) => length <= room) ?? said;
  }
  return said === brief ? full : said;
}

function sentenceOf(reason: Reason, nameOf: NameOf, inReview: boolean): string {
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

function briefOf(reason: Reason): string | null {
  const { brief } = skullKingAsides();
  switch (reason.type) {
    case 'likeliestBid':
    case 'bestPayingBid':
    case 'closeBid':
    case 'takeTrick':
    case 'bestChance':
      return brief[reason.type](percent(reason.chance));
    case 'takeBonus':
      return brief.takeBonus(reason.points);
    case 'duck':
    case 'shedDanger':
    case 'waitForBetter':
      return brief[reason.type];
    default:
      return null;
  }
}

/** The fullest first. */
function waysToSay(aside: Aside, nameOf: NameOf): string[] {
  const text = skullKingAsides();
  const threatName = (threat: Threat) =>
    threat === 'pirate' || threat === 'monster' || threat === 'mermaid' ? text.any[threat] : text.the(cardName(threat));
  switch (aside.type) {
    case 'onlyThreats':
      return [text.onlyThreats(aside.threats.map(threatName))];
    case 'mayTrump':
      return [text.mayTrump(nameOf(aside.seat))];
    case 'shouldWin':
    case 'shouldWinLater': {
      const names = aside.cards.map((card) => text.the(cardName(card)));
      return names.map((_, dropped) => text[aside.type](names.slice(0, names.length - dropped)));
    }
    default:
      return ['card' in aside ? text[aside.type](text.the(cardName(aside.card))) : text[aside.type]];
  }
}
