import { GOLD, INK, mix, WHITE } from '../palette';
import { type Figure, flat, type Layer, line, rope, solid, within } from '../print/figure';
import { oval, pair, symmetric } from '../print/paths';

/** The parts that every portrait shares. Eyes are at -3, the chin at 22 and the shoulders at 30. */
export const SHOULDERS = symmetric('M0 27L12 25C22 30 38 30 42 44L47 70L0 70');

const FACE = symmetric('M0 -28C14 -28 19 -18 19 -5C19 11 10 22 0 22');
const EYE = 'M3.6 -2Q8 -8.5 14.4 -3.6Q10 2 3.6 -2Z';

export function head(skin: string): Figure {
  return [
    solid(symmetric('M0 10L8 10L9 27L0 38'), mix(skin, '#7A2F22', 0.3), 0),
    solid(pair(oval(19.5, 0, 4, 5.5)), skin, 0),
    solid(FACE, skin, 2.8),
    line('M-2.4 7Q0.6 9 3 6.4', 1.4),
  ];
}

/** Both eyes, looking `glance` to the right. */
export function gaze(glance = 0, iris = INK): Figure {
  const irises = flat(oval(glance - 8.8, -3.2, 2.7) + oval(glance + 8.8, -3.2, 2.7), iris);
  return [
    flat(pair(EYE), WHITE),
    within(pair(EYE), [irises, flat(oval(glance - 8.8, -3.2, 1.3) + oval(glance + 8.8, -3.2, 1.3))]),
    line(pair(EYE), 1),
    line(pair('M3.6 -2Q8 -8.5 15.4 -3.8'), 2),
  ];
}

export function lips(colour: string): Figure {
  return [flat(symmetric('M0 12.4Q3 10.6 7 12Q4 18 0 17.6'), colour), line('M-7 12Q0 15.4 7 12', 1.1)];
}

export function earring(x: number): Layer {
  return rope(oval(x, 10, 4.6), 1.4, GOLD);
}
