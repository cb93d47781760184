import { paintFramed, WHOLE_CARD } from '../../../src/art/card-frame';
import type { GameArt } from '../../../src/art/game-art';
import { INK, PAPER, SEA, TEAL } from '../../../src/art/palette';
import { flat } from '../../../src/art/print/figure';
import { letter } from '../../../src/art/print/lettering';
import { box } from '../../../src/art/print/paths';
import type { Bots } from '../../../src/bots/contract';
import type { GameDefinition } from '../../../src/games/definition';
import type { RuleBook } from '../../../src/games/rule-book';
import { onDemand } from '../../../src/lib/on-demand';
import { type Event, type Move, type Options, OptionsSchema, presets, rules, type State, type View } from './rules';

const ruleBook: RuleBook<Options> = {
  about: () => ({ blurb: 'Play high', presetsNote: 'Both presets are the same.' }),
  text: () => ({ tricks: { label: 'Tricks', values: { 3: 'Three', 5: 'Five' } } }),
  groups: { length: ['tricks'] },
  length: { option: 'tricks', short: '3', full: '5' },
  seconds: ({ tricks }, seats) => 3 * Number(tricks) * seats,
  conflicts: rules.conflicts,
};

const art: GameArt = {
  paintCard(ctx, face) {
    paintFramed(ctx, [flat(WHOLE_CARD, face === null ? TEAL : PAPER)]);
    if (face !== null) letter(ctx, face, { x: 32, y: 45, size: 40, width: 50, colour: INK });
  },
  backdrop: (width, height) => [flat(box(0, 0, width, height), SEA)],
  showpieces: ['1', '20', '40'],
  emblem: 'trophy',
};

const bots: Bots<View, Move, Event> = {
  heuristic: {
    rate: (_view, moves) => moves.map(({ card }) => Number(card)),
    tolerance: () => 10,
    foresee: ({ won }) => ({ score: 0, wins: 0, takesTrick: 0, fails: won.map(() => 0) }),
  },
};

/** The least that a game needs: it has no search, adviser, course or reference, and speaks only English. */
export const highCard: GameDefinition<Options, State, Move, View, Event> = {
  id: 'high-card',
  name: { en: 'High Card', ko: '하이 카드', de: 'Höchste Karte', fr: 'Carte haute' },
  options: { schema: OptionsSchema, presets },
  ruleBook: onDemand(async () => ruleBook),
  art: onDemand(async () => art),
  rules: onDemand(async () => rules),
  table: onDemand(() => import('./table')),
  bots: onDemand(async () => bots),
};
