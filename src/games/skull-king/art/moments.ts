import { fist } from '../../../art/figures/hands';
import { kraken as krakenFigure, lootSack, whale as whaleFigure, whiteFlag } from '../../../art/figures/legends';
import { moon } from '../../../art/figures/moon';
import { ship } from '../../../art/figures/ship';
import { KRAKEN_SKIN, tentacle } from '../../../art/figures/tentacle';
import { impact, inRow, rising, sea, spray } from '../../../art/moments/motions';
import { cutOut, drawing, halves, portrait, prop } from '../../../art/moments/pictures';
import { END, FREED, HIT, piece, type Storyboard } from '../../../art/moments/storyboard';
import { FOAM, GOLD, PAPER, SEA, STEEL, TEAL } from '../../../art/palette';
import { type Figure, flat, line, place, solid } from '../../../art/print/figure';
import { oval } from '../../../art/print/paths';
import { kingTakesPirate, mateTaken, mermaidTakesKing, pirateTakesMermaid } from './captures';
import { DROP } from './cast';
import { locker, mateTakesPirate, plank, stingray, volley } from './expansion-moments';

/** It rises behind a ship, snaps it in two and drags it under. */
const kraken: Storyboard = ({ reach }) => {
  const vessel = cutOut(ship(), 130, 128);
  const arm = cutOut([place(tentacle(KRAKEN_SKIN), 0, 46)], 220, 76, 112);
  return {
    sky: '#0B1710',
    rays: '#2C5A24',
    shake: 12,
    still: 640,
    pieces: [
      piece(
        cutOut(krakenFigure, 250, 124, 144),
        [0, { y: 130 }],
        [300, { y: -64 }],
        [HIT, { y: -52 }, 'in'],
        [FREED, {}],
        [760, { y: -80 }, 'spring'],
        [END, { y: -40 }, 'in'],
      ),
      impact({ x: 0, y: 10 }, 200, '#D5F5B0'),
      piece(vessel, [0, { x: -90, y: 6, angle: -6 }], [HIT - 1, { x: 0, angle: 4 }, 'even'], [HIT, { alpha: 0 }]),
      ...halves(vessel).map((half, at) => {
        const side = at * 2 - 1;
        return piece(
          half,
          [HIT, { x: side * 6, y: 8, angle: side * 8 }],
          [FREED, {}],
          [700, { x: side * 44, y: 14, angle: side * 34 }],
          [1300, { x: side * 58, y: 140, angle: side * 70 }, 'in'],
          [1320, { alpha: 0 }],
        );
      }),
      ...[-1, 1].map((side) =>
        piece(
          arm,
          [40, { x: side * 150, y: 170, wide: -side }],
          [290, { y: -40, angle: side * 16 }],
          [HIT, { x: side * 92, y: 10, angle: side * -42 }, 'in'],
          [FREED, {}],
          [860, { x: side * 138, y: -22, angle: side * 4 }, 'sway'],
          [END, { y: 20, angle: side * -14 }, 'sway'],
        ),
      ),
      ...spray(drawing(DROP, 24), { x: 0, y: 30 }, 12, 170),
      ...sea(reach, 66, '#0E2F2A', '#2F7A5C', 50),
    ],
  };
};

/** It breaches across the moon, and its wave throws out every card but the highest number, which comes first in `faces`. */
const whale: Storyboard = ({ faces, numbers: [winners], reach, card }) => ({
  sky: '#07153A',
  shake: 9,
  still: 900,
  pieces: [
    piece(drawing(moon('#8FB4F0', '#4F7FD6'), 230), [0, { x: -10, y: -40 }], [END, { y: -70 }]),
    piece(
      cutOut(whaleFigure, 250),
      [0, { x: 230, y: 110, angle: 50, scale: 0.8 }],
      [250, { x: 60, y: -100, angle: 12, scale: 1 }],
      [HIT, { x: 10, y: -4, angle: -20 }, 'in'],
      [FREED, {}],
      [900, { x: winners ? 44 : 0, y: -64, angle: 10 }, 'spring'],
      [END, { y: -54, angle: 4 }, 'sway'],
    ),
    impact({ x: 0, y: 40 }, 260, FOAM),
    ...inRow(faces.length, 66, 280).map((x, at) => {
      const afloat = { x, y: 26, angle: at % 2 ? 8 : -8 };
      if (at < winners) {
        return piece(
          card(faces[at], 92),
          [0, { ...afloat, y: 80, scale: 0.55 }],
          [200, afloat],
          [FREED, {}],
          [800, { x: -112, y: -28, angle: -9, scale: 1 }, 'spring'],
        );
      }
      const side = x < 0 ? -1 : 1;
      return piece(
        card(faces[at], 50),
        [0, { ...afloat, y: 80 }],
        [200, afloat],
        [FREED, {}],
        [880, { x: x + side * 170, y: -230 + at * 14, angle: side * 300, alpha: 0 }, 'even'],
      );
    }),
    ...spray(drawing(DROP, 30), { x: 0, y: 30 }, 16, 210),
    ...sea(reach, 68, SEA, TEAL, -70),
  ],
});

