import type { Rng } from '../../rules/random';
import { shuffled } from '../../rules/random';
import { type Card, suitOf } from '../../rules/skull-king/cards';
import { deckOf } from '../../rules/skull-king/deck';
import { presets } from '../../rules/skull-king/options';
import { drillText } from '../../text/tutorial/quizzes';
import { anything, type Deal, type Exercise, linesOf } from '../lesson';
import { whichPlayable, whoWins } from './questions';
import { deal } from './tutor';

const SEATS = 3;
const HAND = 5;

const line = linesOf(() => drillText()['skull-king']);

function position(rng: Rng): Deal {
  // Each card once, so that no two answers have the same name. Every preset has the house deck's cards.
  const deck = shuffled([...new Set(deckOf(presets.house))], rng).filter((card) => card !== 'tigress');
  const hands: Card[][] = Array.from({ length: SEATS }, () => deck.splice(0, HAND));
  const leader = 1 + rng.below(SEATS - 1);
  // A special card leads in one deal of four, which is more often than chance would have it.
  const special = deck.find((card) => !suitOf(card));
  if (special && rng.below(4) === 0)
    hands[leader][0] = rng.below(2) === 0 && !hands[leader].includes('escape') ? 'escape' : special;
  return deal({ hands, leader }, [
    { quiz: line('playable'), question: whichPlayable },
    { task: line('play'), goal: anything },
    { quiz: line('winner'), question: whoWins },
    { tell: line('right'), praise: true },
  ]);
}

export function drill(rng: Rng): Exercise {
  return {
    title: line('title'),
    deals: {
      *[Symbol.iterator]() {
        for (;;) yield position(rng);
      },
    },
  };
}
