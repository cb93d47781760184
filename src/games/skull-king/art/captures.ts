// The captures. `faces` are the captor's card, and then those that it takes.
import { crown, sabre } from '../../../art/figures/gear';
import { king, mermaid, uncrownedKing } from '../../../art/figures/legends';
import { impact, inRow, rising, spray } from '../../../art/moments/motions';
import { cameo, cutOut, drawing, prop } from '../../../art/moments/pictures';
import {
  END,
  FREED,
  HIT,
  type Key,
  type Picture,
  piece,
  type Scenery,
  type Storyboard,
} from '../../../art/moments/storyboard';
import { GOLD, INK, PARCHMENT, STEEL } from '../../../art/palette';
import { type Figure, flat, line, place, rope, solid, within } from '../../../art/print/figure';
import { box, oval, polar, repeat, TURN } from '../../../art/print/paths';
import { HEART, PROPS } from '../../../art/props';
import type { Face } from '../../../rules/skull-king/cards';
import { character } from './cast';
import { ANCHOR, mate } from './expansion-figures';

const MERMAID_GLOW = '#FFC98A';

const MESH = repeat(7, (at) => `M${at * 27 - 118} -50l100 100M${at * 27 - 44} -50l-100 100`);
const net: Figure = [
  within(oval(0, 0, 46), [line(MESH, 2.2, INK), line(MESH, 1.1, PARCHMENT)]),
  rope(oval(0, 0, 46), 2, PARCHMENT),
  solid(
    repeat(8, (at) => oval(...polar((at * TURN) / 8, 46), 3.4)),
    STEEL,
    0,
  ),
];

/** The Pirate casts a net, and the Mermaid is hoisted in it. */
export const pirateTakesMermaid: Storyboard = ({ faces: [captor, ...taken] }) => {
  const hoist: Key[] = [
    [FREED, {}],
    [760, { x: 104, y: -104, angle: -14 }, 'spring'],
    [1120, { x: 88, angle: 10 }, 'sway'],
    [END, { x: 102, angle: -8 }, 'sway'],
  ];
  const prey = cameo(mermaid, MERMAID_GLOW, taken.length > 1 ? 100 : 124);
  const shifted = (keys: Key[], by: number): Key[] =>
    keys.map(([time, change, ease]) => [time, change.x === undefined ? change : { ...change, x: change.x + by }, ease]);
  const cable = drawing([rope('M0 -60L0 60', 12, PARCHMENT), line('M-6 20L6 0M-6 -20L6 -40', 3)], 30, 20, 100);
  return {
    sky: '#04231F',
    rays: '#0E5A4C',
    shake: 7,
    still: 900,
    pieces: [
      piece(
        cable,
        [HIT, { x: 92, y: -400, tall: 20 }],
        [FREED, {}],
        [760, { x: 100, y: -470 }, 'spring'],
        [1120, { x: 94 }, 'sway'],
        [END, { x: 99 }, 'sway'],
      ),
      impact({ x: 92, y: -30 }, 250),
      ...inRow(taken.length, 40, 40).map((by) =>
        piece(prey, ...shifted([[0, { x: 250, y: 10, angle: 20 }], [220, { x: 92, y: -36, angle: 0 }], ...hoist], by)),
      ),
      piece(
        character(captor as Face, 190),
        [0, { x: -290, y: -36 }],
        [180, { x: -96, angle: -4 }],
        [270, { x: -108, angle: -12 }, 'sway'],
        [HIT, { x: -62, angle: 7 }, 'in'],
        [FREED, {}],
        [800, { x: -74, y: -42, angle: -4, scale: 1.06 }, 'spring'],
      ),
      piece(
        drawing(net, 150, 104),
        [230, { x: -60, y: -110, scale: 0.2, angle: -200 }],
        [330, { x: 40, y: -100, scale: 1.3, angle: -70 }, 'even'],
        [HIT, { x: 92, y: -30, scale: 1, angle: 0 }, 'in'],
        ...hoist,
      ),
      ...spray(prop('bubble', 26), { x: 92, y: -30 }, 9, 120),
    ],
  };
};

const cage: Figure = [
  rope(
    repeat(4, (bar) => `M${bar * 29 - 43.5} -42L${bar * 29 - 43.5} 44`),
    2,
    STEEL,
  ),
  solid(box(-49, -50, 98, 10, 3) + box(-49, 40, 98, 10, 3), '#6C7C8E', 0),
  rope(oval(30, 28, 5, 7), 2, STEEL),
  solid(box(20, 28, 20, 16, 3), GOLD, 0),
  flat(oval(30, 35, 2.6)),
];

