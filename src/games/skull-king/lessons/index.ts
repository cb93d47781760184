import { type Rng, shuffled } from '../../../rules/random';
import type { Card } from '../../../rules/skull-king/cards';
import { deckOf } from '../../../rules/skull-king/deck';
import { presets } from '../../../rules/skull-king/options';
import { anything, type Course, type Deal, type Exercise, linesOf } from '../../../tutorial/lesson';
import { drillText, quizText } from '../text';
import { EXPANSION, SCHMIDT } from './editions';
import { EXTRAS } from './extras';
import { FURTHER } from './further';
import { whichPlayable, whoWins } from './questions';
import { QUICK_START } from './quick-start';
import { deal, tutor } from './tutor';

const SEATS = 3;
const HAND = 5;

const line = linesOf(drillText);

function position(rng: Rng): Deal {
  // Each card once, so that the winner's name is no other answer's. Every preset has the house deck's cards.
  const deck = shuffled([...new Set(deckOf(presets.house, SEATS))], rng).filter((card) => card !== 'tigress');
  const hands: Card[][] = Array.from({ length: SEATS }, () => deck.splice(0, HAND));
  const leader = 1 + rng.below(SEATS - 1);
  // The deck's one Escape would seldom lead by chance.
  if (rng.below(6) === 0) hands[leader][0] = 'escape';
  return deal({ hands, leader }, [
    { quiz: line('playable'), question: whichPlayable },
    { task: line('play'), goal: anything },
    { quiz: line('winner'), question: whoWins },
    { tell: line('right'), praise: true },
  ]);
}

function drill(rng: Rng): Exercise {
  return {
    deals: {
      *[Symbol.iterator]() {
        for (;;) yield position(rng);
      },
    },
  };
}

export const course: Course = {
  tutor,
  lessons: [...QUICK_START, ...FURTHER, ...EXTRAS, ...EXPANSION, SCHMIDT],
  drill,
  drillTitle: () => drillText().title,
  shortGame: { options: { schedule: '1-5' }, note: () => quizText().shortGame },
};