/** The allies bump fists, and the Loot bursts open between them. */
const alliance: Storyboard = ({ players: [winner, ...allies] }) => {
  const hand = cutOut(fist, 104);
  return {
    sky: '#15200A',
    rays: '#47611A',
    shake: 6,
    still: 850,
    pieces: [
      ...spray(prop('coin', 36), { x: 0, y: -100 }, 14, 175, FREED, 1000),
      piece(
        cutOut(lootSack, 130),
        [FREED, { y: -10, scale: 0.2 }],
        [760, { y: -112, scale: 1 }, 'spring'],
        [END, { angle: 6 }, 'sway'],
      ),
      impact({ x: 0, y: 0 }, 200, GOLD),
      ...[-1, 1].map((side) =>
        piece(
          hand,
          [0, { x: side * 230, angle: side * -90, wide: side }],
          [200, { x: side * 76 }],
          [300, { x: side * 96 }, 'sway'],
          [HIT, { x: side * 38 }, 'in'],
          [FREED, {}],
          [640, { x: side * 42 }, 'spring'],
        ),
      ),
      ...[winner, ...allies].map((player, at) => {
        const side = at === 0 ? -1 : 1;
        const y = at === 0 || allies.length === 1 ? -14 : at * 76 - 150;
        return piece(
          portrait(player, 96),
          [0, { x: side * 290, y }],
          [200, { x: side * 134 }],
          [300, { x: side * 146, angle: side * 10 }, 'sway'],
          [HIT, { x: side * 116, angle: side * -10 }, 'in'],
          [FREED, {}],
          [700, { x: side * 124, angle: 0 }, 'spring'],
        );
      }),
    ],
  };
};

function nought(colour: string): Figure {
  // The inner oval runs the other way round, which makes it a hole.
  return [solid(oval(0, 0, 39, 49) + oval(0, 0, -21, 31), colour, 3), line('M-31 -14Q-28 -34 -12 -41', 2.6, PAPER)];
}

/** A golden nought is stamped like a medal, between white flags. */
const zeroMade: Storyboard = ({ players }) => {
  const flag = cutOut(whiteFlag, 130);
  const alone = players.length === 1;
  return {
    sky: '#06222E',
    rays: '#14667A',
    shake: 5,
    still: 900,
    pieces: [
      ...[-1, 1].map((side) =>
        piece(
          flag,
          [FREED, { x: side * 30, y: -30, wide: side, scale: 0.4 }],
          [760, { x: side * 116, y: -70, angle: side * 16, scale: 1 }, 'spring'],
          [1100, { angle: side * 4 }, 'sway'],
          [END, { angle: side * 18 }, 'sway'],
        ),
      ),
      impact({ x: 0, y: -62 }, 320, GOLD),
      piece(
        cutOut(nought(GOLD), 220, 96, 116),
        [0, { y: -62, scale: 0.3, wide: -1 }],
        [280, { scale: 1.25, wide: 1 }, 'sway'],
        [HIT, { scale: 0.94 }, 'in'],
        [FREED, {}],
        [700, { scale: 1 }, 'spring'],
      ),
      ...inRow(players.length, 74, 270).map((x, at) =>
        piece(
          portrait(players[at], alone ? 84 : 68),
          [FREED + at * 40, { x, y: alone ? -62 : 18, scale: 0 }],
          [FREED + 220 + at * 40, { scale: 1 }, 'spring'],
        ),
      ),
      ...rising(prop('spark', 36), { x: 0, y: -40 }, 10, 320, HIT),
    ],
  };
};

/** The card that won the trick falls on the nought, and splits it. */
const zeroBroken: Storyboard = ({ faces: [face], tone, card }) => {
  const whole = cutOut(nought(STEEL), 200, 96, 116);
  const chip = drawing([solid('M-30 -40L40 -10L-10 44Z', STEEL, 0), flat('M-18 -24L10 -12L-10 8Z', PAPER)], 26);
  return {
    sky: tone === 'bad' ? '#2A0708' : '#12161F',
    rays: tone === 'bad' ? '#7A1616' : '#343D52',
    shake: 13,
    still: 850,
    pieces: [
      piece(whole, [0, { y: -44, scale: 0.7 }], [160, { scale: 1 }, 'spring'], [HIT - 1, {}], [HIT, { alpha: 0 }]),
      impact({ x: 0, y: -90 }, 280),
      ...halves(whole).map((half, at) => {
        const side = at * 2 - 1;
        return piece(
          half,
          [HIT, { x: side * 8, y: -44, angle: side * 4 }],
          [FREED, {}],
          [760, { x: side * 66, y: -42, angle: side * 22 }],
          [END, { x: side * 76, y: -30, angle: side * 30 }, 'even'],
        );
      }),
      piece(
        card(face, 92),
        [100, { x: 90, y: -260, angle: 60, alpha: 0 }],
        [290, { x: 30, y: -200, angle: 30, alpha: 1 }],
        [HIT, { x: 0, y: -130, angle: -12 }, 'in'],
        [FREED, {}],
        [700, { y: -52, angle: 6 }, 'spring'],
      ),
      ...spray(chip, { x: 0, y: -80 }, 14, 180),
    ],
  };
};

export const storyboards: Record<string, Storyboard> = {
  pirateTakesMermaid,
  kingTakesPirate,
  mermaidTakesKing,
  kraken,
  whale,
  alliance,
  zeroMade,
  zeroBroken,
  stingray,
  locker,
  plank,
  volley,
  mateTakesPirate,
  mateTaken,
};
