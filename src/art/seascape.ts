import { moon } from './figures/moon';
import { ship } from './figures/ship';
import { KRAKEN_SKIN, tentacle } from './figures/tentacle';
import { HOWLING_WOLF } from './figures/wolves';
import { FOAM, mix, PANEL, PAPER, SEA, TEAL } from './palette';
import { edged, type Figure, flat, line, place } from './print/figure';
import { box, gouge, oval, repeat, scatter, star, times } from './print/paths';
import { ruledSky, stars, streaks, waves } from './print/patterns';

/** One cut-out of the night sea. Its figure is drawn from the top left corner of its box. */
export interface Piece {
  role: 'sky' | 'star' | 'cloud' | 'waves' | 'ship' | 'tentacle';
  x: number;
  y: number;
  width: number;
  height: number;
  figure: Figure;
}

const NIGHT = '#0B2238';
const GLOW = '#1C5670';
/** From the horizon inwards. The nearest rows lie behind the menu's text, and stay dark. */
const FOAMS = [PAPER, FOAM, '#3FA0B2', '#1D6A82', '#15485F'];
const ROWS = FOAMS.length;
const SEA_STACK = 'M-64 120L-52 84L-38 78L-34 49L44 49L50 68L66 76L74 98L96 120Z';

/** The moon is as pale as the menu's paper, so each shape of screen has a place for it that the menu leaves free. */
const MOONS = {
  wide: { across: 0.81, rise: 58, radius: 56 },
  upright: { across: 0.83, rise: 38, radius: 43 },
  sideways: { across: 0.53, rise: 230, radius: 36 },
};

interface Frame {
  width: number;
  height: number;
  horizon: number;
  /** 1 on a small phone. */
  unit: number;
  shape: keyof typeof MOONS;
}

function sky({ width, height, horizon, unit, shape }: Frame): Piece {
  const spot = MOONS[shape];
  const [x, y, radius] = [width * spot.across, horizon - spot.rise * unit, spot.radius * unit];
  const halo = times(9, (ring) =>
    line(
      oval(x, y, radius * (1.1 + ring * 0.1 + ring ** 2 * 0.014)),
      (3.4 - ring * 0.35) * unit,
      mix('#4C98A4', GLOW, ring / 7),
    ),
  );
  const glitter = repeat(7, (row) =>
    gouge(
      x + (scatter(row, 8) - 0.5) * radius,
      horizon + (2 + row * 2.6) * unit,
      radius * (1.7 - row * 0.12),
      1.4 * unit,
    ),
  );
  const crags = line('M-26 56L-28 82L-42 90M30 56L36 76L54 84M4 62L0 92L12 112', 2, SEA);
  const figure = [
    flat(box(0, 0, width, height), NIGHT),
    ruledSky(width, horizon * 0.2, horizon, 5 * unit, mix(NIGHT, GLOW, 0.7)),
    stars(width, horizon * 0.75, Math.round((width * horizon) / (2200 * unit ** 2)), 2.2 * unit, FOAM),
    ...halo,
    place(moon('#FFF0C2', '#E0B765'), x, y, radius / 50),
    streaks(x - radius * 0.9, y + radius * 0.42, radius * 1.9, '#4C98A4'),
    flat(box(0, horizon, width, height), '#1A6A82'),
    flat(glitter, '#FFF0C2'),
    place(
      [flat(HOWLING_WOLF, PANEL), flat(SEA_STACK, PANEL), crags],
      x + radius * 0.1,
      horizon - radius * 1.03,
      -radius / 97,
    ),
  ];
  return { role: 'sky', x: 0, y: 0, width, height, figure };
}

/** A row is one wave wider than the picture, so it can slide by that much and start again unseen. */
function waveRow({ width, height, horizon, unit }: Frame, row: number): Piece {
  const trough = (at: number): number => horizon + 20 * unit + (height - horizon - 20 * unit) * (at / ROWS) ** 1.3;
  const length = Math.round((44 + row * 24) * unit);
  const crest = Math.ceil(length * 0.35);
  const depth = trough(row + 1) - trough(row) + 14 * unit;
  const near = row / (ROWS - 1);
  const water = mix('#17708A', PANEL, near ** 0.8);
  const foam = FOAMS[row];
  const grain = mix(water, row < 2 ? FOAM : TEAL, 0.42 - near * 0.24);
  const figure = [waves({ y: crest, width: width + length, length, depth, water, foam, grain, shift: row * 0.37 })];
  return { role: 'waves', x: 0, y: trough(row) - crest, width: width + length, height: crest + depth, figure };
}

function square(role: Piece['role'], figure: Figure, x: number, y: number, size: number): Piece {
  const fitted = [place(figure, size / 2, size / 2, size / 124)];
  return { role, x: x - size / 2, y: y - size / 2, width: size, height: size, figure: fitted };
}

function cloudBank(x: number, y: number, length: number): Piece {
  const figure = [streaks(length * 0.6, length * 0.1, length, '#2A6C84')];
  return { role: 'cloud', x: x - length * 0.6, y, width: length * 1.2, height: length * 0.24, figure };
}

/** The night sea from back to front. Its sights keep to the sides, since the logo and the menu stand in the middle. */
export function seascape(width: number, height: number): Piece[] {
  // A hidden frame measures next to nothing, and waves of no length would never cross it.
  const unit = Math.max(0.5, Math.min(width / 360, height / 440));
  const wide = width > 560 * unit;
  // On a phone held sideways the logo and the menu fill both sides, and leave no room for a ship.
  const sideways = wide && height < 500;
  const horizon = height * (sideways ? 0.72 : 0.59);
  const frame: Frame = { width, height, horizon, unit, shape: sideways ? 'sideways' : wide ? 'wide' : 'upright' };
  const arm = (flip: number): Figure => [place(edged(tentacle(KRAKEN_SKIN), PAPER, 1), 0, 56, flip * 1.1)];
  const rows = times(ROWS, (row) => waveRow(frame, row));
  const twinkle = (at: number): Piece =>
    square(
      'star',
      [flat(star(0, 0, 60, 13), PAPER)],
      (width * (at + scatter(at, 11))) / 7,
      horizon * (0.14 + scatter(at, 12) * 0.4),
      14 * unit,
    );
  const pieces = [
    sky(frame),
    ...times(7, twinkle),
    cloudBank(width * 0.14, horizon * 0.3, 170 * unit),
    cloudBank(width * 0.88, horizon * 0.2, 130 * unit),
    rows[0],
    square('ship', edged(ship('#C23A2E', PAPER), PAPER, 0.9), width * 0.2, horizon - 10 * unit, 160 * unit),
    square('tentacle', arm(-1), width * (wide ? 0.9 : 0.53), horizon + 18 * unit, (wide ? 124 : 100) * unit),
    rows[1],
    ...(wide ? [square('tentacle', arm(1), width * 0.06, horizon + 42 * unit, 140 * unit)] : []),
    ...rows.slice(2),
  ];
  return sideways ? pieces.filter(({ role }) => role !== 'ship' && role !== 'tentacle') : pieces;
}
