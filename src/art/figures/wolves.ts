import { GOLD, INK, PAPER, WHITE } from '../palette';
import { type Figure, flat, type Layer, line, rope, solid, within } from '../print/figure';
import { cloud, oval, pair, polygon, repeat, scatter, symmetric } from '../print/paths';

/** A wolf that sits and howls to the right, with its paws at 50. */
export const HOWLING_WOLF =
  'M27 -50L30 -46L22 -35L32 -39L31 -35C24 -28 22 -24 23 -16L27 -8L24 -8L27 2L24 1C24 10 20 14 20 22L20 44Q27 45 27 50L13 50L10 26L6 38L5 44Q11 45 11 50L-18 50C-32 52 -46 46 -48 28C-42 38 -32 42 -24 40C-28 24 -18 10 -10 2L-13 1L-6 -9L-10 -9L-3 -20L-13 -24L-4 -29L-10 -36L4 -36Q8 -41 14 -41Z';

const WOLF_HEAD = symmetric('M0 -26L12 -26L32 -47Q39 -30 33 -14L44 2L37 3L45 17L35 16L37 28L24 27L12 42L0 46');

export function wolfHead(fur = '#8E8AB0', eyes = GOLD): Figure {
  return [
    solid(WOLF_HEAD, fur),
    within(WOLF_HEAD, [flat(pair('M46 20L34 8L22 6L10 12L0 48L40 40Z'), '#E6E0F0')]),
    line(WOLF_HEAD, 2.2),
    flat(`${pair('M20 -25L30 -37Q33 -27 29 -19Z')}M0 -24L4 -16L0 -4L-4 -16Z`, '#3B3052'),
    solid(pair('M8 1L26 -9Q25 5 8 1Z'), eyes, 0),
    flat(pair(oval(17.6, -1.6, 2, 3.2))),
    line(pair('M6 0L27 -11'), 3),
    solid(symmetric('M0 24L14 24Q12 42 0 42'), '#7A1F2B', 0),
    flat(pair('M6 28L12.6 26L9 38Z'), WHITE),
    solid(symmetric('M0 4Q6 4 8 10C18 20 16 30 6 29L0 27'), '#E6E0F0', 2),
    flat(symmetric('M0 14Q9 13 7 19L0 25')),
  ];
}

export const sheep: Figure = [
  rope('M-18 20L-19 38M-6 22L-6 39M14 22L14 39M25 18L27 37', 3, '#3A3648'),
  solid(cloud(4, 2, 33, 22, 11), WHITE, 4),
  solid('M-36 -12Q-48 -12 -50 -4Q-40 0 -34 -6ZM-16 -12Q-4 -12 -2 -4Q-12 0 -18 -6Z', '#4A4560', 0),
  solid(oval(-26, -3, 12, 15), '#4A4560', 0),
  solid(cloud(-26, -18, 10, 5, 6), WHITE, 0),
  flat(oval(-31, -4, 3.2) + oval(-21, -4, 3.2), WHITE),
  flat(oval(-30.6, -3.6, 1.6) + oval(-21.4, -3.6, 1.6), INK),
  line('M-29 5Q-26 8 -23 5', 1.4, PAPER),
];

export const PAW =
  symmetric('M0 -2C12 -2 14 10 22 16C30 28 18 36 10 33Q4 31 0 31') + pair(oval(12, -22, 9, 14) + oval(32, -4, 8, 12));

/** A ridge of pines along the foot of a picture, standing on `y`. */
export function pines(width: number, y: number, height: number, colour: string, salt = 0): Layer {
  const step = height * 0.3;
  const tree = (index: number): string => {
    const tall = height * (0.55 + scatter(index, salt) * 0.45);
    const half = [
      [0, 1],
      [0.13, 0.7],
      [0.06, 0.71],
      [0.21, 0.4],
      [0.11, 0.42],
      [0.3, 0.08],
      [0.3, -0.02],
    ];
    const outline = [...half, ...half.map(([across, up]) => [-across, up]).reverse()];
    return polygon(outline.map(([across, up]) => [index * step + across * height, y - up * tall]));
  };
  return flat(`${repeat(Math.ceil(width / step) + 1, tree)}M0 ${y - 1}h${width}v${height * 12}H0Z`, colour);
}
