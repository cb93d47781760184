import { copies, sorterBy } from '../lists';
import { amountOf, CARDS, type Card } from './cards';

const COPIES: Partial<Record<Card, number>> = { '-10': 4, '0': 4, '10': 8, x2: 4, reverse: 5 };

/** All 56 cards, sorted. */
export const DECK: readonly Card[] = CARDS.flatMap((card) =>
  copies(card, COPIES[card] ?? (amountOf(card) < 10 ? 3 : 1)),
);

export const sortCards = sorterBy(CARDS);