/** The King comes down like a hammer, and bars drop over the Pirates. */
export const kingTakesPirate: Storyboard = ({ faces: [, ...taken] }) => {
  const bars = cutOut(cage, 104);
  const blade = cutOut(sabre, 84, 50, 128);
  const alone = taken.length === 1;
  const cells = alone ? [112] : taken.length === 2 ? [-118, 118] : inRow(taken.length, 118, 250);
  const [throne, floor] = [alone ? -48 : 0, taken.length > 2 ? 12 : -2];
  return {
    sky: '#1E1204',
    rays: '#7A5208',
    shake: 12,
    still: 950,
    pieces: [
      impact({ x: throne, y: -20 }, 340, GOLD),
      piece(
        cameo(king, GOLD, 200, GOLD),
        [60, { x: throne, y: -200, scale: 0.5, alpha: 0 }],
        [260, { y: -130, scale: 1.25, alpha: 1 }],
        [HIT, { y: -52, scale: 1, wide: 1.1, tall: 0.9 }, 'in'],
        [FREED, {}],
        [720, { y: -70, wide: 1, tall: 1 }, 'spring'],
      ),
      ...cells.flatMap((x, at) => [
        piece(
          character(taken[at] as Face, 92),
          [0, { x: x * 0.5, y: 70, scale: 0.6 }],
          [180, { y: 8, scale: 1.1 }, 'spring'],
          [HIT - 30, {}],
          [HIT + 20, { x: x * 0.9, y: -20, angle: x < 0 ? -24 : 24, scale: 1 }],
          [FREED, {}],
          [620, { x, y: floor - 4, angle: x < 0 ? -8 : 8 }, 'in'],
        ),
        piece(
          bars,
          [FREED, { x, y: -240, alpha: 0 }],
          [640, { y: floor + 4, alpha: 1 }, 'in'],
          [740, { y: floor }, 'spring'],
        ),
      ]),
      ...[-1, 1].map((side) =>
        piece(
          blade,
          [HIT, { x: side * 50, wide: side }],
          [900, { x: side * 140, y: -140, angle: side * 400 }],
          [END, { x: side * 170, y: -90, angle: side * 520, alpha: 0 }, 'in'],
        ),
      ),
    ],
  };
};

interface Suitor {
  proud: Picture;
  smitten: Figure;
  /** What flies from him to the Mermaid. */
  prize: Picture;
}

const heartEyes = (apart: number, y: number, scale: number): Figure =>
  [-apart, apart].map((x) => place(PROPS.heart, x, y, scale));

/** The Mermaid blows a kiss, and he swoons. */
const charmed = ({ proud, smitten, prize }: Suitor): Scenery => ({
  sky: '#2A0A2E',
  rays: '#7A2468',
  shake: 6,
  still: 950,
  pieces: [
    piece(
      drawing([flat(HEART, '#B8327A'), place([line(HEART, 0.8, '#FFC2D1')], 0, 0, 0.93)], 340, 92, 88),
      [HIT, { y: -60, scale: 0.35 }],
      [700, { scale: 1 }, 'spring'],
    ),
    impact({ x: -90, y: -50 }, 240, '#FFC2D1'),
    piece(proud, [0, { x: -260, y: -50 }], [180, { x: -86 }], [HIT - 1, {}], [HIT, { alpha: 0 }]),
    piece(
      cameo(smitten, '#F09BC0', 160, GOLD),
      [HIT, { x: -92, y: -50, angle: -8 }],
      [FREED, {}],
      [860, { x: -104, y: -6, angle: -30, scale: 0.8 }, 'spring'],
      [END, { y: 4, angle: -38 }, 'sway'],
    ),
    piece(
      cameo(mermaid, MERMAID_GLOW, 186),
      [0, { x: 260, y: 60, angle: 30, scale: 0.7 }],
      [240, { x: 92, y: -30, angle: -8, scale: 0.85 }],
      [FREED, {}],
      [820, { x: 66, y: -38, angle: 4, scale: 1.05 }, 'spring'],
    ),
    piece(
      prop('heart', 76),
      [200, { x: 66, y: -16, scale: 0.2 }],
      [310, { x: 10, y: -76, scale: 1, angle: -14 }],
      [HIT, { x: -76, y: -44, angle: -30 }, 'in'],
      [HIT + 60, { scale: 1.8, alpha: 0 }],
    ),
    piece(
      prize,
      [HIT, { x: -96, y: -98, angle: -8 }],
      [FREED, {}],
      [660, { x: -20, y: -166, angle: 190 }],
      [820, { x: 54, y: -122, angle: 352, scale: 0.85 }, 'in'],
    ),
    ...rising(prop('heart', 34), { x: -104, y: -50 }, 6, 120, FREED),
  ],
});

export const mermaidTakesKing: Storyboard = () =>
  charmed({
    proud: cameo(king, GOLD, 160, GOLD),
    smitten: [...uncrownedKing, ...heartEyes(12.5, 4, 0.24)],
    prize: cutOut(crown, 104),
  });

/** The King jails the First Mate, or a Mermaid charms him out of his anchor. */
export const mateTaken: Storyboard = (setting) =>
  setting.faces[0] === 'king'
    ? kingTakesPirate(setting)
    : charmed({
        proud: character('mate', 160),
        smitten: [...mate, ...heartEyes(9, -3, 0.18)],
        prize: cutOut([rope(ANCHOR, 8, GOLD)], 70),
      });
