import { gamesWith, partOf } from '../games';
import type { Sea } from '../games/sea';
import type { MatchTry, SetMatch } from '../room/api';
import type { Bot } from '../room/roster';
import type { GameId, Tagged } from '../rules/game';
import { CAPTAINS } from '../rules/player';
import type { Seed } from '../rules/random';
import { replayOf, seatIn } from './play-out';
import { type Stars, starsAt } from './stars';
import { shortIdOf } from './tries';

export type ChartedSea = Sea & { game: GameId };

/** Every game's seas, in the order in which they are sailed. */
export function chartedSeas(): ChartedSea[] {
  const seas = gamesWith('seas').flatMap((game) => partOf(game, 'seas').map((sea) => ({ ...sea, game })));
  return seas.sort((a, b) => a.number - b.number);
}

/** The first sea that has not been crossed, looking on from `after` and then from the start. */
export function nextSea(stars: Stars, after = 0): ChartedSea | undefined {
  const open = chartedSeas().filter(({ id }) => !starsAt(stars, id)[0]);
  return open.find(({ number }) => number > after) ?? open[0];
}

export function tableAt({ game, options, rivals }: ChartedSea): Omit<SetMatch, 'seed'> {
  const bots = rivals.map(
    ([captain, level]): Bot => ({ kind: 'bot', level, captain, persona: CAPTAINS.indexOf(captain) }),
  );
  return { game, options, seats: ['you', ...bots] };
}

/** Each try has a seed of its own, so a sea is crossed by playing well and not by knowing its cards. */
export const matchAt = (sea: ChartedSea, seed: Seed): SetMatch => ({ ...tableAt(sea), seed });

/** For each of the sea's stars, whether this finished try deserves it. */
export function starsDeserved(sea: Sea, tried: MatchTry): boolean[] {
  const seat = seatIn(tried.match);
  const match = replayOf({ ...tried, moves: [] });
  const transitions = [match.opening, ...tried.moves.map((made) => match.play(made.seat, made.move))];
  const events = transitions.flatMap(({ moments }) => moments.flatMap(({ event }): Tagged[] => (event ? [event] : [])));
  const { game, state } = match;
  const crossing = { seat, view: game.view(state, seat), events };
  return [game.standings(state).places[seat] <= sea.passPlace, ...sea.goals.map((goal) => goal.isMet(crossing))];
}

export function starsEarned(sea: Sea, tried: MatchTry): Stars {
  return { [sea.id]: starsDeserved(sea, tried).map((isMet) => (isMet ? shortIdOf(tried) : null)) };
}
