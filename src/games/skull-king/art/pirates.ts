import { compass } from '../../../art/figures/gear';
import { earring, gaze, head, lips, SHOULDERS } from '../../../art/figures/portrait';
import { BRASS, FOCUS, GOLD, INK, PAPER, RED, STEEL, WHITE, WOOD } from '../../../art/palette';
import { type Figure, flat, line, place, rope, solid, within } from '../../../art/print/figure';
import { box, cloud, oval, pair, repeat, star, symmetric } from '../../../art/print/paths';
import type { Pirate } from '../../../rules/skull-king/cards';

const NAVY = '#27479B';
const PLUM = '#5B2A86';
const GINGER = '#E2621F';

const navigator: Figure = [
  solid(symmetric('M0 -26L20 -22C34 -6 24 4 32 16C38 28 26 38 14 34L0 30'), GINGER),
  solid(SHOULDERS, NAVY, 4),
  solid(symmetric('M0 26L12 25L8 70L0 70'), PAPER, 0),
  solid(pair('M11 24L24 29L20 38L24 42L7 60Z'), GOLD, 0),
  ...head('#FAD0A8'),
  ...gaze(1.2),
  ...lips(RED),
  flat(pair(oval(10, 5, 0.8) + oval(13, 6.4, 0.8) + oval(13.4, 3.6, 0.8)), GINGER),
  solid('M-21 6Q-24 -20 -8 -22L21 -20L21 2Q16 -12 6 -16Q-4 -9 -15 -9Q-17 0 -21 6Z', GINGER, 0),
  solid('M10 -34C14 -52 32 -56 42 -50Q36 -47 38 -43Q30 -42 31 -37Q20 -36 18 -28Z', PAPER, 2),
  solid(symmetric('M0 -46C14 -46 18 -36 24 -31Q32 -28 39 -31C38 -14 16 -20 0 -13'), NAVY),
  line(pair('M0 -17C16 -24 31 -19 35 -27'), 2, GOLD),
  flat(star(0, -32, 9, 2.8), GOLD),
  place(compass, 25, 33, 0.3, 12),
];

const smuggler: Figure = [
  solid(SHOULDERS, '#23573B', 4),
  solid(symmetric('M0 -48C16 -42 32 -20 33 8Q33 22 22 30L0 42'), '#2F7A4D', 4),
  flat(symmetric('M0 -30C14 -24 25 -10 25 8Q22 24 0 34')),
  within(symmetric('M0 -22Q14 -17 22 -5L22 30L0 30'), head('#D9A06E')),
  ...gaze(-2.4),
  line(pair('M3 -7L15 -11'), 3),
  line('M9 -15L12 3', 1.3, '#8F2226'),
  solid(symmetric('M0 2Q10 6 21 3Q20 24 0 38'), '#3A3648', 2),
  line('M-12 13Q0 20 12 13M-7 23Q0 28 7 23', 1.3, '#8E8AA3'),
  place(
    [
      rope(oval(0, -16, 4), 1, BRASS),
      solid('M-9 -8L9 -8L7 12L-7 12Z', '#FFE88A', 0),
      flat('M0 -4Q7 6 0 9Q-7 6 0 -4Z', GINGER),
      solid(`M-11 -7L-4 -14L4 -14L11 -7Z${box(-9, 11, 18, 4)}`, BRASS, 0),
    ],
    27,
    30,
    1.05,
    6,
  ),
];

const die: Figure = [
  solid(box(-9, -9, 18, 18, 4), WHITE, 2),
  flat(oval(0, 0, 1.7) + pair(oval(4.4, -4.4, 1.7) + oval(4.4, 4.4, 1.7)), RED),
];

const gambler: Figure = [
  solid(SHOULDERS, '#A32638', 4),
  solid(symmetric('M0 26L14 24L6 70L0 70'), PAPER, 0),
  solid(symmetric('M0 -24L22 -20Q29 4 21 16L0 12'), '#2B2633', 0),
  ...head('#F2BE8F'),
  solid(pair('M0 34L11 28L11 40Z'), GOLD, 0),
  within(box(-20, -12, 20, 16), gaze(1)),
  line('M4 -2Q9 -6 15 -2M4 -8L15 -8M-4 -9Q-9 -14 -15 -10', 2),
  solid('M-7 13Q1 14 9 11Q3 20 -7 13Z', WHITE, 0),
  flat(`${pair('M0 8C6 5 10 10 15 8Q18 6 16 3C23 6 18 14 11 13Q4 12 0 10Z')}M-4 19L4 19L0 29Z`),
  place(
    [
      solid('M-17 0L-21 -28Q0 -34 21 -28L17 0Z', '#3A3648'),
      place([solid(box(-7, -10, 14, 20, 2), PAPER, 0), flat('M0 -6L4 -1L0 4L-4 -1Z', RED)], 13, -17, 1, 16),
      solid('M-17 0L-18 -9Q0 -6 18 -9L17 0Z', RED, 0),
      solid('M-33 -6Q0 4 33 -6Q30 6 0 6Q-30 6 -33 -6Z', '#3A3648', 0),
    ],
    1,
    -20,
    1,
    5,
  ),
  place(die, 29, 34, 1, 18),
];

