import { BACK_BORDER, CARD_WIDTH, WHOLE_CARD } from '../card-frame';
import { crown } from '../figures/gear';
import { ship } from '../figures/ship';
import { tentacle } from '../figures/tentacle';
import { BRASS, FOAM, GOLD, INK, PAPER, RED, TEAL } from '../palette';
import { type Figure, flat, line, place, solid } from '../print/figure';
import { oval, star, times } from '../print/paths';
import { rays, waves } from '../print/patterns';

const swell = { width: CARD_WIDTH, length: 22, depth: 40, water: TEAL, grain: '#12586B', foam: FOAM };

const galleon: Figure = [
  flat(WHOLE_CARD, '#F08A3C'),
  rays(32, 58, 90, 16, '#F7A94B'),
  flat(oval(32, 52, 21), GOLD),
  place(ship(PAPER, RED), 32, 45, 0.48),
  ...times(3, (row) => waves({ ...swell, y: 68 + row * 9, shift: row / 2 })),
  BACK_BORDER,
];

const scales: Figure = [
  flat(WHOLE_CARD, '#1F9E8B'),
  // From the bottom up, so that each row lies over the one below it.
  ...times(15, (row) =>
    times(7, (column) => {
      const [x, y] = [column * 12 - 4 + (row % 2) * 6, 96 - row * 7];
      return [flat(oval(x, y, 6.6), row % 2 ? '#1F9E8B' : '#35C2A6'), line(oval(x, y, 6.6), 0.6, '#0C5A58')];
    }),
  ).flat(2),
  BACK_BORDER,
  solid(oval(32, 45, 15), '#0C5A58', 0),
  line(oval(32, 45, 13), 1, GOLD),
  flat(oval(32, 45, 8), PAPER),
  flat(oval(33.5, 46.5, 6), '#F3CFD8'),
  flat(star(29, 42, 3.5), PAPER),
];

const arms = [place(tentacle('#EE7DB8'), -13, 46, 0.5), place(tentacle('#D1569B'), 16, 48, -0.36)];

const tentacles: Figure = [
  flat(WHOLE_CARD, '#3A3FA8'),
  line(times(10, (ring) => oval(32, 45, 6 + ring * 5)).join(''), 1.2, '#2B2E85'),
  place(arms, 32, 45),
  place(arms, 32, 45, 1, 180),
  BACK_BORDER,
];

const crowned: Figure = [
  flat(WHOLE_CARD, GOLD),
  rays(32, 45, 70, 20, BRASS),
  line('M5.8 5.8H58.2V84.2H5.8Z', 1, INK),
  flat(oval(32, 45, 22), INK),
  line(oval(32, 45, 19.5), 1, GOLD),
  place(crown, 32, 44, 0.32),
  ...[14, 76].map((y) => flat(star(32, y, 6, 2), INK)),
];

/** The card backs that the voyage awards, by the prize's id. */
export const BACKS: Record<string, Figure> = { galleon, scales, tentacles, crown: crowned };
