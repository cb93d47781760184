import sabresMark from 'icons:game/crossed-sabres';
import flagMark from 'icons:game/flying-flag';
import coinsMark from 'icons:game/two-coins';
import { CARD_WIDTH, paintFramed, WHOLE_CARD } from '../../../art/card-frame';
import { sabre } from '../../../art/figures/gear';
import { escapeBoat, king, kraken, lootSack, mermaid, tigress, whale, whiteFlag } from '../../../art/figures/legends';
import { FOAM, GOLD, INK, mix, PAPER, SEA, STEEL, TEAL } from '../../../art/palette';
import { type Context, edged, type Figure, flat, line, paint, place } from '../../../art/print/figure';
import { letter } from '../../../art/print/lettering';
import { box, oval, pair, symmetric } from '../../../art/print/paths';
import { rays, waves } from '../../../art/print/patterns';
import { type Card, cardOf, type Face, isNamedPirate, kindOf, type Special } from '../../../rules/skull-king/cards';
import { cardText } from '../text';
import { cardName } from '../text/card-name';
import { MATE_GLOW } from './cast';
import { ANCHOR, FIN, locker, mate, plank, stingray, volley } from './expansion-figures';
import { PIRATE_FIGURES } from './pirates';

const PENNANT_COLOURS = {
  pirate: '#B8322A',
  king: '#8A6100',
  mermaid: '#0B6F8F',
  escape: '#56657A',
  tigress: '#B4500F',
  loot: '#4F6B1E',
  kraken: '#6B2D7B',
  whale: '#27479B',
  mate: '#1C2C5B',
  stingray: '#A3266B',
  locker: '#1F5248',
  plank: '#6E3B1C',
  volley: '#2B2633',
};

type Rank = keyof typeof PENNANT_COLOURS;

const FIGURES: Record<Special, Figure> = {
  ...PIRATE_FIGURES,
  escape: [place(escapeBoat, 0, 2, 0.9, -4)],
  loot: [place(lootSack, 0, 2, 0.95)],
  mermaid,
  tigress,
  king: [place(king, 2, 0)],
  whale: [place(whale, -5, 17, 0.94, 8)],
  kraken,
  mate,
  stingray: [place(stingray, -3, 6, 0.92, 14)],
  locker: [place(locker, -3, 6, 0.94, 3)],
  plank,
  volley: [place(volley, -4, 3, 1.02)],
};

/** The disc behind each figure. */
const GLOWS: Record<Special, string> = {
  navigator: '#7CC4E8',
  smuggler: '#F2B544',
  gambler: '#6FC39A',
  seer: '#F09BC0',
  quartermaster: '#F59A5C',
  escape: '#8FB0CC',
  loot: '#B5CF6A',
  mermaid: '#FFC98A',
  tigress: '#5FB8A5',
  king: GOLD,
  whale: '#4F7FD6',
  kraken: '#9BD67C',
  enforcer: '#C6DB6A',
  mate: MATE_GLOW,
  stingray: '#6FD6D6',
  locker: '#8FDDB0',
  plank: '#FFD98A',
  volley: '#FF9C7A',
};

/** The two who outrank the Pirates have an edge of their own. */
const STOCKS: Partial<Record<Rank, string>> = { king: GOLD, mate: STEEL };

const AFLOAT: readonly Special[] = ['escape', 'mermaid', 'whale', 'kraken', 'stingray', 'plank'];

function icon(path: string, weight = 12): Figure {
  return [place([flat(path, PAPER), line(path, weight, PAPER)], -50, -50, 100 / 512)];
}

