import { type Figure, flat, line } from '../print/figure';
import { oval, point, polar, polygon, repeat, TURN } from '../print/paths';

/** The points of a compass, each with a lit and a shaded half. */
export function compassPoints(count: number, reach: number, waist: number, light: string, dark: string): Figure {
  const halves = (side: number): string =>
    repeat(count, (tip) =>
      polygon([[0, 0], polar((tip * TURN) / count, reach), polar(((tip + side / 2) * TURN) / count, waist)]),
    );
  return [flat(halves(-1), light), flat(halves(1), dark), line(halves(1), reach / 130, light)];
}

export function compassRose(light: string, dark: string, rim: string): Figure {
  const ticks = repeat(64, (tick) => {
    const angle = (tick * TURN) / 64;
    return `M${point(polar(angle, tick % 4 ? 40 : 37.5))}L${point(polar(angle, 42))}`;
  });
  return [
    line(oval(0, 0, 43.5), 0.9, rim),
    line(oval(0, 0, 42) + ticks, 0.35, rim),
    line(oval(0, 0, 36) + oval(0, 0, 22), 0.35, light),
    ...compassPoints(16, 30, 14, light, dark),
    ...compassPoints(8, 37, 12, light, dark),
    ...compassPoints(4, 50, 11, light, dark),
  ];
}
