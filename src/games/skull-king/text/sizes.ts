/** Rounds that are all of one size need it named only once. */
export const sizes = (cards: readonly number[]): string =>
  new Set(cards).size === 1 ? `${cards[0]}` : cards.join(', ');
