import { GOLD, PAPER } from '../palette';
import { type Figure, flat, line, rope, solid } from '../print/figure';
import { box, oval, times } from '../print/paths';

const SKIN = '#F2BE8F';

const cuff: Figure = [
  solid(box(-19, 24, 38, 9, 4), PAPER, 0),
  solid('M-23 31L23 31L25 46L-25 46Z', '#B8322A'),
  flat(oval(12, 38.5, 3), GOLD),
];

export const fist: Figure = [
  solid('M-29 -16L30 -16C32 6 24 16 15 26L-15 26C-26 16 -33 4 -29 -16Z', SKIN, 4),
  ...times(4, (finger) =>
    solid(box(15 - finger * 15, -31 - [0, 5, 8, 5][finger], 15, 30 + [0, 5, 8, 5][finger], 7), SKIN, 2),
  ),
  solid(box(0, -24, 15, 6, 1), GOLD, 0),
  solid('M-24 14C-38 4 -36 -12 -24 -12L0 -10C9 -8 8 4 -1 4L-12 4Q-8 10 -10 15', SKIN, 0),
  ...cuff,
];

export const openHand: Figure = [
  rope('M-14 12L-36 -8M-13 -4L-20 -35M-1 -6L-2 -41M10 -4L15 -36M17 4L31 -22', 11, SKIN),
  solid('M-19 -4L22 -4C25 12 20 20 15 26L-15 26Q-22 18 -24 10Z', SKIN, 0),
  line('M-14 12L-32 -4M-13 0L-16 -16M-1 0L-1 -16M10 0L12 -16M17 4L24 -9', 11, SKIN),
  rope('M9 -19L16 -18', 2.6, GOLD),
  line('M-10 4Q-2 10 -5 19M-2 2Q6 6 14 4', 1.5, '#B9764A'),
  ...cuff,
];
