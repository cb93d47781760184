import { impact, inRow, rising, sea, spray } from '../../../art/moments/motions';
import { cameo, cutOut, drawing, prop } from '../../../art/moments/pictures';
import { END, FREED, HIT, piece, type Storyboard } from '../../../art/moments/storyboard';
import { FOAM, FOCUS, GOLD, PAPER, SEA, STEEL, TEAL } from '../../../art/palette';
import { flat, rope, solid } from '../../../art/print/figure';
import { cloud, oval } from '../../../art/print/paths';
import type { Face } from '../../../rules/skull-king/cards';
import { character, DROP, MATE_GLOW } from './cast';
import * as figures from './expansion-figures';

/** It dives on the cards, and its sting sinks all but the lowest number, which comes first in `faces`. */
export const stingray: Storyboard = ({ faces, numbers: [winners], card }) => ({
  sky: '#04222B',
  rays: '#0C5563',
  shake: 8,
  still: 900,
  pieces: [
    impact({ x: 0, y: 10 }, 280, FOCUS),
    piece(
      cutOut(figures.stingray, 230),
      [0, { x: -230, y: 40, angle: 70, scale: 0.7 }],
      [260, { x: -20, y: -130, angle: 20, scale: 0.9, wide: 0.8 }],
      [HIT, { x: 0, y: -84, angle: -8, scale: 1.05, wide: 1 }, 'in'],
      [FREED, {}],
      [900, { x: winners ? 50 : 0, y: -70, angle: 10, scale: 0.95 }, 'spring'],
      [1200, { wide: 0.86 }, 'sway'],
      [END, { y: -80, wide: 1 }, 'sway'],
    ),
    ...inRow(faces.length, 66, 280).map((x, at) => {
      const lying = { x, y: 26, angle: at % 2 ? 8 : -8 };
      return at < winners
        ? piece(
            card(faces[at], 92),
            [0, { ...lying, y: 80, scale: 0.55 }],
            [200, lying],
            [FREED, {}],
            [800, { x: -116, y: -28, angle: -9, scale: 1 }, 'spring'],
          )
        : piece(
            card(faces[at], 50),
            [0, { ...lying, y: 80 }],
            [200, lying],
            [FREED, {}],
            [860, { y: 150, angle: at % 2 ? 70 : -70, alpha: 0 }, 'in'],
          );
    }),
    ...spray(prop('spark', 34), { x: 0, y: 10 }, 10, 170),
    ...rising(prop('bubble', 26), { x: 0, y: 30 }, 8, 300, FREED),
  ],
});

/** The monsters in `faces` are drawn into its jaws, and it spits out coins. */
export const locker: Storyboard = ({ faces, card }) => ({
  sky: '#04140F',
  rays: '#17503A',
  shake: 12,
  still: 290,
  pieces: [
    impact({ x: 0, y: -30 }, 380, figures.GHOST_LIGHT),
    ...spray(prop('coin', 36), { x: 0, y: -70 }, 12, 190, FREED, 1000),
    piece(
      drawing([flat(oval(0, 0, 48, 30), '#2F9A6A'), flat(oval(0, 4, 32, 20), figures.GHOST_LIGHT)], 190),
      [0, { y: -40, scale: 0.3 }],
      [200, { y: -66, scale: 1 }],
      [310, {}],
      [HIT, { y: -28, tall: 0 }, 'in'],
    ),
    ...inRow(faces.length, 64, 128).map((x, at) =>
      piece(
        card(faces[at], 70),
        [0, { x: x + 200, y: -150, angle: 50 }],
        [220, { x, y: -70, angle: at % 2 ? 10 : -10 }],
        [310, {}],
        [HIT, { x: 0, y: 0, scale: 0.5 }, 'in'],
        [HIT + 1, { alpha: 0 }],
      ),
    ),
    piece(
      cutOut(figures.lockerBox, 230, 100, 84),
      [0, { y: 30, scale: 0.8 }],
      [180, { y: -20, scale: 1 }],
      [FREED, {}],
      [640, { wide: 1.1, tall: 0.92 }],
      [860, { wide: 1, tall: 1 }, 'spring'],
    ),
    piece(
      cutOut(figures.lockerLid, 230, 100, 76),
      [0, { y: 10, scale: 0.8 }],
      [200, { y: -132, angle: -7, scale: 1 }],
      [310, {}],
      [HIT, { y: -36, angle: 0 }, 'in'],
      [FREED, {}],
      [640, { y: -62, angle: 4, wide: 1.1 }],
      [860, { y: -44, angle: 0, wide: 1 }, 'spring'],
    ),
  ],
});

