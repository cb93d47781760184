import { GOLD, INK, PAPER, RED, WOOD } from '../palette';
import { type Figure, flat, type Layer, line, solid, within } from '../print/figure';
import { box, oval, repeat } from '../print/paths';

const HULL = 'M-45 7L-24 10L-23 19Q2 25 26 19L28 14L45 12Q39 34 25 43L-30 43Q-42 30 -45 7Z';

function sail(x: number, y: number, half: number, height: number, colour: string): Layer {
  const [left, right, foot, middle] = [x - half, x + half, y + height, y + height / 2];
  const path = `M${left} ${y}L${right} ${y - 1}Q${right + 8} ${middle} ${right + 2} ${foot}Q${x + 3} ${foot - 5} ${left} ${foot + 1}Q${left + 6} ${middle} ${left} ${y}Z`;
  return solid(path, colour, 3);
}

/** A galleon sailing to the right, with its waterline at 36. */
export function ship(canvas = PAPER, device = INK): Figure {
  return [
    line('M-26 -27L-26 14M0 -52L0 22M24 -36L24 20M40 15L58 5', 2.6),
    line('M-26 -24L-43 8M0 -44L-26 -24M0 -44L24 -33L56 6', 0.9),
    solid('M30 -24Q46 -10 53 5Q44 3 37 8Q39 -8 30 -24Z', canvas, 2),
    sail(-27, -19, 9, 23, canvas),
    sail(23, -29, 7, 14, canvas),
    sail(22, -12, 10, 24, canvas),
    sail(-1, -40, 10, 18, canvas),
    sail(-2, -19, 14, 33, canvas),
    flat(`${oval(2, -7, 5.4, 4.8)}${box(-1, -5, 6, 5, 1)}`, device),
    flat(oval(-0.2, -6.6, 1.4) + oval(4.2, -6.6, 1.4), canvas),
    line('M-4 1L8 6M8 1L-4 6', 1.6, device),
    solid('M0 -53Q8 -57 13 -53Q17 -51 22 -53Q17 -45 11 -46Q6 -48 0 -45Z', RED, 0),
    solid(HULL, WOOD, 3),
    within(HULL, [line('M-46 22Q0 36 46 22', 7, INK), line('M-46 18Q0 32 46 18', 1.3, GOLD)]),
    flat(
      repeat(5, (port) => box(port * 11 - 24, 27.6 - Math.abs(port - 2) ** 2 * 0.45, 4, 3)) +
        box(-39, 12, 3, 4) +
        box(-33, 13, 3, 4),
      GOLD,
    ),
  ];
}
