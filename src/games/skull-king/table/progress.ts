import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { type Card, type Pirate, SHIFTS } from '../../../rules/skull-king/cards';
import { scheduledRounds } from '../../../rules/skull-king/deck';
import type { View } from '../../../rules/skull-king/types';

/** A position that was set up has won tricks but no history of them. */
export function tricksDone({ tricks, won }: View): number {
  return Math.max(tricks.length, sum(won));
}

export function isLastTrick(view: View): boolean {
  return tricksDone(view) + 1 >= view.dealt;
}

export function isTieBreak({ round, options }: View): boolean {
  return round > scheduledRounds(options);
}

/** Whether a seat is using this power, or is about to. */
function hasPower({ power, nextPowers }: View, seat: Seat, pirate: Pirate): boolean {
  return power?.seat === seat && (power.pirate === pirate || nextPowers.includes(pirate));
}

function isSpent({ tricks }: View, card: Card): boolean {
  return tricks.some(({ cards }) => cards.some((played) => played.card === card));
}

/** Whether, for all that the viewer knows, a seat may yet win a trick with this card. The deck has one of it. */
function mayWinWith(view: View, seat: Seat, card: Card): boolean {
  const { hand, trick } = view;
  const onTable = trick.find((played) => played.card === card);
  if (onTable) return onTable.seat === seat;
  if (isSpent(view, card)) return false;
  if (hand.includes(card)) return seat === view.seat;
  if (seat !== view.seat) return view.handSizes[seat] > 0;
  // The viewer's Smuggler may still find it among the undealt cards.
  const hasSmuggler = hand.includes('smuggler') || trick.some((one) => one.seat === seat && one.card === 'smuggler');
  return (hasPower(view, seat, 'smuggler') || hasSmuggler) && view.undealtCount > 0;
}

/** Whether a seat may yet move its bid, by winning with the Quartermaster or taking it with the First Mate. */
function mayShiftBid(view: View, seat: Seat): boolean {
  if (!view.options.powers) return false;
  if (hasPower(view, seat, 'quartermaster') || mayWinWith(view, seat, 'quartermaster')) return true;
  return view.options.expansion && !isSpent(view, 'quartermaster') && mayWinWith(view, seat, 'mate');
}

/** The tricks that a seat has yet to take part in, with the one on the table. A Volley costs it the last. */
function tricksLeft(view: View, seat: Seat): number {
  const own = view.trick.filter((played) => played.seat === seat);
  const owed = Number(own.length === 1 && own[0].card === 'volley' && view.handSizes[seat] > 0);
  return Math.min(view.dealt - tricksDone(view), view.handSizes[seat] + Math.min(own.length, 1) - owed);
}

/** The least by which a seat can still miss its bid. */
export function leastMiss(view: View, seat: Seat, bid: number): number {
  const leeway = mayShiftBid(view, seat) ? Math.max(...SHIFTS) : 0;
  // It takes a trick to gain the power, so it mends a trick too many only if that very one gave it.
  const shiftsNow = hasPower(view, seat, 'quartermaster');
  const won = view.won[seat];
  return Math.max(0, won - bid - (shiftsNow ? leeway : 0), bid - leeway - won - tricksLeft(view, seat));
}

export function canMakeBid(view: View, seat: Seat): boolean {
  const bid = view.bids[seat] ?? null;
  return bid !== null && leastMiss(view, seat, bid) === 0;
}

/** Whether a seat's Volley has left it no card for the trick that is being played. */
export function sitsOut(view: View, seat: Seat): boolean {
  const isUnderWay = view.phase !== 'scored' && view.phase !== 'over' && tricksDone(view) < view.dealt;
  return isUnderWay && tricksLeft(view, seat) === 0;
}

/** How many more tricks were bid than the players can share. A trick that a monster or the ghost took is nobody's. */
export function overbid(view: View): number {
  const { bids, won, seats, dealt } = view;
  return sum(bids.map((bid) => bid ?? 0)) - sum(won.slice(0, seats)) - (dealt - tricksDone(view));
}
