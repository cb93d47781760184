import { mix } from '../palette';
import { type Figure, flat, line, within } from '../print/figure';
import { oval, repeat } from '../print/paths';

/** A full moon of radius 50, its far side ruled in `shade`. */
export function moon(light: string, shade: string): Figure {
  const craters = oval(-18, -16, 10, 9) + oval(14, -28, 5) + oval(20, 6, 12, 11) + oval(-12, 22, 6) + oval(-32, 8, 3.5);
  return [
    flat(oval(0, 0, 50), light),
    within(oval(0, 0, 50), [
      line(
        repeat(25, (row) => `M-50 ${row * 4 - 48}h100`),
        1.5,
        shade,
      ),
      flat(oval(-11, -8, 50), light),
      flat(craters, mix(light, shade, 0.4)),
    ]),
  ];
}
