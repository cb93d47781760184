import type { Options } from '../../rules/lobo-77/options';
import { loboStory } from '../../text/lobo-story';
import { loboReference } from '../../text/reference';
import type { Entry, Reference } from './chapter';

const only = (applies: boolean, entry: Entry): Entry[] => (applies ? [entry] : []);

export function loboRules({ calls, lostSlot, standingCosts }: Options): Reference {
  const text = loboReference();
  const { cards } = loboStory();
  return {
    aim: text.aim,
    chapters: [
      {
        title: text.turn,
        numbered: true,
        entries: [
          { text: text.play },
          ...only(calls, { text: text.call }),
          { text: lostSlot === 'never' ? text.drawn : text.draw },
        ],
      },
      {
        title: text.losing,
        note: text.losingNote,
        entries: [
          { cards: ['7'], text: text.elevens },
          { cards: ['76'], text: text.bust },
          ...only(standingCosts, { cards: ['0', 'x2', 'reverse'], text: text.standing }),
          ...only(calls, { text: text.wrongCall }),
        ],
      },
      {
        title: text.cards,
        entries: [
          { cards: ['5', '33'], text: text.numbers },
          { cards: ['0'], text: cards.zero },
          { cards: ['-10'], text: cards.minus },
          { cards: ['x2'], text: cards.double },
          { cards: ['reverse'], text: cards.reverse },
        ],
      },
      { title: text.lives, entries: [{ text: text.swimming }] },
    ],
  };
}
