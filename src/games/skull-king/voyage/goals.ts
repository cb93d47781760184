import type { Event, RoundScore, View } from '../../../rules/skull-king/types';
import type { Goal } from '../../sea';
import { goalText } from '../text';

/** All of these are read from the player's own column of the score sheet. */
function onSheet(words: Goal['words'], isMet: (rounds: RoundScore[]) => boolean): Goal<View, Event> {
  return { words, isMet: ({ view, seat }) => isMet(view.sheet.map((round) => round[seat])) };
}

const made = (rounds: RoundScore[]): RoundScore[] => rounds.filter(({ bid, won }) => bid === won);

export const makeBids = (count: number) =>
  onSheet(
    () => goalText().makeBids(count),
    (rounds) => made(rounds).length >= count,
  );

export const makeZero = onSheet(
  () => goalText().makeZero,
  (rounds) => made(rounds).some(({ bid }) => bid === 0),
);

export const makeBidOf = (tricks: number) =>
  onSheet(
    () => goalText().makeBidOf(tricks),
    (rounds) => made(rounds).some(({ bid }) => bid >= tricks),
  );

export const stayClose = onSheet(
  () => goalText().stayClose,
  (rounds) => rounds.every(({ bid, won }) => Math.abs(bid - won) <= 1),
);

export const earnBonuses = (points: number) =>
  onSheet(
    () => goalText().earnBonuses(points),
    (rounds) => rounds.reduce((sum, { forBonuses }) => sum + forBonuses, 0) >= points,
  );

export const shareLoot = onSheet(
  () => goalText().shareLoot,
  (rounds) => rounds.some(({ forLoot }) => forLoot > 0),
);

export const winAllOrNothing = (count: number) =>
  onSheet(
    () => goalText().winAllOrNothing(count),
    (rounds) => made(rounds).filter(({ allOrNothing }) => allOrNothing).length >= count,
  );

export const usePower: Goal<View, Event> = {
  words: () => goalText().usePower,
  isMet({ seat, events }) {
    let hasUsed = false;
    return events.some((event) => {
      if (event.type === 'dealt') hasUsed = false;
      if (event.type === 'powerGained' && event.seat === seat) hasUsed = true;
      return event.type === 'scored' && hasUsed && made([event.scores[seat]]).length > 0;
    });
  },
};
