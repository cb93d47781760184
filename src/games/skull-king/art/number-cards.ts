import { CARD_WIDTH, paintFramed, WHOLE_CARD } from '../../../art/card-frame';
import { parrot } from '../../../art/figures/animals';
import { chest, jollyRoger, treasureMap } from '../../../art/figures/gear';
import { GOLD, INK, PAPER, WHITE } from '../../../art/palette';
import {
  type Context,
  edged,
  type Figure,
  flat,
  type Layer,
  line,
  paint,
  place,
  solid,
  within,
} from '../../../art/print/figure';
import { type Lettering, letter } from '../../../art/print/lettering';
import { box, cloud, oval, pair, symmetric, times } from '../../../art/print/paths';
import { rays, ruledSky, streaks, waves } from '../../../art/print/patterns';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import {
  type Card,
  cardOf,
  type Face,
  isSecondCopy,
  isWild,
  isZeroOrTop,
  numberOf,
  type Suit,
  suitOf,
} from '../../../rules/skull-king/cards';
import { presets } from '../../../rules/skull-king/options';
import { signed } from '../../../text/numbers';
import { chameleon } from './expansion-figures';

/** The fills stay apart under colour blindness. Yellow and purple merge in greyscale, hence the suits' shapes. */
export const SUIT_COLOURS: Record<Suit, { fill: string; text: string }> = {
  green: { fill: '#157F4A', text: WHITE },
  yellow: { fill: GOLD, text: INK },
  purple: { fill: '#C3A1FF', text: INK },
  black: { fill: INK, text: WHITE },
};

/** Each suit's shape, in a box from -50 to 50. */
const SUIT_SHAPES: Record<Suit, string> = {
  green: 'M0 -46L50 42L-50 42Z',
  yellow: box(-40, -40, 80, 80, 6),
  purple: 'M0 -54L46 0L0 54L-46 0Z',
  black: symmetric('M0 -20L27 -47L47 -27L20 0L47 27L27 47L0 20'),
};

export function suitBadge(suit: Suit): Figure {
  const { fill, text } = SUIT_COLOURS[suit];
  const shape = place([flat(SUIT_SHAPES[suit], text)], 0, suit === 'green' ? -5 : 0, 0.56);
  return [solid(oval(0, 0, 48.5), PAPER, 0), flat(oval(0, 0, 42), fill), shape];
}

/** From this number up, the sky breaks into rays. */
const HIGH = 10;

const GULL = pair('M0 2Q4 -6 11 -2Q4 -2 0 4Z');
const GULL_PLACES: [x: number, y: number, scale: number, degrees: number][] = [
  [38, 22, 0.5, -10],
  [53, 26, 0.36, 8],
  [35, 9, 0.3, -4],
];

/** Every ink is a tint of the suit's colour, so that a card reads as that colour from across the table. */
const SCENES: Record<Suit, { emblem: Figure; light: string; dark: string; deep: string }> = {
  green: { emblem: [place(parrot, 0, 5, 1.1)], light: '#3DAE6C', dark: '#0F6A3E', deep: '#0A4A2E' },
  yellow: { emblem: [place(chest, 0, 0, 0.98, -5)], light: '#FFE28F', dark: '#F0A21E', deep: '#C97A12' },
  purple: { emblem: [place(treasureMap, 2, 0, 0.92, 8)], light: '#E0CEFF', dark: '#A37BEE', deep: '#7650C4' },
  black: { emblem: [place(jollyRoger, 0, 0, 0.94)], light: '#444B63', dark: '#2A2F40', deep: '#0C0D12' },
};

function scene(suit: Suit, number: number, emblem = SCENES[suit].emblem): Figure {
  const { light, dark, deep } = SCENES[suit];
  const { fill } = SUIT_COLOURS[suit];
  const sea = { width: CARD_WIDTH, length: 24, depth: 30, foam: light };
  const sky =
    number < HIGH
      ? [ruledSky(CARD_WIDTH, 34, 76, 2.4, dark), streaks(47, 14, 28, light)]
      : [rays(40, 54, 80, 18, suit === 'black' || suit === 'green' ? dark : light)];
  return [
    flat(WHOLE_CARD, fill),
    ...sky,
    flat(oval(41, 51, 21), light),
    ...times(1 + (number % 3), (at) =>
      place([flat(GULL, suit === 'green' || suit === 'black' ? light : deep)], ...GULL_PLACES[at]),
    ),
    waves({ ...sea, y: 73, water: dark, grain: deep, shift: number * 0.37 }),
    place(edged(emblem, PAPER, 2, deep), 40, 56, 0.42),
    waves({ ...sea, y: 83, water: deep, grain: dark, shift: 0.5 + number * 0.37 }),
  ];
}

/** The suit's shape, in the strip that shows in a hand. */
function pip(suit: Suit, y = 38, scale = 0.15): Layer {
  const { fill, text } = SUIT_COLOURS[suit];
  return place(edged([flat(SUIT_SHAPES[suit], text)], fill, 10), 13.5, y, scale);
}

