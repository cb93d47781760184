import type { GameId, Tagged } from '../rules/game';
import type { Remark } from './lesson';
import { TIPS as loboTips } from './lobo-77/tips';
import { TIPS as skullKingTips } from './skull-king/tips';

/** Something that a first real game points out once, when it first matters. */
export interface Tip<View = unknown> extends Remark {
  /** Stored in the player's progress. */
  id: string;
  /** The type of move that the player is being asked for. */
  asked: string;
  when?(view: View): boolean;
  /** The move will lapse: this is said if the coach had to make it for the player. */
  rescued?: Remark['say'];
}

const TIPS: Record<GameId, Tip[]> = { 'skull-king': skullKingTips, 'lobo-77': loboTips };

/** The first tip that is due and has not been given. */
export function tipFor(game: GameId, view: unknown, moves: Tagged[], given: readonly string[]): Tip | undefined {
  return TIPS[game].find(
    (tip) => tip.asked === moves[0]?.type && !given.includes(tip.id) && (tip.when?.(view) ?? true),
  );
}
