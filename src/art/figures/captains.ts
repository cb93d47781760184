import { BRASS, FOCUS, GOLD, INK, PAPER, RED, STEEL, TEAL, WHITE, WOOD } from '../palette';
import { type Figure, flat, line, place, rope, solid } from '../print/figure';
import { box, oval, pair, star, symmetric } from '../print/paths';
import { grille, lamps } from './robots';

const NAVY = '#27406B';
const COPPER = '#E58A4E';
const ORANGE = '#FF8A2B';

function coat(colour: string, trim = GOLD): Figure {
  return [
    solid(box(-8, 20, 16, 16), STEEL, 0),
    solid(symmetric('M0 34L14 30Q36 32 38 56L0 56'), colour),
    solid(pair('M0 44L12 29L20 33L8 54Z'), trim, 0),
  ];
}

const steady: Figure = [
  ...coat(NAVY, PAPER),
  solid(box(-23, -14, 46, 41, 10), '#D5DEE6', 4),
  ...lamps(pair(oval(10, 3, 6.5)), pair(oval(10, 3, 2.8))),
  line('M-8 17L8 17', 2.6),
  solid(symmetric('M0 -38Q30 -38 32 -24L24 -14L0 -14'), WHITE, 2),
  solid(symmetric('M0 -17L25 -17L27 -10Q12 -4 0 -4'), NAVY, 0),
  solid(star(0, -26, 9, 3.4), GOLD, 0),
];

const boaster: Figure = [
  ...coat(RED),
  solid(oval(0, 5, 27, 24), GOLD, 4),
  ...lamps(pair(oval(10, -2, 5.5)), pair(oval(9, -3, 2.4))),
  solid('M-9 15Q0 12 9 15Q8 26 0 26Q-8 26 -9 15Z', RED, 0),
  solid(pair('M0 8Q12 3 20 9Q28 13 31 4Q36 20 20 18Q8 16 0 13Z'), '#4A2A17', 0),
  solid(symmetric('M0 -35Q16 -35 22 -22Q32 -20 41 -29Q40 -10 24 -10Q12 -15 0 -12'), '#5B2A86', 3),
  solid('M0 -22Q-2 -44 24 -40Q12 -36 6 -22Z', WHITE, 0),
  solid(oval(0, -22, 5), GOLD, 0),
];

const shy: Figure = [
  solid(symmetric('M0 -40Q26 -30 31 0Q33 20 24 28Q38 36 38 56L0 56'), '#7C6BC9', 4),
  solid(symmetric('M0 -22Q21 -14 21 6Q20 24 0 28'), '#1B1730', 0),
  line(pair(oval(9, 0, 4, 5.5)), 3, FOCUS),
  solid('M-27 14Q0 22 27 14L26 30Q0 38 -26 30Z', '#C9BFF5', 2),
];

const spoiler: Figure = [
  ...coat('#3B2356', '#B8FFB0'),
  solid(star(0, -4, 42, 26, 11), '#6B2F8F', 2),
  solid(symmetric('M0 -20L20 -20L26 4L14 27L0 27'), '#7FD46E', 4),
  ...lamps(pair('M3 -1L20 -9L18 4L6 4Z'), pair(oval(11, 0, 2.4))),
  solid('M-15 10Q2 17 17 7Q12 23 0 22Q-10 21 -15 10Z', PAPER, 0),
  line('M-6 13L-6 20M2 14L2 22M9 12L9 19'),
];

const hoarder: Figure = [
  ...coat('#20242E', WHITE),
  solid(oval(0, 4, 26, 24), '#39445C', 3),
  ...lamps(oval(-11, -1, 5.5), oval(-10, -1, 2.4)),
  solid(oval(11, -1, 9.5), GOLD, 0),
  ...lamps(oval(11, -1, 6), oval(10, -1, 2.8)),
  solid('M-9 9L9 9L0 23Z', STEEL, 0),
  solid(oval(9, 23, 7), GOLD, 0),
  solid(box(-17, -41, 34, 26, 3), '#20242E', 0),
  solid(box(-17, -24, 34, 7), GOLD, 0),
  solid(box(-28, -18, 56, 6, 3), '#20242E', 0),
];

const hasty: Figure = [
  ...coat(TEAL, PAPER),
  rope('M0 -22Q0 -34 13 -31', 2.6, PAPER),
  solid(star(19, -30, 11, 4.5, 6), GOLD, 0),
  solid(box(-7, -27, 14, 9, 2), STEEL, 0),
  solid(oval(0, 4, 27, 26), '#4B5563', 4),
  solid('M-25 -9L-41 -17L-36 -6L-42 3Z', ORANGE, 0),
  solid('M-23 -13Q0 -20 23 -13L27 -4Q0 -11 -27 -4Z', ORANGE, 0),
  ...lamps(pair(oval(10, 3, 7.5)), oval(-7, 3, 2.4) + oval(13, 3, 2.4)),
  ...grille(15, 4),
];

const hunter: Figure = [
  rope('M34 50L30 -14', 3, WOOD),
  solid('M29 -36L38 -14L30 -18L22 -12Z', STEEL, 0),
  ...coat('#2F6B4A', PAPER),
  solid(symmetric('M0 -16L21 -16L23 12L10 28L0 28'), COPPER, 4),
  line('M-17 0L-5 3', 3),
  solid(oval(9, 1, 9), PAPER, 0),
  line(`${oval(9, 1, 4.4)}M9 -8L9 10M0 1L18 1`, 1.8, RED),
  line('M-8 18L7 16', 2.6),
  place(
    [solid(symmetric('M0 -16Q16 -16 19 0L29 8Q12 4 0 4'), '#2F6B4A', 2), line('M-18 -2L18 -2', 2.6, GOLD)],
    -2,
    -17,
    1,
    -8,
  ),
];

const wary: Figure = [
  solid(oval(0, 48, 36, 20), WHITE, 2),
  flat(pair('M14 30L27 35L24 56L12 56Z'), RED),
  line(oval(0, -35, 6), 3.4, INK),
  solid(symmetric('M0 -17L19 -17L25 22L0 22'), '#FFEFA8', 2),
  solid(symmetric('M0 -32L9 -32L26 -15L0 -15'), BRASS, 2),
  solid(box(-27, 21, 54, 8, 3), BRASS, 0),
  ...lamps(pair(oval(9, 2, 6, 7)), oval(-11, 3, 2.6) + oval(7, 3, 2.6)),
  line(`${pair('M4 -11L14 -7')}M-7 16Q-3.5 12 0 15Q3.5 18 7 14`, 2.2),
];

/** Clockwork captains, told apart by their outlines and their grounds at the size of a thumbnail. */
export const CAPTAIN_FIGURES: Record<string, { figure: Figure; ground: string }> = {
  steady: { figure: steady, ground: '#3E8FC4' },
  boaster: { figure: boaster, ground: '#1F6F6A' },
  shy: { figure: shy, ground: '#2B3A5E' },
  spoiler: { figure: spoiler, ground: '#E0B84C' },
  hoarder: { figure: hoarder, ground: '#E58FA8' },
  hasty: { figure: hasty, ground: '#B8352B' },
  hunter: { figure: hunter, ground: '#9CD3D8' },
  wary: { figure: wary, ground: '#4A3470' },
};
