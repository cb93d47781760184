// How the captains play Skull King. Each style is a liking in points, which settles the closer choices.
import type { Bots, Style } from '../../../bots/contract';
import type { Seat } from '../../../rules/game';
import { bonusesOf, bonusPoints } from '../../../rules/skull-king/bonuses';
import { type Card, type Face, kindOf, numberOf, suitOf } from '../../../rules/skull-king/cards';
import { judgeTrick, outcomeSoFar } from '../../../rules/skull-king/trick';
import type { Move, Outcome, View } from '../../../rules/skull-king/types';

const LEANINGS = {
  bidPerTrick: 13,
  zero: 12,
  zeroPerCard: 6,
  spite: 14,
  haste: 6,
  thrift: 9,
  bonusShare: 0.8,
  ambush: 7,
};
const HIGH_BLACK = 10;

const onBids =
  (lean: (view: View, tricks: number) => number): Style<View, Move> =>
  (view, move) =>
    move.type === 'bid' ? lean(view, move.tricks) : 0;

const onCards =
  (lean: (view: View, card: Face, seat: Seat) => number): Style<View, Move> =>
  (view, move) =>
    move.type === 'play' ? lean(view, move.card, view.seat as Seat) : 0;

const isCharacter = (card: Card | Face): boolean => ['king', 'mate', 'pirate', 'mermaid'].includes(kindOf(card));

/** Whether a card takes most tricks that it is played to. */
export function isStrong(card: Card | Face): boolean {
  return isCharacter(card) || (suitOf(card) === 'black' && numberOf(card) >= HIGH_BLACK);
}

/** How many more tricks a seat wants. */
export function needOf({ bids, won }: View, seat: Seat): number {
  return (bids[seat] ?? 0) - won[seat];
}

/** Who would take the trick, if it ended with this card of the viewer's. */
export function outcomeWith({ trick, seat, options, handSizes }: View, card: Face): Outcome {
  return judgeTrick([...trick, { seat: seat as Seat, card }], options, handSizes.length);
}

/** The best placed of the others, if that is one seat alone. */
function chiefRival({ totals, seat }: View): Seat | null {
  const others = totals.map((total, each) => (each === seat ? -Infinity : total));
  const best = Math.max(...others);
  return others.indexOf(best) === others.lastIndexOf(best) ? others.indexOf(best) : null;
}

/** Whether the card takes a trick that the chief rival wants, or leaves them one that they do not. */
export function spoils(view: View, card: Face): boolean {
  const rival = chiefRival(view);
  if (rival === null || outcomeSoFar(view)?.winner !== rival || needOf(view, rival) < 0) return false;
  return (outcomeWith(view, card).winner === rival) === (needOf(view, rival) === 0);
}

/** A strong card, while there are tricks to win and more than this one to win them in. */
const strikesEarly = (view: View, card: Face, seat: Seat): number =>
  Number(isStrong(card) && needOf(view, seat) > 0 && view.hand.length > needOf(view, seat));

function hunt(view: View, card: Face, seat: Seat): number {
  if (needOf(view, seat) <= 0) return 0;
  const prize = bonusPoints(bonusesOf(outcomeWith(view, card), seat));
  const liesInWait = isCharacter(card) && view.hand.length > needOf(view, seat);
  return prize > 0 ? LEANINGS.bonusShare * prize : liesInWait ? -LEANINGS.ambush : 0;
}

export const styles: Bots<View, Move>['styles'] = {
  boaster: onBids((_, tricks) => LEANINGS.bidPerTrick * tricks),
  wary: onBids((_, tricks) => -LEANINGS.bidPerTrick * Math.max(0, tricks - 1)),
  shy: onBids(({ dealt }, tricks) => (tricks === 0 ? LEANINGS.zero + LEANINGS.zeroPerCard * dealt : 0)),
  spoiler: onCards((view, card) => LEANINGS.spite * Number(spoils(view, card))),
  hasty: onCards((...play) => LEANINGS.haste * strikesEarly(...play)),
  hoarder: onCards((...play) => -LEANINGS.thrift * strikesEarly(...play)),
  hunter: onCards(hunt),
};
