import type { AnyGame, GameId } from './game';
import { lobo77 } from './lobo-77';
import { skullKing } from './skull-king';

export const games: Record<GameId, AnyGame> = { 'skull-king': skullKing, 'lobo-77': lobo77 };