function paintNumeral(ctx: Context, suit: Suit, number: number, place: Partial<Lettering> = {}): void {
  const { fill, text } = SUIT_COLOURS[suit];
  const outline = { colour: fill, width: 1.2, drop: 0 };
  letter(ctx, String(number), {
    x: number < 10 ? 14 : 16,
    y: 17,
    size: 27,
    width: 22.5,
    colour: text,
    outline,
    ...place,
  });
}

function paintBonus(ctx: Context, bonus: number): void {
  paint(ctx, [place([solid(cloud(0, 0, 20, 20, 14), GOLD, 2)], 50, 14, 0.42)]);
  letter(ctx, `+${bonus}`, { x: 49.8, y: 14, size: 10, width: 14.5, colour: INK });
}

/** A second 7 or 8 has its worth in the strip, since nothing else tells it from the first. */
function paintSecondCopy(ctx: Context, suit: Suit, number: number, bonus: number): void {
  const [cloth, colour] = bonus < 0 ? ['#B8322A', WHITE] : [PAPER, INK];
  const tag = bonus < 0 ? 'M3 38L27 38L23.6 45L27 52L3 52Z' : box(-6, 38, 32, 14, 7);
  paintFramed(ctx, [
    ...scene(suit, number),
    pip(suit, 31, 0.115),
    line(tag, 2.6, PAPER),
    flat(tag, cloth),
    line(tag, 0.9),
  ]);
  paintNumeral(ctx, suit, number, { y: 15, size: 24 });
  letter(ctx, signed(bonus), { x: 13.6, y: 45, size: 14, width: 17, colour });
}

/** Once it is declared it shows one number, and a tab that tells it from the suit's own 14. */
function paintZeroOrTop(ctx: Context, suit: Suit, declared: number | null): void {
  const { text } = SUIT_COLOURS[suit];
  const picture = scene(suit, declared ?? 0);
  if (declared === null) {
    paintFramed(ctx, [...picture, line('M6 22.4L23 19.6', 1.6, text), pip(suit, 44.6, 0.115)]);
    paintNumeral(ctx, suit, 0, { y: 11.6, size: 17 });
    paintNumeral(ctx, suit, 14, { x: 14.4, y: 30.4, size: 17 });
    return;
  }
  const tab = box(35, 6, 23, 11, 2);
  paintFramed(ctx, [...picture, pip(suit), flat(tab, PAPER), line(tab, 0.8), line('M6 29.4L24 29.4', 1.4, text)]);
  paintNumeral(ctx, suit, declared);
  letter(ctx, '0/14', { x: 46.5, y: 11.5, size: 9, width: 19, colour: INK });
}

const WILD_SUITS = ['green', 'yellow', 'purple'] as const;
const SKINS: Record<Suit, string> = { green: '#6CCB5F', yellow: '#F5A623', purple: '#A37BEE', black: INK };

/** A chameleon, in the three colours that it may take until it has taken one. */
function paintWild(ctx: Context, suit: Suit | null, number: number): void {
  const skin = WILD_SUITS.map((each) => SKINS[suit ?? each]);
  const emblem = [place(chameleon(skin), 2, -2, 1.04)];
  if (suit) {
    paintFramed(ctx, [...scene(suit, number, emblem), pip(suit)]);
    paintNumeral(ctx, suit, number);
    return;
  }
  const bands = WILD_SUITS.map((each, at) =>
    within(`M0 ${[0, 42, 57][at]}L64 ${[0, 22, 57][at]}L64 90L0 90Z`, scene(each, number, [])),
  );
  const pips = WILD_SUITS.map((each, at) => place(suitBadge(each), 12, 35 + at * 13.4, 0.13));
  paintFramed(ctx, [...bands, place(edged(emblem, PAPER, 2, INK), 40, 54, 0.42), ...pips]);
  paintNumeral(ctx, 'green', number, { colour: WHITE, outline: { colour: INK, width: 1.4, drop: 0 } });
}

/** `bonus` is what the options in force pay for a top number. */
export function paintNumberCard(ctx: Context, face: Card | Face, bonus = 0): void {
  const [suit, number] = [suitOf(face), numberOf(face)];
  if (isWild(face) || !suit) paintWild(ctx, suit, number);
  else if (isZeroOrTop(face)) paintZeroOrTop(ctx, suit, face === cardOf(face) ? null : number);
  // Every table of bonuses pays the same for these.
  else if (isSecondCopy(face)) paintSecondCopy(ctx, suit, number, numberBonus(face, presets.publisher)?.points ?? 0);
  else {
    paintFramed(ctx, [...scene(suit, number), pip(suit)]);
    paintNumeral(ctx, suit, number);
    if (bonus > 0) paintBonus(ctx, bonus);
  }
}
