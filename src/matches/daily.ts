import { gameOf } from '../games';
import type { SetMatch } from '../room/api';
import type { Bot } from '../room/roster';
import type { GameId } from '../rules/game';
import { CAPTAINS } from '../rules/player';
import { createRng, deriveSeed, type Seed, shuffled } from '../rules/random';
import type { Day } from './days';

export const dailySeed = (game: GameId, day: Day): Seed => deriveSeed('daily', game, day);

/** The day's deal of a game that has one. The date also draws its captains. */
export function dailyMatch(game: GameId, day: Day): SetMatch {
  const { daily } = gameOf(game);
  if (!daily) throw new Error(`The game "${game}" has no daily deal`);
  const seed = dailySeed(game, day);
  const personas = shuffled([...CAPTAINS.keys()], createRng(deriveSeed('captains', seed)));
  const bots = daily.bots.map(
    (level, at): Bot => ({ kind: 'bot', level, persona: personas[at], captain: CAPTAINS[personas[at]] }),
  );
  return { game, options: daily.options, seed, seats: ['you', ...bots] };
}
