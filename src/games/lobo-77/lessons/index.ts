import type { CommonPreset } from '../../../rules/game';
import { type Card, DECK, ELEVENS, HAND_SIZE, isElevens, LIMIT } from '../../../rules/lobo-77/cards';
import { judgeCard } from '../../../rules/lobo-77/judge';
import { type Options, presets } from '../../../rules/lobo-77/options';
import { type Rng, shuffled } from '../../../rules/random';
import { type Course, type Deal, type Exercise, linesOf } from '../../../tutorial/lesson';
import { drillText, loboCoach } from '../text';
import { LESSONS } from './lessons';
import { deal, isSafe, tutor } from './tutor';

const LOWEST_TOTAL = ELEVENS[0];

const line = linesOf(drillText);

/** One or two cards are safe, and at least one is a trap at a multiple of 11. */
function position(rng: Rng, options: Options): Deal {
  for (;;) {
    const total = LOWEST_TOTAL + rng.below(LIMIT - LOWEST_TOTAL);
    const deck = shuffled(DECK, rng);
    const judged = (card: Card) => judgeCard(total, card, undefined, options);
    const safe = deck.filter((card) => !judged(card).loss).slice(0, 1 + rng.below(2));
    const unsafe = deck.filter((card) => judged(card).loss).slice(0, HAND_SIZE - safe.length);
    const hand = [...safe, ...unsafe];
    if (hand.length < HAND_SIZE || !unsafe.some((card) => isElevens(judged(card).total))) continue;
    return deal({ hand, total }, [
      { task: line('which'), goal: isSafe },
      { tell: line('right'), praise: true },
    ]);
  }
}

function drill(rng: Rng, preset: CommonPreset): Exercise {
  return {
    needs: { calls: false, lostSlot: 'never' },
    deals: {
      *[Symbol.iterator]() {
        for (;;) yield position(rng, presets[preset]);
      },
    },
  };
}

export const course: Course = {
  tutor,
  lessons: LESSONS,
  drill,
  drillTitle: () => drillText().title,
  shortGame: { options: { ending: 'firstOut' }, note: () => loboCoach().shortGame },
};
