import type { Seat } from '../game';
import { take, takeAny, without } from '../lists';
import { pick, type Rng, shuffled } from '../random';
import { type Card, cardOf, kindOf, type Suit } from './cards';
import { deckOf } from './deck';
import { follows, leadSuit } from './follow';
import { isGhost } from './ghost';
import { forcedPlay, forcedSeat, playsOf } from './state';
import type { View } from './types';

export interface HiddenCards {
  hands: Card[][];
  undealt: Card[];
  discarded: Card[];
  forcedCard: Card | null;
}

function playedBy(view: View, seat: Seat): Card[] {
  return playsOf(view)
    .filter((played) => played.seat === seat)
    .map(({ card }) => cardOf(card));
}

/** What is left now of the hand in a seat's older view. */
function stillHeld(own: View, now: View, seat: Seat): Card[] {
  return own === now ? own.hand : without(own.hand, playedBy(now, seat).slice(playedBy(own, seat).length));
}

function discardCount({ smuggler, power }: View): number {
  return smuggler && power?.pirate !== 'smuggler' ? smuggler.count : 0;
}

/** Places every card that is not face up. `own` has, by seat, its latest view of this round if there is one. */
export function placeHiddenCards(now: View, own: readonly (View | undefined)[], rng: Rng): HiddenCards {
  const faceUp = playsOf(now).map(({ card }) => cardOf(card));
  const pool = without(deckOf(now.options, now.seats), faceUp);
  // A card goes to the first view that claims it, so views that contradict each other cannot double one.
  const claim = (cards: readonly Card[] | null | undefined): Card[] => (cards ?? []).filter((card) => take(pool, card));
  const hidden: HiddenCards = {
    hands: own.map((view, seat) => claim(view && stillHeld(view, now, seat))),
    discarded: claim(now.smuggler && own[now.smuggler.seat]?.discarded),
    undealt: shuffled(claim(now.seer === null ? null : own[now.seer]?.seen), rng),
    forcedCard: null,
  };
  if (now.smuggler) followSmuggler(hidden, pool, now, now.smuggler, rng);

  const { hands, discarded, undealt } = hidden;
  for (const [seat, hand] of hands.entries()) pool.push(...hand.splice(now.handSizes[seat]));
  pool.push(...discarded.splice(discardCount(now)), ...undealt.splice(now.undealtCount));

  const gaps = gapsIn(hands, now);
  fillGaps(gaps, pool, rng);
  for (const { seat, cards } of gaps) hands[seat].push(...cards);
  while (discarded.length < discardCount(now)) discarded.push(takeAny(pool, rng));
  while (pool.length > 0) undealt.push(takeAny(pool, rng));
  hidden.forcedCard = placeForcedCard(hidden, now, own, rng);
  return hidden;
}

/** The card that its holder was shown. One that no survivor has seen is drawn anew. */
function placeForcedCard(hidden: HiddenCards, now: View, own: readonly (View | undefined)[], rng: Rng): Card | null {
  const seat = forcedSeat(now);
  if (seat === null) return null;
  const [hand, shown] = [hidden.hands[seat], own[seat]?.forcedCard];
  // A discard that had to be guessed may have been the one card that the Smuggler could not put away.
  if (shown && !hand.includes(shown) && take(hidden.discarded, shown)) {
    hidden.discarded.push(takeAny(hand, rng));
    hand.push(shown);
  }
  return shown && hand.includes(shown) ? shown : pick(hand, rng);
}

