import { BACK_BORDER, CARD_WIDTH, paintFramed, WHOLE_CARD } from '../../../art/card-frame';
import { moon } from '../../../art/figures/moon';
import { HOWLING_WOLF, pines } from '../../../art/figures/wolves';
import type { GameArt } from '../../../art/game-art';
import { PAPER, PLUM } from '../../../art/palette';
import { type Figure, flat, line, place } from '../../../art/print/figure';
import { oval, times } from '../../../art/print/paths';
import { stars } from '../../../art/print/patterns';
import type { Card } from '../../../rules/lobo-77/cards';
import { paintLoboCard } from './cards';
import { moonlitWood } from './moonlit-wood';
import './theme.css';

function back(): Figure {
  return [
    flat(WHOLE_CARD, '#7650C4'),
    line(times(12, (ring) => oval(32, 42, 23 + ring * 3)).join(''), 1.1, '#5B3AA0'),
    stars(CARD_WIDTH, 66, 22, 1.8, PAPER),
    place(moon(PAPER, '#C9A6E0'), 32, 42, 0.42),
    pines(CARD_WIDTH, 78, 22, '#452A7A'),
    flat('M0 90L0 74L16 63L44 62L48 70L64 78L64 90Z', PLUM),
    place([flat(HOWLING_WOLF, PLUM)], 34, 46, 0.35),
    BACK_BORDER,
  ];
}

export const art: GameArt = {
  paintCard: (ctx, card: Card | null) => (card === null ? paintFramed(ctx, back()) : paintLoboCard(ctx, card)),
  backdrop: moonlitWood,
  showpieces: ['11', 'reverse', '76'],
  emblem: 'wolf',
};
