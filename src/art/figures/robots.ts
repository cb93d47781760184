import { FOCUS, GOLD, INK, PAPER, RED, STEEL } from '../palette';
import { type Figure, flat, line, rope, solid } from '../print/figure';
import { box, oval, pair, repeat, star, symmetric } from '../print/paths';

function robot(colour: string, head: string, behind: Figure, face: Figure): Figure {
  return [
    solid(box(-9, 18, 18, 18), STEEL, 0),
    solid(box(-28, 32, 56, 26, 8), colour),
    ...behind,
    solid(head, colour, 4),
    ...face,
  ];
}

export function lamps(path: string, pupils: string): Figure {
  return [solid(path, PAPER, 0), flat(pupils)];
}

export function grille(y: number, bars: number): Figure {
  const left = -bars * 3;
  return [
    solid(box(left, y, bars * 6, 8, 2), PAPER, 0),
    line(repeat(bars - 1, (bar) => `M${left + 6 + bar * 6} ${y}v8`)),
  ];
}

const bolts = solid(pair(box(22, -6, 11, 16, 3)), STEEL, 0);

/** Eight robots that differ in outline as well as in colour. */
export const ROBOTS: readonly Figure[] = [
  robot(
    '#F0654E',
    box(-26, -22, 52, 48, 6),
    [bolts, rope('M0 -22L0 -32', 2, STEEL), solid(oval(0, -33, 5), GOLD, 0)],
    [...lamps(pair(oval(12, -5, 8)), pair(oval(12, -5, 3.4))), ...grille(11, 5)],
  ),
  robot(
    '#55B5F0',
    symmetric('M0 -28C20 -28 29 -12 29 4L29 25L0 25'),
    [rope(pair('M14 -20L22 -31'), 2, STEEL), solid(pair(oval(22, -31, 4)), RED, 0)],
    [flat(box(-23, -8, 46, 15, 8)), line(pair('M7 0L15 0'), 5, FOCUS), line('M-8 15Q0 20 8 15', 2.4)],
  ),
  robot(
    GOLD,
    oval(0, -2, 30),
    [solid(box(-8, -38, 16, 10, 2), STEEL, 0), solid(pair(box(26, -8, 10, 14, 3)), STEEL, 0)],
    [
      solid(oval(0, -6, 16), PAPER, 0),
      solid(oval(0, -6, 8), RED, 0),
      flat(oval(0, -6, 3.4)),
      line(pair('M3 17L3 21M10 15L10 19'), 2.4),
    ],
  ),
  robot(
    '#6CCB6A',
    box(-32, -21, 64, 46, 12),
    [line('M-14 -36L0 -21L12 -38', 3, STEEL)],
    [flat(box(-24, -14, 48, 31, 8)), line(`${pair('M6 -2Q11 -10 16 -2')}M-8 6Q0 13 8 6`, 3.2, '#B8FFB0')],
  ),
  robot(
    '#B48CFF',
    symmetric('M0 -17L22 -17L29 26L0 26'),
    [solid(symmetric('M0 -40L4 -40L5 -31L24 -17L0 -17'), STEEL, 2)],
    [...lamps(pair(box(4, -8, 14, 13, 2)), pair(box(8, -4, 6, 6))), line('M-16 17L-10 12L-3 18L3 12L10 18L16 13', 2.6)],
  ),
  robot(
    '#FF9F40',
    symmetric('M0 -25L18 -25L32 0L18 27L0 27'),
    [solid(pair('M18 -18L32 -30L30 -4Z'), STEEL, 0)],
    [solid(pair('M4 -3L21 -10L19 4L6 4Z'), FOCUS, 0), ...grille(12, 3), flat(oval(0, -16, 3))],
  ),
  robot(
    '#FF94C6',
    oval(0, 2, 29, 25),
    [solid(star(0, -24, 17, 12, 9), STEEL, 0), bolts],
    [
      ...lamps(oval(-11, -2, 10) + oval(13, 0, 6.5), oval(-10, -2, 4.4) + oval(12, 0, 2.8)),
      line('M-7 15Q1 21 9 14', 2.6),
    ],
  ),
  robot(
    '#D5DEE6',
    box(-21, -27, 42, 55, 10),
    [rope(pair('M20 4L31 4L31 -18'), 4, '#3CC5B4'), solid(symmetric('M0 -39Q9 -39 9 -27L0 -27'), RED, 0)],
    [
      flat(oval(9, -8, 7.5), INK),
      line('M-16 -23L21 -1', 2.4),
      ...lamps(oval(-9, -7, 6), oval(-9, -7, 2.6)),
      ...grille(10, 4),
    ],
  ),
];
