import { PIRATES } from '../../rules/skull-king/cards';
import type { Options } from '../../rules/skull-king/options';
import { cardText } from '../../text/cards';
import { skullKingOptionText } from '../../text/options';
import { skullKingReference } from '../../text/reference';
import { skullKingStory } from '../../text/skull-king-story';
import type { Chapter, Reference } from './chapter';

function tricks(): Chapter[] {
  const text = skullKingReference();
  return [
    {
      title: text.ranking,
      note: text.rankingNote,
      numbered: true,
      entries: [
        { cards: ['king'], text: text.king() },
        { cards: ['navigator', 'gambler'], text: text.pirates },
        { cards: ['mermaid'], text: text.mermaid() },
        { cards: ['B1', 'B12'], text: text.black },
        { cards: ['Y3', 'Y9'], text: text.leadSuit },
        { cards: ['G12', 'P12'], text: text.offSuit },
        { cards: ['escape'], text: text.escape },
      ],
    },
    {
      title: text.following,
      entries: [
        { cards: ['Y7'], text: text.sets },
        { cards: ['Y2', 'seer'], text: text.mustFollow },
        { cards: ['G12', 'B1'], text: text.cannotFollow },
        { cards: ['escape', 'Y7'], text: text.open },
        { cards: ['navigator', 'Y7'], text: text.noSuit },
        { cards: ['tigress'], text: `${cardText().specials.tigress}: ${skullKingStory().cards.tigress()}` },
      ],
    },
  ];
}

function scoring(options: Options): Chapter[] {
  const text = skullKingReference();
  const { zeroMade, zeroFailed, allOrNothing } = skullKingOptionText();
  const classic = options.scoring === 'classic';
  const top = options.topNumber;
  return [
    {
      title: text.score,
      unused: !classic,
      entries: [
        { text: text.exact },
        { text: text.missed },
        { text: `${zeroMade.label}: ${zeroMade.values[options.zeroMade]}` },
        { text: `${zeroFailed.label}: ${zeroFailed.values[options.zeroFailed]}` },
      ],
    },
    { title: text.evenStakes, unused: classic, entries: [{ text: text.evenExact }, { text: text.oneOff }] },
    { title: allOrNothing.label, unused: !options.allOrNothing, entries: [{ text: text.allIn }] },
    {
      title: text.bonuses,
      note: classic ? text.bonusNote : text.evenBonusNote,
      entries: [
        { cards: [`G${top}`, `B${top}`], text: text.top(top) },
        { cards: ['gambler', 'king'], text: text.kingBonus() },
        { cards: ['mermaid', 'smuggler'], text: text.pirateBonus },
        { cards: ['king', 'mermaid'], text: text.mermaidBonus() },
      ],
    },
  ];
}

function extras(options: Options): Chapter[] {
  const text = skullKingReference();
  const labels = skullKingOptionText();
  const { cards, powers } = skullKingStory();
  return [
    ...(['loot', 'kraken', 'whale'] as const).map((card) => ({
      title: labels[card].label,
      note: card === 'whale' && options.kraken === options.whale ? text.monsters : undefined,
      unused: !options[card],
      entries: [{ cards: [card], text: cards[card]() }],
    })),
    {
      title: labels.powers.label,
      note: text.powersNote,
      unused: !options.powers,
      entries: PIRATES.map((pirate) => ({
        cards: [pirate],
        text: `${cardText().specials[pirate]}: ${powers[pirate]}`,
      })),
    },
    {
      title: labels.ghost.label,
      unused: !options.ghost,
      entries: [
        { cards: [null], text: text.ghostPlays },
        { cards: ['tigress:escape'], text: text.ghostScores },
      ],
    },
  ];
}

export function skullKingRules(options: Options): Reference {
  return { aim: skullKingReference().aim, chapters: [...tricks(), ...extras(options), ...scoring(options)] };
}
