import { MIN_SEATS } from '../../rules/game';
import { BASE_PIRATES } from '../../rules/skull-king/cards';
import { conflicts, type Options } from '../../rules/skull-king/options';
import { SCHEDULES } from '../../rules/skull-king/schedules';
import { type Chapter, only, type Paragraph, type Reference } from '../../tutorial/reference';
import { dealLimits, dealsOf } from './rule-book';
import { cardText, optionText, skullKingReference, skullKingStory } from './text';

function rounds(options: Options, seats?: number): Chapter {
  const text = skullKingReference();
  const deals = seats
    ? [text.deals(dealsOf(options, seats))]
    : [text.deals(SCHEDULES[options.schedule]), ...dealLimits(options)];
  return {
    title: text.game,
    entries: [
      { text: deals.join(' ') },
      { text: text.bids },
      { text: text.opener[options.ghost ? 'ghost' : options.firstLead] },
      { text: text.winner[options.tie] },
    ],
  };
}

function tricks({ loot, kraken, whale }: Options): Chapter[] {
  const text = skullKingReference();
  const overrides = [...(kraken ? [text.unlessKraken] : []), ...(whale ? [text.unlessWhale] : [])];
  return [
    {
      title: text.ranking,
      note: [text.rankingNote, ...overrides].join(' '),
      numbered: true,
      entries: [
        { cards: ['king'], text: text.king },
        { cards: ['navigator', 'gambler'], text: text.pirates },
        { cards: ['mermaid'], text: text.mermaid },
        { cards: ['B1', 'B12'], text: text.black },
        { cards: ['Y3', 'Y9'], text: text.leadSuit },
        { cards: ['G12', 'P12'], text: text.offSuit },
        loot ? { cards: ['escape', 'loot'], text: text.escapeOrLoot } : { cards: ['escape'], text: text.escape },
      ],
    },
    {
      title: text.following,
      entries: [
        { cards: ['Y7'], text: text.sets },
        { cards: ['Y2', 'seer'], text: text.mustFollow },
        { cards: ['G12', 'B1'], text: text.cannotFollow },
        { cards: ['escape', 'Y7'], text: loot ? text.openWithLoot : text.open },
        { cards: ['navigator', 'Y7'], text: text.noSuit },
        { cards: ['tigress'], text: `${cardText().specials.tigress}: ${skullKingStory().cards.tigress}` },
      ],
    },
  ];
}

function scoring(options: Options): Chapter[] {
  const text = skullKingReference();
  const { zeroMade, zeroFailed, allOrNothing } = optionText();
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
        { cards: ['gambler', 'king'], text: text.kingBonus },
        { cards: ['mermaid', 'smuggler'], text: text.pirateBonus },
        { cards: ['king', 'mermaid'], text: text.mermaidBonus },
        ...only(options.whale, { cards: ['whale'], text: text.whaleBonus(top) }),
      ],
    },
  ];
}

function extras(options: Options): Chapter[] {
  const text = skullKingReference();
  const labels = optionText();
  const { cards, powers } = skullKingStory();
  const finePrint: Record<'loot' | 'kraken' | 'whale', Paragraph[]> = {
    loot: [{ text: text.noAlliance }, ...only(options.kraken || options.whale, { text: text.noAllianceUnderMonster })],
    kraken: [{ text: text.krakenLead[options.krakenLead] }],
    whale: [{ text: text.whaleNoNumber }],
  };
  const clashes = (changes: Partial<Options>): number => conflicts({ ...options, ...changes }, MIN_SEATS).length;
  const extraCards = (['loot', 'kraken', 'whale'] as const).filter(
    (card) => clashes({ [card]: true }) === clashes({ [card]: false }),
  );
  return [
    ...extraCards.map((card) => ({
      title: labels[card].label,
      note: card === 'whale' && options.kraken === options.whale ? text.monsters : undefined,
      unused: !options[card],
      entries: [{ cards: [card], text: cards[card] }, ...finePrint[card]],
    })),
    {
      title: labels.powers.label,
      note: text.powersNote,
      unused: !options.powers,
      entries: BASE_PIRATES.map((pirate) => ({
        cards: [pirate],
        text: `${cardText().specials[pirate]}: ${powers[pirate]}${pirate === 'gambler' ? ` ${text.stake}` : ''}`,
      })),
    },
    {
      title: labels.ghost.label,
      unused: !options.ghost,
      entries: [
        { cards: [null], text: text.ghostPlays },
        { cards: ['tigress:escape'], text: text.ghostScores },
        ...only(options.powers, { cards: ['navigator'], text: text.ghostPowers }),
      ],
    },
  ];
}

export function describe(options: Options, seats?: number): Reference {
  const chapters = [rounds(options, seats), ...tricks(options), ...extras(options), ...scoring(options)];
  return { aim: skullKingReference().aim, chapters };
}
