import { CARD_HEIGHT, CARD_WIDTH, paintStrike } from '../../art/card-frame';
import { cardName, partOf } from '../../games';
import type { GameId } from '../../rules/game';
import { Painting } from '../kit/painting';

interface CardImageProps {
  game: GameId;
  /** Null for a back. */
  face: string | null;
  width: number;
  /** It was removed from its trick. */
  struck?: boolean;
  class?: string;
}

/** A card away from the table: in a dialog, a note or a list. */
export function CardImage({ game, face, width, struck, class: extra }: CardImageProps) {
  const scale = width / CARD_WIDTH;
  return (
    <Painting
      class={extra}
      width={width}
      height={CARD_HEIGHT * scale}
      label={face === null ? undefined : cardName(game, face)}
      inputs={[game, face, struck]}
      paint={(ctx) => {
        ctx.scale(scale, scale);
        partOf(game, 'art').paintCard(ctx, face);
        if (struck) paintStrike(ctx);
      }}
    />
  );
}
