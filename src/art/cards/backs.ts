import type { GameId } from '../../rules/game';
import { compassPoints } from '../figures/compass-rose';
import { moon } from '../figures/moon';
import { HOWLING_WOLF, pines } from '../figures/wolves';
import { BRASS, FOAM, GOLD, PANEL, PAPER, PLUM, TEAL } from '../palette';
import { type Context, type Figure, flat, line, place } from '../print/figure';
import { box, oval, times } from '../print/paths';
import { stars, waves } from '../print/patterns';
import { CARD_WIDTH, paintFramed, WHOLE_CARD } from './frame';

const BORDER = line(box(5.8, 5.8, 52.4, 78.4, 2.5), 0.8, GOLD);

/** Red, so that it stands out from the sea it lies on. */
function seaBack(): Figure {
  const swell = { width: CARD_WIDTH, length: 18, depth: 14, water: '#A32B2B', grain: '#7A1626', foam: '#F08A5C' };
  return [
    flat(WHOLE_CARD, swell.water),
    ...times(11, (row) => waves({ ...swell, y: 8 + row * 8.6, shift: (row % 2) / 2 })),
    BORDER,
    flat(oval(32, 45, 20), PANEL),
    line(oval(32, 45, 19), 1.3, GOLD),
    line(oval(32, 45, 16), 0.5, FOAM),
    place([...compassPoints(8, 32, 13, PAPER, TEAL), ...compassPoints(4, 52, 14, GOLD, BRASS)], 32, 45, 0.5),
  ];
}

function wolfBack(): Figure {
  return [
    flat(WHOLE_CARD, '#7650C4'),
    line(times(12, (ring) => oval(32, 42, 23 + ring * 3)).join(''), 1.1, '#5B3AA0'),
    stars(CARD_WIDTH, 66, 22, 1.8, PAPER),
    place(moon(PAPER, '#C9A6E0'), 32, 42, 0.42),
    pines(CARD_WIDTH, 78, 22, '#452A7A'),
    flat('M0 90L0 74L16 63L44 62L48 70L64 78L64 90Z', PLUM),
    place([flat(HOWLING_WOLF, PLUM)], 34, 46, 0.35),
    BORDER,
  ];
}

export function paintBack(ctx: Context, game: GameId): void {
  paintFramed(ctx, game === 'skull-king' ? seaBack() : wolfBack());
}