const seer: Figure = [
  solid(SHOULDERS, '#1D7F96', 4),
  rope(pair('M19 -10Q30 10 26 32'), 5, '#E4ECF2'),
  ...head('#A8683F'),
  earring(-21),
  earring(21),
  ...gaze(0, FOCUS),
  ...lips('#6B1F45'),
  flat(pair(oval(8, 3.6, 0.9) + oval(11, 4, 0.9) + oval(14, 3, 0.9)), PAPER),
  solid(symmetric('M0 -47C22 -48 32 -30 26 -16L20 -6Q14 -14 0 -17'), '#8447C9'),
  line(pair('M2 -22Q10 -38 20 -40M3 -20Q16 -28 26 -27'), 1.5),
  solid('M0 -36L7 -25L0 -13L-7 -25Z', GOLD, 0),
  flat(oval(0, -25, 2.8, 4), RED),
  solid(box(9, 40, 24, 8, 2), GOLD, 0),
  solid(oval(21, 30, 14), '#9DF0F4'),
  flat(star(19, 28, 9, 2.4) + star(27, 35, 3.4), WHITE),
];

const quartermaster: Figure = [
  solid(SHOULDERS, PAPER, 0),
  within(SHOULDERS, [
    line(
      repeat(4, (row) => `M-50 ${35 + row * 10}Q0 ${41 + row * 10} 50 ${35 + row * 10}`),
      4.6,
      NAVY,
    ),
  ]),
  line(SHOULDERS, 2.2),
  solid('M20 -18Q34 -30 40 -20Q32 -18 24 -14Q38 -12 36 0Q26 -4 20 -12Z', RED, 0),
  ...head('#EFAE82'),
  earring(-23),
  ...gaze(0),
  solid(symmetric('M0 7Q14 8 19 -1C28 10 27 22 21 28L21 34L14 35L11 43L5 41L0 48'), '#5B3420'),
  line(pair('M15 20Q16 26 13 30M6 27L5 35'), 1.3, '#B57A4A'),
  solid('M-9 13L9 13Q7 22 0 22Q-7 22 -9 13Z', WHITE, 0),
  flat(box(2, 14, 4, 6.4), GOLD),
  solid(pair('M0 7Q10 4 17 15Q7 16 0 11Z'), WOOD, 0),
  solid(oval(0, 4.4, 4.4, 3.6), '#E58A68', 0),
  flat(oval(9.4, -3, 7, 6.4), INK),
  line('M-14 -17L20 2M-3 -7L-15 -10', 2.6),
  solid('M-21 -9C-26 -44 26 -44 21 -9Q0 -19 -21 -9Z', RED),
  flat(oval(-11, -22, 2.2) + oval(0, -29, 2.2) + oval(3, -20, 2.2) + oval(13, -23, 2.2), PAPER),
  rope('M33 40L33 28C44 24 42 10 33 10Q28 10 27 15', 2.6, STEEL),
  solid('M24 50Q24 36 33 36Q42 36 42 50Z', BRASS, 2),
];

const flintlock: Figure = [
  solid('M-3 6L-3 -22L-7 -31L7 -31L3 -22L3 6Z', BRASS, 0),
  solid('M-5 -8L5 -8L5 8Q14 12 13 24L2 26Q3 18 -5 14Z', WOOD, 0),
  rope('M5 3L10 0L9 -4', 1.4, STEEL),
  solid(oval(2, 17, 7.6, 6), '#C98A5A', 0),
  line('M-4 15L2 15M-4 19L2 19', 1.1),
];

const enforcer: Figure = [
  solid(symmetric('M0 -30C22 -32 28 -12 28 4Q28 16 33 22Q20 28 0 24'), '#2B2633', 0),
  solid(SHOULDERS, PLUM, 4),
  solid(cloud(0, 31, 19, 6, 9), PAPER, 0),
  rope('M-26 32L8 70', 5, WOOD),
  ...head('#C98A5A'),
  ...gaze(0, GOLD),
  line(pair('M3 -8L17 -12'), 2.2),
  ...lips('#A32638'),
  flat(oval(-11, 10, 1.1)),
  solid('M-21 2Q-24 -24 0 -24Q24 -24 21 2L17 -14L-17 -14Z', '#2B2633', 0),
  place(
    [
      solid('M-20 0C-22 -28 22 -28 20 0Z', PLUM),
      solid('M-20 0L-19 -8Q0 -4 19 -8L20 0Z', GOLD, 0),
      solid('M-38 4Q-30 -4 0 -2Q28 -2 38 -12Q40 8 0 7Q-24 7 -38 4Z', PLUM, 0),
      solid('M8 -6C4 -24 22 -34 36 -28Q28 -26 29 -21Q21 -20 21 -14Q14 -14 12 -5Z', '#5FD0C0', 2),
    ],
    0,
    -23,
    1,
    -4,
  ),
  place(flintlock, 29, 26, 1, -8),
];

export const PIRATE_FIGURES: Record<Pirate, Figure> = { navigator, smuggler, gambler, seer, quartermaster, enforcer };
