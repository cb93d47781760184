import { compassRose } from './figures/compass-rose';
import { BRASS, FOAM, GOLD, INK, mix, PAPER, PARCHMENT, SEA, TEAL, WOOD } from './palette';
import { type Figure, flat, line, place, within } from './print/figure';
import { oval } from './print/paths';
import { rays, waves } from './print/patterns';

/** A sea's mark on the voyage's chart. One that has been crossed lies in sunlight. */
export function seaMark(emblem: Figure, isCrossed: boolean): Figure {
  const sky = isCrossed ? '#F7A94B' : mix(SEA, TEAL, 0.55);
  const window = oval(0, 0, 44);
  const swell = waves({ y: 38, width: 100, length: 32, depth: 20, water: TEAL, grain: SEA, foam: FOAM });
  return [
    flat(oval(0, 0, 50), INK),
    flat(oval(0, 0, 48), isCrossed ? GOLD : PAPER),
    within(window, [
      flat(window, sky),
      rays(0, 10, 70, 14, mix(sky, PAPER, 0.2)),
      place(emblem, 0, -3, 0.72),
      place([swell], -50, 0),
    ]),
    line(window, 2),
  ];
}

export const chartRose: Figure = compassRose(mix(PARCHMENT, PAPER, 0.5), mix(PARCHMENT, WOOD, 0.6), BRASS);
