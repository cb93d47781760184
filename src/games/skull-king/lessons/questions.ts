import { SUITS } from '../../../rules/skull-king/cards';
import { leadSuit, playable, suitToFollow } from '../../../rules/skull-king/follow';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { View } from '../../../rules/skull-king/types';
import type { Question } from '../../../tutorial/lesson';
import { monsterCount } from '../table/explain';
import { tellTrick } from '../table/reasons';
import { cardText, quizText, skullKingTable } from '../text';
import { cardName } from '../text/card-name';

export const whichLeadSuit: Question<View> = {
  prompt: (_view, answer) => ({
    kind: 'choices',
    choices: [
      ...SUITS.slice(0, 3).map((suit) => ({ label: cardText().suits[suit], move: answer([suit]) })),
      { label: skullKingTable().noSuit, move: answer(['none']) },
    ],
  }),
  objection({ trick, options }, [value]) {
    const lead = leadSuit(trick, options);
    if (value === lead) return null;
    return () => (lead === 'none' ? quizText().noSuit : quizText().firstNumber);
  },
};

export const whichPlayable: Question<View> = {
  prompt: ({ hand }, answer) => ({
    kind: 'pick',
    count: hand.length,
    orFewer: true,
    confirm: quizText().check,
    move: answer,
  }),
  objection({ hand, trick, options }, picked) {
    const allowed = playable({ hand, trick, options });
    const barred = hand.find((card) => picked.includes(card) && !allowed.includes(card));
    const missed = allowed.find((card) => !picked.includes(card));
    const [lead, due] = [leadSuit(trick, options), suitToFollow(hand, trick, options)];
    if (barred && due) return () => quizText().barred(cardName(barred), cardText().suits[due]);
    if (!missed) return null;
    return () => {
      const { alsoFree, alsoVoid, alsoFollows } = quizText();
      if (lead === 'open' || lead === 'none') return alsoFree(cardName(missed));
      return (due ? alsoFollows : alsoVoid)(cardName(missed), cardText().suits[lead]);
    };
  },
};

export const whoWins: Question<View> = {
  prompt: ({ trick, options }, answer) => ({
    kind: 'choices',
    choices: [
      ...trick.map(({ seat, card }) => ({ label: cardName(card), move: answer([String(seat)]) })),
      ...(monsterCount(options) > 0 ? [{ label: quizText().nobody, move: answer([]) }] : []),
    ],
  }),
  objection({ trick, options, handSizes }, [seat]) {
    const outcome = judgeTrick(trick, options, handSizes.length);
    if (seat === outcome.winner?.toString()) return null;
    return (nameOf) => quizText().no(tellTrick({ cards: trick, outcome }, options, nameOf));
  },
};