/** Moves the cards that the Smuggler took or put away after the views that showed them. */
function followSmuggler(
  { hands, discarded, undealt }: HiddenCards,
  pool: Card[],
  now: View,
  { seat, after }: NonNullable<View['smuggler']>,
  rng: Rng,
): void {
  const hand = hands[seat];
  const barred = voidsOf(now, after)[seat];
  const discardRoom = (): number => discardCount(now) - discarded.length;
  for (const card of hand.filter((held) => !fits(held, barred))) {
    if (discardRoom() > 0 && take(hand, card)) discarded.push(card);
  }
  while (hand.length > now.handSizes[seat]) discarded.push(takeAny(hand, rng));

  while (undealt.length > now.undealtCount) {
    const handRoom = now.handSizes[seat] - hand.length;
    if (handRoom + discardRoom() > 0) {
      const card = takeAny(undealt, rng);
      const kept = discardRoom() <= 0 || (fits(card, barred) && rng.below(handRoom + discardRoom()) < handRoom);
      (kept ? hand : discarded).push(card);
    } else {
      // All the Smuggler's cards are known, so the one taken is a twin of one of them, such as an Escape.
      const known = [...hand, ...discarded, ...playedBy(now, seat)];
      const twin = undealt.findIndex((card) => known.includes(card));
      pool.push(...undealt.splice(twin, 1));
    }
  }
}

function gapsIn(hands: readonly Card[][], now: View): Gap[] {
  const voids = voidsOf(now);
  const gaps = hands.map(
    (hand, seat): Gap => ({ seat, size: now.handSizes[seat] - hand.length, barred: voids[seat], cards: [] }),
  );
  if (now.smuggler) {
    // Smuggled cards may be of a suit that the hand had run out of before.
    const { seat, count, after } = now.smuggler;
    const size = Math.min(gaps[seat].size, count);
    gaps[seat].size -= size;
    gaps.push({ seat, size, barred: voidsOf(now, after)[seat], cards: [] });
  }
  return gaps;
}

/** By seat, the suits that it did not follow from trick `from` on. The ghost never has to, nor does a forced card. */
export function voidsOf(view: View, from = 0): Suit[][] {
  const voids = view.handSizes.map((): Suit[] => []);
  for (let index = from; index <= view.tricks.length; index++) {
    const trick = view.tricks[index]?.cards ?? view.trick;
    const lead = leadSuit(trick, view.options);
    if (lead === 'open' || lead === 'none') continue;
    const forced = forcedPlay(view, index);
    for (const played of trick) {
      const { seat, card } = played;
      const isFree = played === forced || isGhost(view.options, seat);
      const strayed = kindOf(card) === 'number' && !follows(card, lead) && !isFree;
      if (strayed && !voids[seat].includes(lead)) voids[seat].push(lead);
    }
  }
  return voids;
}

/** Room in a seat's hand for cards of any suit but the barred ones. */
export interface Gap {
  seat: Seat;
  size: number;
  barred: readonly Suit[];
  cards: Card[];
}

export function fits(card: Card, barred: readonly Suit[]): boolean {
  return !barred.some((suit) => follows(card, suit));
}

/** Moves random cards from the pool into the gaps. A bar is broken only if no deal can keep them all. */
export function fillGaps(gaps: Gap[], pool: Card[], rng: Rng): void {
  function draw({ barred }: Gap): Card | null {
    const passed: Card[] = [];
    let found: Card | null = null;
    while (!found && pool.length > 0) {
      const card = takeAny(pool, rng);
      if (fits(card, barred)) found = card;
      else passed.push(card);
    }
    pool.push(...passed);
    return found;
  }

  /** When the pool has nothing that fits, takes a card from a gap that can find itself another. */
  function obtain(gap: Gap, asked: Gap[]): Card | null {
    const drawn = draw(gap);
    if (drawn) return drawn;
    asked.push(gap);
    for (const other of gaps) {
      const index = asked.includes(other) ? -1 : other.cards.findIndex((card) => fits(card, gap.barred));
      const substitute = index >= 0 && obtain(other, asked);
      if (substitute) return other.cards.splice(index, 1, substitute)[0];
    }
    return null;
  }

  for (const gap of gaps.toSorted((a, b) => b.barred.length - a.barred.length)) {
    while (gap.cards.length < gap.size) gap.cards.push(obtain(gap, []) ?? takeAny(pool, rng));
  }
}
