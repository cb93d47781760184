import { compassRose } from '../figures/compass-rose';
import type { Backdrop } from '../game-art';
import { BRASS, FOAM, GOLD, INK, mix } from '../palette';
import { flat, line, place } from '../print/figure';
import { box, gouge, oval, point, polar, repeat, scatter, star, TURN, times } from '../print/paths';
import { rays, stars } from '../print/patterns';
import { grain, neatline, ornamentScale } from '../sheet';

// All are dark enough for cream text to stand anywhere on them.

const deck: Backdrop = (width, height, { x, y, radius }) => {
  const wood = '#3D2416';
  const unit = ornamentScale(width, height);
  const plank = 34 * unit;
  const rows = Math.ceil(height / plank);
  const joint = (row: number): number => (0.1 + scatter(row, 2) * 0.8) * width;
  const nails = (row: number): string =>
    repeat(4, (at) => oval(joint(row) + (at % 2 ? 7 : -7) * unit, (row + (at < 2 ? 0.28 : 0.72)) * plank, 1.5 * unit));
  return [
    ...times(rows, (row) => flat(box(0, row * plank, width, plank + 1), mix(wood, '#5A3620', scatter(row, 1) * 0.6))),
    grain(width, height, `${INK}38`),
    line(
      repeat(rows, (row) => `M0 ${row * plank}H${width}M${point([joint(row), row * plank])}v${plank}`),
      1.6 * unit,
      '#1F110A',
    ),
    flat(repeat(rows, nails), '#1F110A'),
    flat(oval(x, y, radius * 0.87), '#2A180E'),
    place(compassRose('#5A3A20', '#1F110A', mix(wood, BRASS, 0.4)), x, y, radius / 50),
  ];
};

const FISH = 'M-10 0Q0 -8 9 -1L15 -6L13 0L15 6L9 1Q0 8 -10 0Z';

const lagoon: Backdrop = (width, height, { x, y, radius }) => {
  const water = '#0B3F3D';
  const light = (strength: number): string => mix(water, '#6FE0C0', strength);
  const unit = ornamentScale(width, height);
  const weeds = Math.ceil(width / (16 * unit));
  return [
    flat(box(0, 0, width, height), water),
    rays(width * 0.3, -height * 0.3, Math.hypot(width, height) * 1.4, 36, light(0.05)),
    grain(width, height, light(0.09)),
    flat(oval(x, y, radius * 0.87), mix(water, INK, 0.3)),
    line(
      repeat(7, (ring) => oval(x, y, radius * (0.3 + ring * 0.14 + ring ** 2 * 0.035))),
      1.2 * unit,
      light(0.14),
    ),
    ...times(34, (at) => {
      const angle = (at * TURN) / 34 + scatter(at, 1) * 0.2;
      const [left, top] = polar(angle, radius * (1.15 + scatter(at, 2) * 0.9), [x, y]);
      return place([flat(FISH, light(0.2))], left, top, unit * (0.6 + scatter(at, 3) * 0.6), (angle * 360) / TURN);
    }),
    ...times(weeds, (at) => {
      const blade = flat(
        gouge(0, 0, (120 + scatter(at, 4) * 150) * unit, 9 * unit),
        mix(water, INK, 0.3 + (at % 3) * 0.1),
      );
      return place([blade], (at * width) / weeds, height, 1, 78 + scatter(at, 5) * 24);
    }),
    ...neatline(width, height, light(0.22)),
  ];
};

const night: Backdrop = (width, height, { x, y, radius }) => {
  const sky = '#111638';
  const light = (strength: number): string => mix(sky, FOAM, strength);
  const unit = ornamentScale(width, height);
  const constellations = times(14, (group) =>
    times(4, (at) =>
      polar(scatter(group * 4 + at, 8) * TURN, (14 + at * 11) * unit, [
        scatter(group, 9) * width,
        ((group + 0.5) / 14) * height,
      ]),
    ),
  );
  const tick = (at: number, from: number): string => point(polar((at * TURN) / 72, radius * from, [x, y]));
  return [
    flat(box(0, 0, width, height), sky),
    stars(width, height, Math.round((width * height) / (1500 * unit ** 2)), 2.6 * unit, light(0.36)),
    line(constellations.map((points) => `M${points.map(point).join('L')}`).join(''), 0.8 * unit, light(0.17)),
    flat(constellations.flatMap((points) => points.map((at) => star(...at, 4.5 * unit))).join(''), light(0.38)),
    flat(oval(x, y, radius), mix(sky, INK, 0.55)),
    line(
      [1, 0.88, 0.58, 0.28].map((share) => oval(x, y, radius * share)).join('') +
        oval(x, y - radius * 0.22, radius * 0.66) +
        repeat(72, (at) => `M${tick(at, 1)}L${tick(at, at % 6 ? 0.94 : 0.28)}`),
      0.9 * unit,
      mix(sky, GOLD, 0.3),
    ),
    ...neatline(width, height, mix(sky, GOLD, 0.3)),
  ];
};

const cabin: Backdrop = (width, height, { x, y, radius }) => {
  const cloth = '#4A1220';
  const thread = (strength: number): string => mix(cloth, GOLD, strength);
  const step = 48 * ornamentScale(width, height);
  const [columns, rows] = [width, height].map((length) => Math.ceil(length / step) + 1);
  const lattice = (make: (left: number, top: number) => string): string =>
    repeat(columns * rows, (at) => make((at % columns) * step, Math.floor(at / columns) * step));
  return [
    flat(box(0, 0, width, height), cloth),
    flat(
      lattice((left, top) => star(left, top, step / 2, step * 0.27)),
      mix(cloth, INK, 0.25),
    ),
    flat(
      lattice((left, top) => star(left, top, step * 0.13) + oval(left + step / 2, top + step / 2, step * 0.035)),
      thread(0.2),
    ),
    flat(oval(x, y, radius), mix(cloth, INK, 0.45)),
    rays(x, y, radius * 0.86, 24, mix(cloth, INK, 0.25)),
    line(oval(x, y, radius) + oval(x, y, radius * 0.88), 1.4, thread(0.3)),
    flat(
      repeat(48, (at) => oval(...polar((at * TURN) / 48, radius * 0.94, [x, y]), radius * 0.02)),
      thread(0.3),
    ),
    ...neatline(width, height, thread(0.3)),
  ];
};

/** The tables that the voyage awards, by the prize's id. */
export const TABLES: Record<string, Backdrop> = { deck, lagoon, night, cabin };
