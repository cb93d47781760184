import { eye } from '../../../art/figures/animals';
import { skull } from '../../../art/figures/gear';
import { gaze, head, SHOULDERS } from '../../../art/figures/portrait';
import { BRASS, GOLD, INK, PAPER, RED, STEEL, WHITE, WOOD } from '../../../art/palette';
import { type Figure, flat, line, place, rope, solid, within } from '../../../art/print/figure';
import { box, cloud, oval, pair, point, polar, repeat, star, symmetric } from '../../../art/print/paths';

const IRON = '#3A3648';

export const ANCHOR = `M0 -26L0 44M-20 -12L20 -12${pair('M0 44Q30 42 38 14')}${oval(0, -37, 10)}`;

export const mate: Figure = [
  solid(SHOULDERS, '#1C2C5B', 4),
  solid(symmetric('M0 26L13 25L10 70L0 70'), RED, 0),
  solid(symmetric('M0 28L10 26Q10 40 0 47'), WHITE, 0),
  solid(pair('M23 34L45 38L46 50L24 45Z'), BRASS, 0),
  line(pair('M29 38L29 46M35 39L35 47M41 40L41 48'), 1.2),
  solid(pair('M20 30Q34 24 46 38Q32 42 20 34Z'), GOLD, 0),
  ...head('#8F5A38'),
  ...gaze(0),
  solid(pair('M17 -8L23 -8C30 6 28 20 17 23Q9 22 9 15Q18 12 17 -8Z'), '#E4ECF2', 2),
  line(pair('M3 -8L16 -11'), 3.4, '#E4ECF2'),
  line('M-6 15Q0 12.6 6 15', 1.8),
  rope('M5 15L16 22L21 21', 1.4, WOOD),
  solid('M19 13L29 13Q29 25 24 25Q19 25 19 13Z', WOOD, 0),
  solid(symmetric('M0 -50C18 -50 24 -28 43 -14Q22 -11 0 -16'), '#1C2C5B'),
  line(pair('M0 -45.6C15 -45.6 21 -27 35 -17'), 2, GOLD),
  place([line(ANCHOR, 12, GOLD)], 0, -30, 0.2),
];

const RAY = symmetric('M0 -36C10 -36 14 -26 26 -20Q40 -14 50 -20C48 2 26 12 14 22Q8 30 0 30');
export const stingray: Figure = [
  rope('M0 26C0 46 22 52 30 38', 3, '#E0763C'),
  solid('M24 36L40 22L36 43L31 38Z', PAPER, 0),
  solid(pair('M5 22Q18 22 16 34Q6 34 3 28Z'), '#C9582A', 0),
  solid(RAY, '#F08A4B', 4),
  line(`M0 -8L0 24${pair('M12 -14Q16 2 9 16')}`, 1.4, '#8F3A1A'),
  flat(
    pair(oval(22, -8, 3.2) + oval(33, -9, 2.4) + oval(41, -12, 1.6) + oval(20, 4, 2.4) + oval(29, 0, 1.8)),
    '#5FE3F0',
  ),
  solid(pair('M3 -19L14 -25C16 -15 8 -13 3 -19Z'), GOLD, 0),
  flat(pair(oval(10, -19.6, 1.3, 2.8))),
  line(pair('M2 -20L15 -27'), 2.4),
];

export const GHOST_LIGHT = '#9BF0B8';
const fangs = (y: number, height: number): string =>
  repeat(6, (tooth) => `M${tooth * 11 - 33} ${y}L${tooth * 11 - 27.5} ${y + height}L${tooth * 11 - 22} ${y}Z`);

/** The lid and the box are apart, so that a moment can slam them. Both have their rim at 0. */
export const lockerLid: Figure = [
  solid(fangs(-1, 11), PAPER, 0),
  solid('M-38 0L-38 -10Q-38 -28 -18 -28L18 -28Q38 -28 38 -10L38 0Z', '#2F6B62'),
  solid(pair('M24 0L24 -27L31 -24L31 0Z'), '#6C7C8E', 0),
  solid(box(-41, -5, 82, 7, 2), '#6C7C8E', 0),
  solid(pair('M4 -11L19 -20C21 -8 10 -7 4 -11Z'), GHOST_LIGHT, 0),
  flat(pair(oval(13.4, -13, 1.5, 3.2))),
];

export const lockerBox: Figure = [
  solid(fangs(1, -10), PAPER, 0),
  solid(box(-38, 0, 76, 32, 3), '#2F6B62', 4),
  solid(pair(box(24, 0, 7, 32)), '#6C7C8E', 0),
  solid(box(-41, -2, 82, 7, 2), '#6C7C8E', 0),
  place(skull(GHOST_LIGHT), 0, 16, 0.34),
  solid(oval(-17, 24, 3.4) + oval(-21, 17, 2.4) + oval(18, 26, 2.6), '#F09BC0', 0),
];

