import type { GameId } from '../rules/game';
import { compassRose } from './figures/compass-rose';
import { whale } from './figures/legends';
import { moon } from './figures/moon';
import { ship } from './figures/ship';
import { tentacle } from './figures/tentacle';
import { HOWLING_WOLF, pines } from './figures/wolves';
import { DANGER, FOAM, mix, PANEL, PARCHMENT, PLUM, SEA, TEAL, WOOD } from './palette';
import { type Context, edged, type Figure, flat, type Layer, line, paint, place, rope, solid } from './print/figure';
import { box, gouge, oval, pair, point, polar, polygon, repeat, scatter, TURN, times } from './print/paths';
import { rays, ruledSky, stars, streaks, waves } from './print/patterns';

export interface Centre {
  x: number;
  y: number;
  radius: number;
}

const chartInk = (strength: number): string => mix(SEA, '#6FC6D6', strength);
const moonlight = (strength: number): string => mix(PLUM, '#C9A6F0', strength);

/** The marks that a gouge leaves in the block, spread evenly but not in rows. */
function grain(width: number, height: number, colour: string): Layer {
  const count = Math.min(700, Math.round((width * height) / 1100));
  return flat(
    repeat(count, (at) => gouge(scatter(at, 5) * width, scatter(at, 6) * height, 14 + scatter(at, 7) * 44, 1.5)),
    colour,
  );
}

const peak: Figure = [solid('M-16 8L-2 -14L4 -6L8 -10L18 8', PARCHMENT, 4)];

const palm: Figure = [
  rope('M0 14Q4 2 1 -10', 2, WOOD),
  place([solid(pair('M0 0Q10 -8 17 3Q8 -1 0 0ZM0 0Q4 -14 14 -11Q6 -7 0 0Z'), '#6CCB6A', 0)], 1, -11),
];

/** An island of radius 50 with its soundings, as a chart draws it. */
function island(salt: number): Figure {
  const shore = (reach: number): string =>
    polygon(
      times(72, (step) => {
        const angle = (step * TURN) / 72;
        const bays = Math.sin(angle * 3 + salt) * 8 + Math.sin(angle * 7 + salt * 2) * 4 + Math.sin(angle * 13) * 1.5;
        return polar(angle, reach + bays);
      }),
    );
  return [
    flat(shore(62), TEAL),
    ...times(4, (ring) => line(shore(56 + ring * (5 + ring)), 1.2 - ring * 0.25, FOAM)),
    solid(shore(50), PARCHMENT, 0),
    flat(shore(40), '#5FB88A'),
    place(peak, 8, -14),
    place(peak, 22, 0, 0.8),
    place(palm, 6, 16, 0.8),
    place(palm, -22, -2, -0.9),
  ];
}

/** Things drawn in full colour, then sunk under a wash of sea so that they never compete with a card. */
function marginalia(width: number, height: number, unit: number): Figure {
  const ripples = line('M-52 42Q-42 34 -32 42T-12 42T8 42T28 42T48 42M-30 52Q-20 46 -10 52T10 52T30 52', 2.6, FOAM);
  const course = repeat(16, (dash) => gouge(-dash * 9 - 16, Math.sin(dash * 0.45) * 16, 6, 2.4));
  return [
    place(island(1), width * 0.02, height * 0.15, unit),
    place(island(4), width * 0.99, height * 0.6, -0.9 * unit),
    place(
      [flat(course, PARCHMENT), line('M-5 -5L5 5M5 -5L-5 5', 3, DANGER)],
      width * 0.99 - 72 * unit,
      height * 0.66,
      unit,
    ),
    place([...edged(ship(), FOAM, 1), ripples], width * 0.88, height * 0.19, -0.6 * unit),
    place([...edged(whale, FOAM, 1), place([ripples], 0, -8)], width * 0.1, height * 0.5, -0.5 * unit),
    place(edged(tentacle(TEAL), FOAM, 1), width * 0.08, height - 46 * unit, 0.95 * unit),
    flat(box(0, 0, width, height), `${SEA}C6`),
  ];
}

/** Rings that thicken towards the corners: an engraver's vignette. */
function vignette(width: number, height: number, colour: string): Figure {
  return times(22, (ring) => {
    const reach = 0.44 + ring * 0.013;
    return line(
      oval(width / 2, height / 2, width * (reach + 0.04), height * reach),
      Math.min(width, height) * 0.0005 * (ring + 1),
      colour,
    );
  });
}

