import { BACK_BORDER, CARD_WIDTH, paintFramed, WHOLE_CARD } from '../../../art/card-frame';
import { compassPoints } from '../../../art/figures/compass-rose';
import type { GameArt } from '../../../art/game-art';
import { BRASS, FOAM, GOLD, PANEL, PAPER, TEAL } from '../../../art/palette';
import { type Figure, flat, line, place } from '../../../art/print/figure';
import { oval, times } from '../../../art/print/paths';
import { waves } from '../../../art/print/patterns';
import { type Card, type Face, kindOf, type Suit } from '../../../rules/skull-king/cards';
import { paintNumberCard, SUIT_COLOURS, suitBadge } from './number-cards';
import { seaChart } from './sea-chart';
import { paintSpecialCard } from './special-cards';

/** Red, so that it stands out from the sea it lies on. */
function back(): Figure {
  const swell = { width: CARD_WIDTH, length: 18, depth: 14, water: '#A32B2B', grain: '#7A1626', foam: '#F08A5C' };
  return [
    flat(WHOLE_CARD, swell.water),
    ...times(11, (row) => waves({ ...swell, y: 8 + row * 8.6, shift: (row % 2) / 2 })),
    BACK_BORDER,
    flat(oval(32, 45, 20), PANEL),
    line(oval(32, 45, 19), 1.3, GOLD),
    line(oval(32, 45, 16), 0.5, FOAM),
    place([...compassPoints(8, 32, 13, PAPER, TEAL), ...compassPoints(4, 52, 14, GOLD, BRASS)], 32, 45, 0.5),
  ];
}

export const art: GameArt = {
  paintCard(ctx, face: Card | Face | null, marks) {
    if (face === null) return paintFramed(ctx, back());
    if (kindOf(face) === 'number') paintNumberCard(ctx, face, marks?.bonus);
    else paintSpecialCard(ctx, face);
  },
  backdrop: seaChart,
  showpieces: ['mermaid', 'tigress', 'king'],
  emblem: 'sabres',
  suit: (suit: Suit) => ({ ...SUIT_COLOURS[suit], badge: suitBadge(suit) }),
};
