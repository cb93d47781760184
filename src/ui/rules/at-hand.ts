import type { GameId } from '../../rules/game';
import { session } from '../room/session';
import type { Options } from './rule-book';
import { setup } from './store';

/** The game that the player is about to play: their room's, or else the one that they last set up. */
export function gameAtHand(): GameId {
  return session.value?.snapshot.value.game ?? setup.value.game;
}

export function optionsAtHand(game: GameId): Options {
  const room = session.value?.snapshot.value;
  return room?.game === game ? (room.options as Options) : setup.value.rules[game].last;
}