/** The Pirate in `faces` teeters at the end of the board, and drops in beside a shark. */
export const plank: Storyboard = ({ faces: [walker], reach }) => ({
  sky: '#0A1730',
  rays: '#1F3F73',
  shake: 7,
  still: 250,
  pieces: [
    piece(
      cutOut(figures.board, 300, 130, 22),
      [0, { x: -110, y: -44 }],
      [260, { y: -36, angle: 5 }, 'sway'],
      [HIT, { y: -50, angle: -4 }],
      [620, { y: -40, angle: 2 }, 'sway'],
      [840, { y: -44, angle: 0 }, 'sway'],
    ),
    impact({ x: 70, y: 30 }, 260, FOAM),
    piece(
      character(walker as Face, 130),
      [0, { x: -150, y: -122, angle: -8 }],
      [130, { x: -70, angle: 8 }, 'even'],
      [260, { x: 10, y: -104, angle: 18 }, 'even'],
      [HIT, { x: 70, y: 26, angle: 50 }, 'in'],
      [FREED, {}],
      [760, { y: -8, angle: -12 }, 'spring'],
      [1100, { y: 0, angle: 10 }, 'sway'],
      [END, { y: 90, angle: 30 }, 'in'],
    ),
    piece(
      cutOut([solid(figures.FIN, '#6C7C8E')], 150, 64),
      [FREED, { x: -220, y: 20, wide: -1 }],
      [END, { x: -30, y: 14 }, 'out'],
    ),
    ...spray(drawing(DROP, 30), { x: 70, y: 20 }, 14, 180),
    ...sea(reach, 62, SEA, TEAL, 50),
  ],
});

/** The First Mate drops his anchor, and the Pirates after him in `faces` fall into line. */
export const mateTakesPirate: Storyboard = ({ faces: [, ...crew] }) => ({
  sky: '#0A1230',
  rays: '#27408B',
  shake: 11,
  still: 950,
  pieces: [
    impact({ x: 0, y: -40 }, 320, GOLD),
    piece(
      cameo(figures.mate, MATE_GLOW, 180, GOLD),
      [0, { x: -280, y: -84 }],
      [200, { x: -60, angle: -6 }],
      [HIT, { x: -44, angle: 3 }, 'in'],
      [FREED, {}],
      [760, { x: -56, y: -92, angle: -3 }, 'spring'],
    ),
    piece(
      cutOut([rope(figures.ANCHOR, 8, STEEL)], 130),
      [160, { x: 104, y: -300, angle: 30, alpha: 0 }],
      [HIT, { y: -88, angle: 0, alpha: 1 }, 'in'],
      [FREED, {}],
      [720, { y: -104, angle: 10 }, 'spring'],
    ),
    ...inRow(crew.length, 84, 260).map((x, at) =>
      piece(
        character(crew[at] as Face, 80),
        [0, { x: x + 260, y: 20, angle: 40 }],
        [240, { x: x + 70, y: 4, angle: at % 2 ? -28 : 28 }],
        [HIT, {}],
        [FREED + at * 30, { y: -22 }],
        [FREED + 200 + at * 30, { x: x + (crew.length < 3 ? 50 : 0), y: 8, angle: 0 }, 'spring'],
      ),
    ),
  ],
});

/** The cannon fires a card, face down. With no shot in `numbers`, it only coughs. */
export const volley: Storyboard = ({ numbers: [shots], card }) => {
  const mouth = { x: -4, y: -52 };
  const smoke = cutOut([solid(cloud(0, 0, 34, 28, 7), shots ? PAPER : STEEL, 4)], 64);
  const shot = [
    impact(mouth, 280, GOLD),
    piece(
      card(null, 104),
      [HIT, { ...mouth, scale: 0.3, angle: 60 }],
      [FREED, {}],
      [780, { x: 100, y: -84, scale: 1, angle: 368 }],
      [END, { y: -76, angle: 356 }, 'sway'],
    ),
  ];
  return {
    sky: '#1F0D06',
    rays: shots ? '#7A3210' : undefined,
    shake: shots ? 13 : 2,
    still: 850,
    pieces: [
      ...(shots ? [...spray(smoke, mouth, 8, 120), ...shot] : rising(smoke, mouth, 3, 50, HIT)),
      piece(
        cutOut(figures.cannon, 190),
        [0, { x: -280, y: -14 }],
        [220, { x: -80 }],
        [HIT - 20, { wide: 0.9, tall: 1.08 }, 'in'],
        [HIT, { wide: 1.06, tall: 0.96 }],
        [FREED, {}],
        [640, { x: shots ? -116 : -80, angle: shots ? -12 : 4, wide: 1, tall: 1 }],
        [920, { x: -88, angle: 0 }, 'spring'],
      ),
    ],
  };
};
