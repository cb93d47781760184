import type { SetMatch } from '../room/api';
import { deriveSeed, type Seed } from '../rules/random';
import type { PastGame } from '../storage/history/past-game';
import { dailySeed } from './daily';
import { dailyOf } from './days';
import type { Outcome, Results, Tag } from './results';

/** A set match, and what somebody made of it. */
export interface Challenge {
  /** A daily deal keeps its own, so that a challenge is no way to see its cards before the first try. */
  tag: Tag;
  match: SetMatch;
  name: string;
  outcome: Outcome;
}

export const challengeTag = (seed: Seed): Tag => `challenge/${deriveSeed('challenge', seed).slice(0, 16)}`;

/** The match that a game was, if one person played it among bots from its first deal. */
export function matchOf({ record, players, seat }: PastGame): SetMatch | null {
  const [leg, ...later] = record.legs;
  const isAlone = seat !== null && players.every(({ kind }, each) => (kind === 'person') === (each === seat));
  if (!isAlone || leg.type !== 'seeded' || later.length > 0) return null;
  const seats = players.map((player) => (player.kind === 'bot' ? player : 'you'));
  return { game: record.game, options: record.options, seed: leg.seed, seats };
}

/** A record does not say that it was a daily deal, but its seed does. */
export function tagOf({ game, seed }: SetMatch, results: Results): Tag {
  const daily = Object.keys(results).find((tag) => {
    const day = dailyOf(tag)?.day;
    return day && dailyOf(tag)?.game === game && dailySeed(game, day) === seed;
  });
  return daily ?? challengeTag(seed);
}
