import { CARD_HEIGHT, CARD_WIDTH } from '../../src/art/card-frame';
import { paintLogo } from '../../src/art/logo';
import { INK, PANEL, PAPER } from '../../src/art/palette';
import { type Context, flat, line, paint, place } from '../../src/art/print/figure';
import { box } from '../../src/art/print/paths';
import { seascape } from '../../src/art/seascape';
import type { GameId } from '../../src/rules/game';
import { ART } from './games';

export const COVER_WIDTH = 630;
export const COVER_HEIGHT = 500;

const LOGO_WIDTH = 390;
const FAN_RADIUS = 1130;

/** In the order of painting, with each card's place in the fan. */
const FAN: [game: GameId, face: string, slot: number][] = [
  ['skull-king', 'G14', -2],
  ['lobo-77', '76', 2],
  ['skull-king', 'mermaid', -1],
  ['skull-king', 'tigress', 1],
  ['skull-king', 'king', 0],
];

/** The picture for a store's page or, wider, for a link. The game itself never imports it. Call `loadFonts` first. */
export function paintCover(ctx: Context, width = COVER_WIDTH): void {
  paint(
    ctx,
    seascape(width + 130, COVER_HEIGHT + 30)
      .filter(({ role }) => role !== 'tentacle')
      .map(({ figure, x, y }) => place(figure, x - 65, y)),
  );
  for (const [game, face, slot] of FAN) {
    ctx.save();
    ctx.translate(width / 2, 378 + FAN_RADIUS);
    ctx.rotate(slot * 0.1);
    ctx.translate(0, -FAN_RADIUS);
    const scale = slot === 0 ? 1.95 : 1.72;
    ctx.scale(scale, scale);
    ctx.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2);
    paint(ctx, [flat(box(2, 2.6, CARD_WIDTH, CARD_HEIGHT, 7), PANEL)]);
    ART[game].paintCard(ctx, face);
    ctx.restore();
  }
  const edge = box(0, 0, width, COVER_HEIGHT);
  paint(ctx, [line(edge, 16, INK), line(edge, 12, PAPER)]);
  ctx.save();
  ctx.translate((width - LOGO_WIDTH) / 2, 14);
  paintLogo(ctx, LOGO_WIDTH);
  ctx.restore();
}
