import type { GameId } from '../rules/game';
import { loboPresenter } from './lobo-77';
import type { Presenter } from './presenter';
import { skullKingPresenter } from './skull-king';

export const presenters: Record<GameId, Presenter> = {
  'skull-king': skullKingPresenter,
  'lobo-77': loboPresenter,
};
