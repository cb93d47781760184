import { numeral } from '../text/numbers';
import { BRASS, FOAM, GOLD, INK, PANEL, PAPER, RED, STEEL, TEAL, WHITE, WOOD } from './palette';
import { type Context, type Figure, flat, line, paint, paintInSquare, place, solid, within } from './print/figure';
import { letter } from './print/lettering';
import { box, cloud, oval, symmetric } from './print/paths';
import { rays, waves } from './print/patterns';

const GREEN = '#4FCB85';
const DULL = '#6C7885';
const HEART = symmetric('M0 -20C8 -44 44 -40 44 -12C44 12 14 28 0 42');
const CRACK = 'M10 -50L-8 -18L12 -2L-10 20L0 50';
const [LEFT_OF_CRACK, RIGHT_OF_CRACK] = [`${CRACK}L-60 60L-60 -60Z`, `${CRACK}L60 60L60 -60Z`];

// These are seen at 10 to 25 pixels, so their lines are heavy, and each differs from the rest in shape as well as colour.
const socket = (rim: string): Figure => [
  flat(oval(0, 0, 48)),
  flat(oval(0, 0, 42), rim),
  flat(oval(0, 0, 28), '#04090E'),
];
const gem = (colour: string): Figure => [
  flat(oval(0, 0, 48)),
  flat(oval(0, 0, 42), PAPER),
  flat(oval(0, 0, 35), colour),
];
const seal = (colour: string): Figure => [solid(cloud(0, 0, 40, 40, 9), colour, 0), line(oval(0, 0, 14, 21), 11)];
const coin = (face: string, rim: string): Figure => [
  flat(oval(0, 0, 49)),
  flat(oval(0, 0, 45), rim),
  flat(oval(-1, -1, 39), face),
];

function broken(figure: Figure): Figure {
  return [
    place([within(LEFT_OF_CRACK, figure)], -8, 2, 0.84, -12),
    place([within(RIGHT_OF_CRACK, figure)], 8, 2, 0.84, 12),
  ];
}

function token(colour: string, light: string): Figure {
  return [
    solid(oval(0, 0, 46), colour, 0),
    within(oval(0, 0, 45), [rays(0, 0, 60, 8, light)]),
    solid(oval(0, 0, 34), colour),
    place([flat(HEART, light)], 0, 1, 0.52),
  ];
}

const PIECES = {
  open: socket(BRASS),
  filled: [...gem(GOLD), line('M-20 -4Q-17 -17 -4 -20', 8, WHITE)],
  met: [...gem(GREEN), line('M-17 1L-5 14L18 -13', 12)],
  cracked: broken(socket(RED)),
  spilt: [...gem(RED), line('M-14 -14L14 14M14 -14L-14 14', 12, PAPER)],
  seal: seal(GREEN),
  brokenSeal: broken(seal(RED)),
  coin: coin(GOLD, BRASS),
  lostCoin: coin(STEEL, DULL),
  token: token(RED, PAPER),
  brokenToken: broken(token('#4A3F5C', '#776B8C')),
  buoy: [
    line(oval(0, 0, 34), 30),
    line(oval(0, 0, 34), 22, PAPER),
    within(oval(0, 0, 45), [
      within('M0 0L-20 -60L20 -60L-20 60L20 60ZM0 0L60 -20L60 20L-60 -20L-60 20Z', [line(oval(0, 0, 34), 22, RED)]),
    ]),
  ],
} satisfies Record<string, Figure>;

export function paintPiece(ctx: Context, look: keyof typeof PIECES, size: number, value?: number): void {
  paintInSquare(ctx, PIECES[look], size);
  if (value === undefined) return;
  letter(ctx, numeral(value), { x: size * 0.49, y: size * 0.49, size: size * 0.62, width: size * 0.72, colour: INK });
  if (look === 'lostCoin') paintInSquare(ctx, [line('M-36 26L36 -26', 7, RED)], size);
}

/** A wooden shelf whose top edge is hidden under a plate. Lengths are in the table's units. */
export function paintTray(ctx: Context, width: number, height: number, flooded: boolean): void {
  const shelf = box(1, -8, width - 2, height + 7.5, 6);
  const swell = { width, length: 16, depth: height, water: TEAL, grain: '#14586B', foam: FOAM };
  const inside = flooded
    ? [
        flat(shelf, TEAL),
        waves({ ...swell, y: height * 0.3, depth: 7 }),
        flat(box(0, height * 0.3 + 5, width, height), '#14586B'),
      ]
    : [flat(shelf, '#3A2114')];
  paint(ctx, [flat(shelf, PANEL), within(shelf, inside), line(shelf, 1.4, flooded ? FOAM : WOOD)]);
}

/** The oval table of a wide screen: the room around it is darkened, and a brass-bound rail runs along its edge. */
export function rail(
  width: number,
  height: number,
  edge: { x: number; y: number; across: number; down: number },
  unit: number,
): Figure {
  const ring = (grown: number): string => oval(edge.x, edge.y, edge.across + grown * unit, edge.down + grown * unit);
  const { x, y, across, down } = edge;
  // It runs against the box's direction, which is what makes it a hole.
  const hole = `M${x - across} ${y}a${across} ${down} 0 0 0 ${2 * across} 0a${across} ${down} 0 0 0 ${-2 * across} 0Z`;
  return [
    flat(box(0, 0, width, height) + hole, `${PANEL}99`),
    line(ring(0), 19 * unit),
    line(ring(0), 15 * unit, '#4A2915'),
    line(ring(-1.5), 7 * unit, '#66391D'),
    line(ring(-6.5), 1.6 * unit, BRASS),
    line(ring(6.5), 1 * unit, BRASS),
  ];
}
