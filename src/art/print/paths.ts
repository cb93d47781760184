/**
 * Builders of SVG path data. Figures are drawn about the origin with the absolute commands M, L, Q and C alone, so
 * that every pair of numbers is a point and can be mirrored.
 */
export type Point = readonly [x: number, y: number];

export const TURN = Math.PI * 2;
const POINT = /(-?[\d.]+) (-?[\d.]+)/g;

/** Fixed decimals keep exponents, which `mirror` cannot read, out of the data. */
export function point([x, y]: Point): string {
  return `${x.toFixed(2)} ${y.toFixed(2)}`;
}

/** Angles run clockwise from straight up. */
export function polar(angle: number, radius: number, [x, y]: Point = [0, 0]): Point {
  return [x + Math.sin(angle) * radius, y - Math.cos(angle) * radius];
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

export function repeat(count: number, make: (index: number) => string): string {
  return times(count, make).join('');
}

export function polygon(points: Point[]): string {
  return `M${points.map(point).join('L')}Z`;
}

function mirror(path: string): string {
  return path.replace(POINT, (_, x, y) => `${-x} ${y}`);
}

/** A path and its mirror image, such as two ears. */
export function pair(path: string): string {
  return path + mirror(path);
}

/** A whole outline from its right half, which starts and ends on the middle line. */
export function symmetric(half: string): string {
  const [start, ...steps] = mirror(half).match(/[A-Z][^A-Z]*/g) ?? [''];
  let from = start.slice(1);
  let back = '';
  for (const step of steps) {
    const points = [...(step.match(POINT) ?? [])];
    const to = points.pop() ?? '';
    back = step[0] + [...points.reverse(), from].join(' ') + back;
    from = to;
  }
  return `${half}${back}Z`;
}

export function oval(x: number, y: number, across: number, down = across): string {
  const at = (right: number, below: number): string => point([x + right * across, y + below * down]);
  const quarter = (a: number, b: number): string =>
    `C${at(a - 0.552 * b, b + 0.552 * a)} ${at(0.552 * a - b, 0.552 * b + a)} ${at(-b, a)}`;
  return `M${at(1, 0)}${quarter(1, 0)}${quarter(0, 1)}${quarter(-1, 0)}${quarter(0, -1)}Z`;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const [right, bottom] = [x + width, y + height];
  const corner = (...points: Point[]): string => `${point(points[0])}Q${point(points[1])} ${point(points[2])}`;
  const corners = [
    corner([x, y + radius], [x, y], [x + radius, y]),
    corner([right - radius, y], [right, y], [right, y + radius]),
    corner([right, bottom - radius], [right, bottom], [right - radius, bottom]),
    corner([x + radius, bottom], [x, bottom], [x, bottom - radius]),
  ];
  return `M${corners.join('L')}Z`;
}

export function star(x: number, y: number, outer: number, inner = outer * 0.3, tips = 4): string {
  return polygon(times(tips * 2, (index) => polar((index * TURN) / tips / 2, index % 2 ? inner : outer, [x, y])));
}

export function wedges(x: number, y: number, radius: number, count: number): string {
  const edge = (step: number): Point => polar((step * TURN) / count, radius, [x, y]);
  return repeat(count, (wedge) => polygon([[x, y], edge(wedge - 0.22), edge(wedge + 0.22)]));
}

/** A ring of round lobes: wool, smoke or foam. */
export function cloud(x: number, y: number, across: number, down: number, lobes: number): string {
  const at = (step: number, reach: number): string => {
    const [right, below] = polar((step * TURN) / lobes, reach);
    return point([x + right * across, y + below * down]);
  };
  const bulge = 1 + 3 / lobes;
  return `M${at(0, 1)}${repeat(lobes, (lobe) => `C${at(lobe + 0.1, bulge)} ${at(lobe + 0.9, bulge)} ${at(lobe + 1, 1)}`)}Z`;
}

/** The mark of a gouge: a level cut that swells in the middle. */
export function gouge(x: number, y: number, length: number, thickness: number): string {
  const [from, to] = [point([x - length / 2, y]), point([x + length / 2, y])];
  return `M${from}Q${point([x, y - thickness])} ${to}Q${point([x, y + thickness])} ${from}Z`;
}

/** A number from 0 to 1 that looks random and is always the same for the same arguments. */
export function scatter(index: number, salt: number): number {
  const mixed = Math.imul(index * 374761 + salt * 668265 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