function seaChart(width: number, height: number, { x, y, radius }: Centre): Figure {
  const reach = Math.hypot(width, height);
  const unit = Math.min(width, height, 620) / 360;
  const bearing = (at: number, distance: number): string => point(polar((at * TURN) / 32, distance, [x, y]));
  const swell = { width, length: 70 * unit, depth: 90 * unit };
  return [
    flat(box(0, 0, width, height), SEA),
    ...marginalia(width, height, unit),
    rays(x, y, reach, 16, `${TEAL}12`),
    ...vignette(width, height, `${PANEL}55`),
    grain(width, height, chartInk(0.08)),
    line(
      repeat(32, (at) => `M${bearing(at, radius)}L${bearing(at, reach)}`),
      0.8,
      chartInk(0.15),
    ),
    line(
      repeat(6, (ring) => oval(x, y, radius * (1.5 + ring * 0.85))),
      0.8,
      chartInk(0.13),
    ),
    flat(oval(x, y, radius * 0.87), mix(SEA, PANEL, 0.35)),
    place(compassRose(mix(SEA, FOAM, 0.24), mix(SEA, PANEL, 0.6)), x, y, radius / 50),
    waves({ ...swell, y: height - 58 * unit, water: mix(SEA, TEAL, 0.12), grain: chartInk(0.16), foam: chartInk(0.3) }),
    waves({
      ...swell,
      y: height - 22 * unit,
      water: mix(SEA, PANEL, 0.6),
      grain: chartInk(0.06),
      foam: chartInk(0.2),
      shift: 0.5,
    }),
  ];
}

function moonlitWood(width: number, height: number, { x, y, radius }: Centre): Figure {
  const unit = Math.min(width, height, 720) / 360;
  const ridge = height * 0.76;
  const [near, far] = ['#1B1029', moonlight(0.06)];
  const crag = 'M-120 200L-120 56L-50 49L34 49L44 56L26 68L18 96L40 200Z';
  return [
    flat(box(0, 0, width, height), PLUM),
    grain(width, ridge, moonlight(0.05)),
    ruledSky(width, ridge - 170 * unit, ridge, 6, moonlight(0.2)),
    line(
      repeat(7, (ring) => oval(x, y, radius * (1.08 + ring * 0.1 + ring * ring * 0.035))),
      1,
      moonlight(0.12),
    ),
    stars(width, ridge - 80 * unit, Math.min(140, Math.round((width * height) / 5200)), 3.4, moonlight(0.45)),
    place(moon(moonlight(0.15), moonlight(0.04)), x, y, radius / 50),
    streaks(width * 0.12, height * 0.2, 150 * unit, moonlight(0.13)),
    streaks(width * 0.9, height * 0.36, 130 * unit, moonlight(0.13)),
    pines(width, ridge, 56 * unit, far, 2),
    place(
      [line(HOWLING_WOLF + crag, 2.4, moonlight(0.3)), flat(HOWLING_WOLF, near), flat(crag, near)],
      50 * unit,
      ridge - 76 * unit,
      0.72 * unit,
    ),
    pines(width, ridge + 62 * unit, 84 * unit, near, 3),
    pines(width, height + 10 * unit, 96 * unit, '#120A1D', 5),
  ];
}

/** A ruled border with a scale of degrees, which ties the sheet together at any size. */
function neatline(width: number, height: number, colour: string): Figure {
  const across = repeat(
    Math.floor((width - 6) / 48),
    (at) => box(3 + at * 48, 3, 24, 3) + box(3 + at * 48, height - 6, 24, 3),
  );
  const down = repeat(
    Math.floor((height - 6) / 48),
    (at) => box(3, 27 + at * 48, 3, 24) + box(width - 6, 27 + at * 48, 3, 24),
  );
  return [
    line(box(3, 3, width - 6, height - 6) + box(6, 6, width - 12, height - 12), 0.8, colour),
    flat(across + down, colour),
  ];
}

/** The whole background of a game. Its compass rose or moon fills `centre`. */
export function paintTable(ctx: Context, game: GameId, width: number, height: number, centre: Centre): void {
  if (game === 'skull-king')
    paint(ctx, [...seaChart(width, height, centre), ...neatline(width, height, chartInk(0.22))]);
  else paint(ctx, [...moonlitWood(width, height, centre), ...neatline(width, height, moonlight(0.18))]);
}
