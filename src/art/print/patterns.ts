import { flat, type Layer, line, place, within } from './figure';
import { box, gouge, point, repeat, scatter, star, times, wedges } from './paths';

export function rays(x: number, y: number, radius: number, count: number, colour: string): Layer {
  return flat(wedges(x, y, radius, count), colour);
}

/** Level lines that thicken from `top` to `bottom`, as an engraver shades a sky. */
export function ruledSky(width: number, top: number, bottom: number, step: number, colour: string): Layer {
  const count = Math.ceil(Math.abs(bottom - top) / step);
  return flat(
    repeat(count, (row) => box(0, top + ((bottom - top) * row) / count, width, step * (0.08 + (0.7 * row) / count))),
    colour,
  );
}

export function stars(width: number, height: number, count: number, size: number, colour: string): Layer {
  return flat(
    repeat(count, (at) => star(scatter(at, 1) * width, scatter(at, 2) * height, size * (0.35 + scatter(at, 3) ** 3))),
    colour,
  );
}

/** A bank of cloud, cut as a few long strokes. */
export function streaks(x: number, y: number, length: number, colour: string): Layer {
  const cuts = gouge(0, 0, 100, 4) + gouge(-18, 5.5, 78, 3.4) + gouge(20, -5, 60, 3) + gouge(14, 10, 44, 2.2);
  return place([flat(cuts, colour)], x, y, length / 100);
}

export interface Swell {
  /** The height of the troughs. */
  y: number;
  width: number;
  /** From one crest to the next. */
  length: number;
  depth: number;
  water: string;
  foam: string;
  /** The colour of the engraved lines under the foam. */
  grain: string;
  /** How far the crests are moved to the left, in crests. */
  shift?: number;
}

/** A row of curling waves, which repeats every `length`. */
export function waves({ y, width, length, depth, water, foam, grain, shift = 0 }: Swell): Layer {
  const scale = length / 100;
  const count = Math.ceil(width / length + shift) + 1;
  const along = (make: (at: (x: number, y: number) => string) => string): string =>
    repeat(count, (crest) => make((x, down) => point([(crest - 1) * 100 + x, down])));
  const crests = along(
    (at) =>
      `C${at(26, 0)} ${at(36, -32)} ${at(62, -32)}C${at(74, -32)} ${at(82, -25)} ${at(82, -17)}` +
      `C${at(76, -23)} ${at(67, -20)} ${at(68, -13)}C${at(69, -4)} ${at(84, 0)} ${at(100, 0)}`,
  );
  const body = `M-100 0${crests}V${depth / scale}H-100Z`;
  const cuts = times(4, (row) => {
    const down = 9 + row * 9;
    return along(
      (at) =>
        `M${at(-14 + row * 5, down - 2)}C${at(26, down + 5)} ${at(36, down * 1.1 - 33)} ${at(61 + row * 7, down * 1.25 - 34)}` +
        `C${at(38, down * 1.1 - 27)} ${at(30, down + 9)} ${at(-14 + row * 5, down - 2)}Z`,
    );
  });
  const layers = [flat(body, water), within(body, [flat(cuts.join(''), grain)]), line(`M-100 0${crests}`, 3.4, foam)];
  return place(layers, -shift * length, y, scale);
}
