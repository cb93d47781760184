import { MIN_SEATS } from '../../rules/game';
import { bonusValues } from '../../rules/skull-king/bonuses';
import { BASE_PIRATES, PIRATES, type Pirate } from '../../rules/skull-king/cards';
import { conflicts, type Options } from '../../rules/skull-king/options';
import { SCHEDULES } from '../../rules/skull-king/schedules';
import { kitText } from '../../text/first-screen';
import { type Chapter, only, type Paragraph, type Reference } from '../../tutorial/reference';
import { expansionChapter } from './reference-expansion';
import { dealLimits, dealsOf } from './rule-book';
import { monsterCount } from './table/explain';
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

function suitOpeners({ loot, expansion, suitSetBy }: Options): Paragraph[] {
  const text = skullKingReference();
  if (suitSetBy === 'firstNumber') return [{ cards: ['navigator', 'Y7'], text: text.alwaysSets }];
  return [
    { cards: ['escape', 'Y7'], text: loot ? text.openWithLoot : text.open },
    ...only(expansion, { cards: ['stingray', 'Y7'], text: text.expansion.open }),
    { cards: ['navigator', 'Y7'], text: text.noSuit },
  ];
}

function tricks(options: Options): Chapter[] {
  const { loot, kraken, whale, expansion } = options;
  const text = skullKingReference();
  const overrides = [
    kraken && text.unlessKraken,
    whale && text.unlessWhale,
    expansion && text.expansion.unlessStingray,
  ].filter(Boolean);
  const escapes = expansion ? text.expansion.escapes(loot) : loot ? text.escapeOrLoot : text.escape;
  return [
    {
      title: text.ranking,
      note: [text.rankingNote, ...overrides].join(' '),
      numbered: true,
      entries: [
        { cards: ['king'], text: text.king },
        ...only(expansion, { cards: ['mate'], text: text.expansion.mateRank }),
        { cards: ['navigator', 'gambler'], text: text.pirates },
        { cards: ['mermaid'], text: text.mermaid },
        { cards: ['B1', 'B12'], text: text.black },
        { cards: ['Y3', 'Y9'], text: text.leadSuit },
        { cards: ['G12', 'P12'], text: text.offSuit },
        { cards: loot ? ['escape', 'loot'] : ['escape'], text: escapes },
        ...only(expansion, { cards: ['locker', 'volley'], text: text.expansion.neverWin }),
      ],
    },
    {
      title: text.following,
      entries: [
        { cards: ['Y7'], text: text.sets },
        { cards: ['Y2', 'seer'], text: text.mustFollow },
        { cards: ['G12', 'B1'], text: text.cannotFollow },
        ...suitOpeners(options),
        { cards: ['tigress'], text: kitText().labelled(cardText().specials.tigress, skullKingStory().cards.tigress) },
      ],
    },
  ];
}

function bonuses(options: Options): Paragraph[] {
  const text = skullKingReference();
  const { topNumber: top, expansion } = options;
  const pays = bonusValues(options);
  const numbersPay = pays.topNumber > 0 || expansion;
  return [
    ...only(pays.topNumber > 0, { cards: [`G${top}`, `B${top}`], text: text.top(top, pays.topNumber, pays.blackTop) }),
    { cards: ['gambler', 'king'], text: text.kingBonus(pays.pirate) },
    ...only(pays.fleeingTigress > 0, {
      cards: ['tigress:escape', 'king'],
      text: text.tigressBonus(pays.fleeingTigress),
    }),
    ...only(pays.mermaid > 0, { cards: ['mermaid', 'smuggler'], text: text.pirateBonus(pays.mermaid) }),
    { cards: ['king', 'mermaid'], text: text.mermaidBonus(pays.king) },
    ...only(expansion, { cards: ['mate', 'king'], text: text.expansion.mateBonus(pays.mate) }),
    ...only(expansion, { cards: ['G7x', 'G8x'], text: text.expansion.fivesBonus(pays.secondSeven, pays.secondEight) }),
    ...only(expansion && options.scoring !== 'classic', { text: text.expansion.exactOnly }),
    ...only(expansion, { cards: ['stingray'], text: text.expansion.stingrayBonus }),
    ...only(options.whale, { cards: ['whale'], text: numbersPay ? text.whaleBonus : text.noWhaleBonus }),
  ];
}

function scoring(options: Options): Chapter[] {
  const text = skullKingReference();
  const { zeroMade, zeroFailed, allOrNothing } = optionText();
  const classic = options.scoring === 'classic';
  return [
    {
      title: text.score,
      unused: !classic,
      entries: [
        { text: text.exact },
        { text: text.missed },
        { text: kitText().labelled(zeroMade.label, zeroMade.values[options.zeroMade]) },
        { text: kitText().labelled(zeroFailed.label, zeroFailed.values[options.zeroFailed]) },
      ],
    },
    { title: text.evenStakes, unused: classic, entries: [{ text: text.evenExact }, { text: text.oneOff }] },
    { title: allOrNothing.label, unused: !options.allOrNothing, entries: [{ text: text.allIn }] },
    {
      title: text.bonuses,
      note: classic ? text.bonusNote : text.evenBonusNote,
      entries: bonuses(options),
    },
  ];
}

function extras(options: Options): Chapter[] {
  const text = skullKingReference();
  const labels = optionText();
  const { cards, powers } = skullKingStory();
  const finePrint: Record<'loot' | 'kraken' | 'whale', Paragraph[]> = {
    loot: [{ text: text.noAlliance }, ...only(monsterCount(options) > 0, { text: text.noAllianceUnderMonster })],
    kraken: [{ text: text.krakenLead[options.krakenLead] }],
    whale: [{ text: text.whaleNoNumber }],
  };
  const powerPrint: Partial<Record<Pirate, string>> = { gambler: text.stake, enforcer: text.expansion.forcedCard };
  const clashes = (changes: Partial<Options>): number => conflicts({ ...options, ...changes }, MIN_SEATS).length;
  const extraCards = (['loot', 'kraken', 'whale'] as const).filter(
    (card) => clashes({ [card]: true }) === clashes({ [card]: false }),
  );
  return [
    ...extraCards.map((card) => ({
      title: labels[card].label,
      note: card === 'whale' && options.kraken === options.whale && !options.expansion ? text.monsters : undefined,
      unused: !options[card],
      entries: [{ cards: [card], text: cards[card] }, ...finePrint[card]],
    })),
    {
      title: labels.powers.label,
      note: text.powersNote,
      unused: !options.powers,
      entries: (options.expansion ? PIRATES : BASE_PIRATES).map((pirate) => ({
        cards: [pirate],
        text: kitText().labelled(cardText().specials[pirate], `${powers[pirate]} ${powerPrint[pirate] ?? ''}`.trim()),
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
  const chapters = [
    rounds(options, seats),
    ...tricks(options),
    ...extras(options),
    expansionChapter(options, seats),
    ...scoring(options),
  ];
  return { aim: skullKingReference().aim, chapters };
}