export const locker: Figure = [
  solid('M-36 14L-34 -20L34 -20L36 14Z', '#0B1710', 0),
  flat(oval(0, 6, 26, 14), '#2F9A6A'),
  flat(oval(0, 8, 16, 9), GHOST_LIGHT),
  place(lockerLid, 0, -17, 1, -5),
  place(lockerBox, 0, 14),
];

export const FIN = 'M-24 20C-16 -4 0 -20 22 -24Q10 -4 20 20Z';

export const board: Figure = [
  solid('M-60 -4L36 -4L33 0L36 5L-60 5Z', '#D9A05B', 2),
  line('M-40 0.4L-16 0.4M-4 0.4L20 0.4', 1, WOOD),
];

const captive: Figure = [
  rope('M-4 14L-9 30L-4 31M4 14L13 24L19 21', 4, IRON),
  solid(box(-10, -8, 20, 25, 6), PAPER, 0),
  line('M-8 -3L8 -3M-8 14L8 14', 3, RED),
  rope('M-11 3L11 5M-11 8L11 9', 1.6, BRASS),
  solid('M-9 -24L-20 -29L-17 -21L-20 -14Z', RED, 0),
  solid(oval(1, -19, 12), '#F2BE8F', 2),
  solid('M-11 -21C-11 -36 13 -36 13 -21Z', RED, 0),
  flat(box(-11, -22, 24, 5.6) + oval(4, -12, 2, 2.6)),
];

export const plank: Figure = [
  place([solid(FIN, '#6C7C8E')], 24, 40, -0.7),
  place(board, -4, 15, 1, 4),
  solid('M-60 4L-36 4Q-32 36 -44 62L-60 62Z', WOOD),
  line('M-60 20L-36 20M-60 34L-37 34', 1.4),
  place(captive, 9, -19, 1.05, 8),
];

/** It points to the right, and its mouth is at (42, -22). */
export const cannon: Figure = [
  place(
    [
      solid(oval(-42, 0, 6), IRON, 0),
      solid('M-24 -16L40 -10L40 10L-24 16C-46 16 -46 -16 -24 -16Z', '#59617A', 4),
      solid(box(35, -14, 9, 28, 3) + box(-16, -17, 6, 34, 2), BRASS, 0),
      line('M-4 -8L28 -5', 2.4, STEEL),
    ],
    2,
    0,
    1,
    -28,
  ),
  solid('M-38 34L-30 14L10 8L16 34Z', '#A8572A', 2),
  solid(oval(-4, 26, 17), WOOD, 2),
  line('M-4 11L-4 41M-19 26L11 26M-14 16L6 36M6 16L-14 36', 1.6),
  solid(oval(-4, 26, 5), GOLD, 0),
];

export const volley: Figure = [
  solid(cloud(16, -18, 22, 19, 8), PAPER, 2),
  solid(star(16, -16, 22, 11, 8), RED, 0),
  flat(star(16, -16, 14, 7, 8), GOLD),
  place(cannon, -14, 14, 0.86),
  ...[
    [12, -42],
    [34, -30],
  ].flatMap(([x, y]) => [
    solid(oval(x, y, 8), IRON, 0),
    line(`M${x - 4} ${y - 1}Q${x - 4} ${y - 4} ${x - 1} ${y - 4}`, 1.8, STEEL),
  ]),
];

const LIZARD = 'M-22 -8C-14 -32 26 -34 34 0Q36 10 30 16C16 8 -2 14 -20 10Z';

/** Its skin is in three bands, from the head to the tail. */
export function chameleon([front, middle, rear]: readonly string[]): Figure {
  return [
    rope('M-44 28Q-10 20 18 24', 4, WOOD),
    rope('M30 4C44 18 40 44 22 44C8 44 8 28 20 28Q28 29 25 36', 6.4, rear),
    solid(
      repeat(
        5,
        (spike) =>
          `M${point(polar(spike * 0.36 - 0.62, 22, [6, 0]))}L${point(polar(spike * 0.36 - 0.44, 33, [6, 0]))}L${point(polar(spike * 0.36 - 0.26, 22, [6, 0]))}Z`,
      ),
      PAPER,
      0,
    ),
    solid(LIZARD, middle),
    within(LIZARD, [
      solid('M16 -40Q8 -10 16 20L50 20L50 -40Z', rear),
      line('M-2 -26Q-7 -10 -2 4M6 -26Q2 -12 5 2', 1.4),
    ]),
    line(LIZARD, 2.2),
    rope('M-10 6L-6 15L-14 23', 4, middle),
    rope('M18 6L10 14L12 22', 4, rear),
    solid('M-48 2C-46 -12 -36 -18 -28 -20L-14 -32C-8 -18 -8 4 -18 12Q-36 16 -48 2Z', front, 2.8),
    line('M-46 3Q-34 8 -24 4', 1.6, INK),
    solid(oval(-29, -8, 7.4), PAPER, 0),
    eye(-30, -8, 3),
  ];
}
