import type { GameId } from '../rules/game';
import { compassRose } from './figures/compass-rose';
import { moon } from './figures/moon';
import { ship } from './figures/ship';
import { tentacle } from './figures/tentacle';
import { HOWLING_WOLF, pines } from './figures/wolves';
import { FOAM, INK, mix, PANEL, PARCHMENT, PLUM, SEA, TEAL } from './palette';
import { type Context, type Figure, flat, type Layer, line, paint, place, silhouette } from './print/figure';
import { box, gouge, oval, type Point, point, polar, polygon, repeat, scatter, TURN, times } from './print/paths';
import { ruledSky, stars, streaks, waves } from './print/patterns';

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

/** An island with its soundings, as a chart draws it. */
function island(x: number, y: number, size: number, salt: number): Figure {
  const shore = (reach: number): string =>
    polygon(
      times(72, (step): Point => {
        const angle = (step * TURN) / 72;
        const bays =
          Math.sin(angle * 3 + salt) * 0.17 + Math.sin(angle * 7 + salt * 2) * 0.09 + Math.sin(angle * 13) * 0.035;
        return polar(angle, size * (reach + bays), [x, y]);
      }),
    );
  return [
    ...times(4, (ring) => line(shore(1.09 + ring * ring * 0.035 + ring * 0.08), 1, chartInk(0.2 - ring * 0.04))),
    flat(shore(1), mix(SEA, PARCHMENT, 0.1)),
    line(shore(1), 1.4, mix(SEA, PARCHMENT, 0.28)),
    line(shore(0.7) + shore(0.45), 0.8, mix(SEA, PARCHMENT, 0.17)),
  ];
}

/** A figure as one faint ink, for the margins of the chart. */
function sketch(figure: Figure): Figure {
  return [...silhouette(figure, chartInk(0.24), 1.2), ...silhouette(figure, chartInk(0.07), -0.6)];
}

function seaChart(width: number, height: number, { x, y, radius }: Centre): Figure {
  const reach = Math.hypot(width, height);
  const unit = Math.min(width, height, 720) / 360;
  const rhumbs = repeat(
    32,
    (at) => `M${point(polar((at * TURN) / 32, radius, [x, y]))}L${point(polar((at * TURN) / 32, reach, [x, y]))}`,
  );
  const swell = { width, length: 70 * unit, depth: 90 * unit };
  return [
    flat(box(0, 0, width, height), SEA),
    grain(width, height, chartInk(0.055)),
    line(rhumbs, 0.8, chartInk(0.13)),
    line(
      repeat(6, (ring) => oval(x, y, radius * (1.5 + ring * 0.85))),
      0.8,
      chartInk(0.1),
    ),
    ...island(width * 0.01, height * 0.14, 52 * unit, 1),
    ...island(width, height * 0.6, 44 * unit, 4),
    place(sketch(ship()), width * 0.88, height * 0.2, -0.5 * unit),
    place(sketch(tentacle(TEAL)), width * 0.09, height - 44 * unit, 0.95 * unit),
    flat(oval(x, y, radius * 0.87), mix(SEA, PANEL, 0.35)),
    place(compassRose(mix(SEA, FOAM, 0.24), mix(SEA, PANEL, 0.6)), x, y, radius / 50),
    waves({
      ...swell,
      y: height - 58 * unit,
      water: mix(SEA, PANEL, 0.2),
      grain: chartInk(0.08),
      foam: chartInk(0.22),
    }),
    waves({
      ...swell,
      y: height - 22 * unit,
      water: mix(SEA, PANEL, 0.6),
      grain: chartInk(0.04),
      foam: chartInk(0.17),
      shift: 0.5,
    }),
  ];
}

function moonlitWood(width: number, height: number, { x, y, radius }: Centre): Figure {
  const unit = Math.min(width, height, 720) / 360;
  const ridge = height * 0.76;
  const [near, far] = [mix(PLUM, INK, 0.6), moonlight(0.1)];
  const crag = 'M-120 200L-120 56L-50 49L34 49L44 56L26 68L18 96L40 200Z';
  return [
    flat(box(0, 0, width, height), PLUM),
    grain(width, ridge, moonlight(0.05)),
    ruledSky(width, ridge - 170 * unit, ridge, 6, moonlight(0.16)),
    line(
      repeat(7, (ring) => oval(x, y, radius * (1.08 + ring * 0.1 + ring * ring * 0.035))),
      1,
      moonlight(0.12),
    ),
    stars(width, ridge - 80 * unit, Math.min(140, Math.round((width * height) / 5200)), 3.4, moonlight(0.45)),
    place(moon(moonlight(0.15), moonlight(0.04)), x, y, radius / 50),
    streaks(width * 0.12, height * 0.2, 150 * unit, moonlight(0.13)),
    streaks(width * 0.9, height * 0.36, 130 * unit, moonlight(0.13)),
    pines(width, ridge, 56 * unit, mix(far, PLUM, 0.7), 2),
    place(
      [line(HOWLING_WOLF + crag, 2.4, moonlight(0.3)), flat(HOWLING_WOLF, near), flat(crag, near)],
      50 * unit,
      ridge - 76 * unit,
      0.72 * unit,
    ),
    pines(width, ridge + 62 * unit, 84 * unit, near, 3),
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
