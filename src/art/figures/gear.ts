import { BRASS, GOLD, INK, PAPER, PARCHMENT, RED, STEEL, TEAL, WHITE, WOOD } from '../palette';
import { type Figure, flat, line, place, rope, solid, within } from '../print/figure';
import { box, oval, pair, star, symmetric, wedges } from '../print/paths';
import { compassPoints } from './compass-rose';

export const coin: Figure = [
  solid(oval(0, 0, 44), GOLD, 5),
  line(oval(0, 0, 34), 3.4, BRASS),
  flat(star(2, 3, 27, 10), '#8A6100'),
  flat(star(0, 0, 27, 10), '#FFF0B0'),
];

export const compass: Figure = [
  flat(oval(0, 0, 50) + oval(0, -50, 12)),
  flat(oval(0, 0, 44) + oval(0, -50, 6), GOLD),
  solid(oval(0, 0, 35), PAPER, 0),
  ...compassPoints(8, 24, 9, STEEL, TEAL),
  place([solid('M0 -33L8 0L-8 0Z', RED, 0), solid('M0 33L8 0L-8 0Z', INK, 0)], 0, 0, 1, 30),
  solid(oval(0, 0, 4), GOLD, 0),
];

export const crown: Figure = [
  solid(symmetric('M0 -30L15 0L38 -20L31 24L0 24'), GOLD, 4),
  solid(oval(0, -31, 6) + pair(oval(38, -21, 5)), PAPER, 0),
  solid(box(-34, 19, 68, 13, 4), BRASS, 0),
  solid('M0 -4L7 6L0 16L-7 6Z', RED, 0),
  flat(pair(oval(10, 25.5, 2.6) + oval(25, 25.5, 2.6)), PAPER),
];

export const sabre: Figure = [
  solid('M-4 24C-3 0 -8 -20 -5 -40L7 -58C14 -30 8 0 5 24Z', '#E4ECF2', 2.8),
  rope('M0 28L0 44', 4, WOOD),
  rope('M-9 25L8 25C18 30 14 46 0 47', 3, GOLD),
];

export const sabres: Figure = [place(sabre, 0, 0, -1, -42), place(sabre, 0, 0, 1, 42)];

export function skull(glow = INK): Figure {
  return [
    solid(symmetric('M0 14L18 12L17 30Q12 39 0 39'), PAPER, 2),
    solid(symmetric('M0 -32C20 -32 29 -20 28 -4Q27 2 29 8Q28 16 18 17L16 25L0 26'), PAPER),
    flat(`${pair('M4 -2L21 -10C26 2 20 9 13 8Q5 7 4 -2Z')}M0 7L5 17L0 15L-5 17Z`),
    flat(pair(oval(13.5, 0.4, 3.2)), glow),
    line(`M0 21L0 32${pair('M6 21L6 31M12 20L11.6 30')}`, 1.6),
  ];
}

export const jollyRoger: Figure = [
  place(sabre, 0, 26, -0.95, -68),
  place(sabre, 0, 26, 0.95, 68),
  place(skull(), 0, -14, 0.92),
];

const CHEST = box(-38, 4, 76, 38, 3);
export const chest: Figure = [
  solid('M-34 4L-38 -24Q-38 -40 -22 -40L22 -40Q38 -40 38 -24L34 4Z', WOOD),
  flat('M-28 4L-31 -22Q-30 -31 -20 -31L20 -31Q30 -31 31 -22L28 4Z', '#4A2016'),
  solid('M-35 6Q-32 -8 -22 -8Q-18 -20 -7 -17Q2 -27 11 -16Q22 -18 24 -7Q33 -6 35 6Z', GOLD, 2),
  line('M-22 -1Q-17 2 -12 -1M-6 -9Q-1 -6 4 -9M12 -2Q17 1 22 -2', 1.6, '#8A6100'),
  solid(CHEST, '#A8572A', 4),
  line('M-38 20L38 20M-38 31L38 31', 1.4),
  solid(pair(box(22, 4, 9, 38)), STEEL, 0),
  solid(box(-41, 3, 82, 7, 2), STEEL, 0),
  solid(symmetric('M0 5L9 5L9 21L0 28'), GOLD, 0),
  flat(`${oval(0, 13, 3)}M0 12L2.6 21L-2.6 21Z`),
  flat(star(15, -22, 11) + star(-18, -17, 6), WHITE),
];

const MAP = 'M-38 -34Q-20 -40 0 -35L4 -29L8 -35Q24 -32 38 -38L36 0L30 4L37 8L39 36Q20 42 0 37Q-20 34 -37 40L-36 14Z';
export const treasureMap: Figure = [
  solid(MAP, PARCHMENT, 4),
  solid('M-26 2C-32 -18 -12 -26 0 -18C14 -26 30 -14 22 0C34 14 24 32 6 26C-8 34 -28 22 -26 2Z', '#8CCB7E', 0),
  solid('M-6 -4L3 -17L9 -9L12 -13L18 -4', PAPER, 0),
  line('M-17 -10L-18 -6M-18 0L-17 4M-14 10L-11 12M-5 14L-1 14', 2.4),
  line('M6 7L20 21M20 7L6 21', 5, RED),
  rope('M-38 -35L-37 38', 8, PAPER),
];

const BUOY = oval(0, 0, 32);
export const lifeBuoy: Figure = [
  line(box(-38, -38, 76, 76, 18), 3, PARCHMENT),
  rope(BUOY, 20, PAPER),
  within(wedges(0, 0, 60, 4), [line(BUOY, 20, RED)]),
  line('M-33 -14Q-28 -28 -14 -33', 3, WHITE),
];

export const spyglass: Figure = [
  place(
    [
      solid(box(-52, -6, 30, 12), GOLD, 2),
      solid(box(-28, -9, 32, 18), BRASS, 2),
      solid('M0 -12L42 -15L42 15L0 12Z', WOOD),
      solid(box(-55, -8, 6, 16, 2) + box(-3, -14, 7, 28, 2) + box(38, -18, 11, 36, 3), GOLD, 2),
      line('M10 -7L32 -9', 2.4, PARCHMENT),
    ],
    2,
    1,
    0.95,
    -35,
  ),
];

export const trophy: Figure = [
  rope(pair('M24 -32L40 -32Q42 -6 16 -2'), 4, BRASS),
  solid(symmetric('M0 -40L28 -40C28 -10 20 4 6 9Q3 22 16 30L0 30'), GOLD, 4),
  solid(box(-31, -44, 62, 7, 3), GOLD, 0),
  solid(box(-24, 29, 48, 15, 3), WOOD),
  flat(star(-1, -18, 13, 5.6, 5), PAPER),
  flat(box(-11, 34, 22, 5), GOLD),
];
