import { paintAvatar } from '../../art/avatars';
import { CARD_HEIGHT, CARD_WIDTH, paintFramed } from '../../art/card-frame';
import type { Backdrop } from '../../art/game-art';
import { BACKS, TABLES } from '../../art/looks';
import { type Context, paint, within } from '../../art/print/figure';
import { box } from '../../art/print/paths';
import { partOf } from '../../games';
import type { Prize } from '../../matches/stars';
import { GAME_IDS } from '../../rules/games';
import { prizeText } from '../../text/voyage';
import { Painting } from '../kit/painting';
import { avatarName } from '../profile/profile';

/** A null id is the game's own back or table. */
type Shown = { kind: Prize['kind']; id: string | null };

export function prizeName({ kind, id }: Shown): string {
  const text = prizeText();
  const names: Record<string, string> = text.names;
  return id === null ? text.own : kind === 'face' ? avatarName(id) : names[id];
}

/** Small enough for a table's pattern to show in a thumbnail. */
const CLOTH = { width: 192, height: 270 };

function paintTable(ctx: Context, backdrop: Backdrop): void {
  const { width, height } = CLOTH;
  ctx.scale(CARD_WIDTH / width, CARD_HEIGHT / height);
  const centre = { x: width / 2, y: height / 2, radius: width * 0.3 };
  paint(ctx, [within(box(0, 0, width, height, 20), backdrop(width, height, centre))]);
}

export function PrizePicture({ prize: { kind, id }, height, label }: { prize: Shown; height: number; label?: string }) {
  const scale = height / CARD_HEIGHT;
  function paintPrize(ctx: Context): void {
    const own = partOf(GAME_IDS[0], 'art');
    ctx.scale(scale, scale);
    if (kind === 'face') paintAvatar(ctx, id ?? '', CARD_HEIGHT);
    else if (kind === 'table') paintTable(ctx, id ? TABLES[id] : own.backdrop);
    else if (id) paintFramed(ctx, BACKS[id]);
    else own.paintCard(ctx, null);
  }
  const width = kind === 'face' ? height : CARD_WIDTH * scale;
  return <Painting width={width} height={height} label={label} inputs={[kind, id]} paint={paintPrize} />;
}