const MARKS: Record<Rank, Figure> = {
  pirate: icon(sabresMark),
  escape: icon(flagMark),
  loot: icon(coinsMark, 0.1),
  tigress: [place(icon(sabresMark), 0, -24, 0.74), place(icon(flagMark), 0, 52, 0.74)],
  king: [flat(symmetric('M0 -44L20 -4L50 -30L40 22L0 22') + box(-40, 30, 80, 13), PAPER)],
  mermaid: [
    flat(
      'M-44 50C-8 44 -4 16 -6 2C-34 -2 -44 -24 -42 -46Q-10 -40 2 -20Q14 -42 46 -46C48 -22 38 -4 14 2C28 30 20 44 14 50Z',
      PAPER,
    ),
  ],
  kraken: [
    flat(oval(0, -18, 29, 32), PAPER),
    line(pair('M18 6Q30 32 42 22Q48 14 42 8M7 8Q6 46 24 44'), 12, PAPER),
    flat(pair('M4 -4L20 -16Q20 2 4 -4Z'), PENNANT_COLOURS.kraken),
  ],
  whale: [
    flat(`M-50 10C-50 -22 -10 -20 14 4Q26 8 26 -8L12 -30L32 -22L50 -32L42 -6C44 30 10 42 -16 42Q-50 42 -50 10Z`, PAPER),
    flat(oval(-26, 14, 6), PENNANT_COLOURS.whale),
    line('M-38 -42Q-26 -42 -26 -26Q-26 -42 -12 -42', 7, PAPER),
  ],
  mate: [line(ANCHOR, 13, PAPER)],
  // Its tail is an arrow down, to the lowest number.
  stingray: [
    flat(symmetric('M0 -52Q14 -52 22 -40Q38 -32 54 -38Q46 -8 6 8L6 28L22 28L0 56'), PAPER),
    flat(pair(oval(11, -32, 5)), PENNANT_COLOURS.stingray),
  ],
  locker: [
    line('M-22 -4L-22 -20C-22 -50 22 -50 22 -20L22 -4', 12, PAPER),
    flat(box(-40, -8, 80, 58, 8), PAPER),
    flat(`${oval(0, 12, 10)}M0 8L9 40L-9 40Z`, PENNANT_COLOURS.locker),
  ],
  plank: [
    flat(box(-50, -44, 74, 16), PAPER),
    place([flat(FIN, PAPER)], 4, 12, -1.3),
    line('M-46 46Q-30 32 -15 46Q0 32 15 46Q30 32 46 46', 9, PAPER),
  ],
  volley: [flat(oval(-22, 24, 25) + oval(24, -24, 25), PAPER), line('M-6 -26L-38 -14M40 22L16 34', 8, PAPER)],
};

function pennant(rank: Rank): Figure {
  const cloth = 'M3 0L23.5 0L23.5 33L13.3 27.5L3 33Z';
  return [
    place([flat(cloth, mix(PENNANT_COLOURS[rank], INK, 0.6))], 1, 1.2),
    flat(cloth, PENNANT_COLOURS[rank]),
    line(cloth, 0.8),
    place(MARKS[rank], 13.5, rank === 'tigress' ? 13.4 : 15, 0.16),
  ];
}

/** What the Tigress holds up once she is declared. */
function inHand(rank: Rank): Figure {
  if (rank === 'pirate') return [place(edged(sabre, PAPER), 53, 54, 0.42, 4)];
  return rank === 'escape' ? [place(edged(whiteFlag, PAPER), 50, 69, -0.34, 8)] : [];
}

function scene(card: Special, rank: Rank): Figure {
  const colour = PENNANT_COLOURS[rank];
  const glow = GLOWS[card];
  const sea = { width: CARD_WIDTH, length: 22, depth: 30, foam: PAPER };
  const afloat = AFLOAT.includes(card);
  return [
    flat(WHOLE_CARD, PAPER),
    rays(36, 42, 80, 20, mix(glow, PAPER, rank === 'king' ? 0.2 : 0.55)),
    flat(oval(36, 42, 25), glow),
    line(oval(36, 42, 27), 0.6, colour),
    waves({ ...sea, y: 64, water: afloat ? TEAL : colour, grain: afloat ? FOAM : mix(colour, PAPER, 0.5), shift: 0.3 }),
    place(edged(FIGURES[card], PAPER, 1.4, mix(colour, INK, 0.3)), 35.5, 42, 0.6),
    ...(afloat ? [waves({ ...sea, y: 74, water: SEA, grain: TEAL, shift: 0.8 })] : []),
    ...(card === 'tigress' ? inHand(rank) : []),
    ...pennant(rank),
    flat(box(0, 74, CARD_WIDTH, 16), colour),
    line('M0 74L64 74', 0.9),
  ];
}

/** A small tab over the name says what a card counts as, where its name does not. */
function paintRankTab(ctx: Context, text: string): void {
  paint(ctx, [flat(box(2.8, 65, 25.4, 9.4, 1), INK)]);
  letter(ctx, text.toUpperCase(), { x: 15.5, y: 69.8, size: 7, width: 22, colour: PAPER });
}

export function paintSpecialCard(ctx: Context, face: Card | Face): void {
  const card = cardOf(face) as Special;
  const rank = kindOf(face) as Rank;
  paintFramed(ctx, scene(card, rank), STOCKS[rank] ?? PAPER);
  letter(ctx, cardName(card), { x: 32, y: 80.4, size: 10.5, width: 52, colour: PAPER });
  if (isNamedPirate(face) || face === 'tigress:pirate') paintRankTab(ctx, cardText().pirate);
  if (face === 'tigress:escape') paintRankTab(ctx, cardName('escape'));
}
