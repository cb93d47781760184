import type { Seat } from '../game';
import { takeAny } from '../lists';
import type { Rng } from '../random';
import { type Card, type Suit, suitOf } from './cards';
import { isGhost } from './ghost';
import { leadSuit } from './trick';
import type { View } from './types';

/** By seat, the suits that it did not follow from trick `from` on. The ghost never has to. */
export function voidsOf(view: View, from = 0): Suit[][] {
  const voids = view.handSizes.map((): Suit[] => []);
  for (let index = from; index <= view.tricks.length; index++) {
    const trick = view.tricks[index]?.cards ?? view.trick;
    const lead = leadSuit(trick);
    if (lead === 'open' || lead === 'none') continue;
    for (const { seat, card } of trick) {
      const strayed = (suitOf(card) ?? lead) !== lead && !isGhost(view.options, seat);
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
  const suit = suitOf(card);
  return suit === null || !barred.includes(suit);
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
