import type { AnyGame, Seat, Standings, Tagged } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { deriveSeed } from '../../src/rules/random';
import type { View as SkullKingView } from '../../src/rules/skull-king/types';
import { ask, type Contestant } from './contestants';
import type { Match } from './flags';
import { noteHabits, type Samples } from './habits';

/** How one seat did in one game. */
export interface Showing {
  contestant: Contestant;
  /** A shared win is split. */
  win: number;
  score: number;
  /** The share of its bids that it made. Null in a game without bids. */
  exactBids: number | null;
  /** Moves that had an alternative, and the time that they took. */
  decisions: number;
  ms: number;
  cpuMs: number;
  /** Empty unless a captain sits at the table. */
  habits: Samples;
}

/** Plays the match's game of this number, with the seats rotated by it. */
export function playGame(match: Match, number: number): Showing[] {
  const game: AnyGame = games[match.game];
  const seats = match.seats.map((_, seat) => match.seats[(seat + number) % match.seats.length]);
  const clocks = seats.map(() => ({ decisions: 0, ms: 0, cpuMs: 0 }));
  const habits = seats.map((): Samples => ({}));
  const hasCaptain = seats.some((contestant) => contestant.includes(':'));
  let state = game.setup(match.options, seats.length, deriveSeed('deal', match.seed, number));

  for (let step = 0; game.result(state) === null; step++) {
    const { seat, moves } = nextToAct(game, state, seats.length);
    const question = {
      game: game.id,
      view: game.view(state, seat),
      moves,
      seed: deriveSeed('bot', match.seed, number, step),
    };
    const [started, cpu] = [performance.now(), process.cpuUsage()];
    const move = ask(seats[seat], question);
    if (moves.length > 1) {
      const { user, system } = process.cpuUsage(cpu);
      clocks[seat].decisions++;
      clocks[seat].ms += performance.now() - started;
      clocks[seat].cpuMs += (user + system) / 1000;
      if (hasCaptain) noteHabits(habits[seat], game.id, question.view, move, moves);
    }
    const refusal = game.check(state, seat, move);
    if (refusal) throw new Error(`${seats[seat]} made an illegal move, ${JSON.stringify(move)}: ${refusal.reason}`);
    state = game.play(state, seat, move);
  }

  const { places, scores } = game.result(state) as Standings;
  const sheet = game.id === 'skull-king' ? (game.view(state, null) as SkullKingView).sheet : null;
  return seats.map((contestant, seat) => ({
    contestant,
    win: places[seat] === 1 ? 1 / places.filter((place) => place === 1).length : 0,
    score: scores[seat],
    exactBids: sheet && sheet.filter((round) => round[seat].bid === round[seat].won).length / sheet.length,
    ...clocks[seat],
    habits: habits[seat],
  }));
}

/** Optional moves come first, so that no draw is lost to the next player's card. */
function nextToAct(game: AnyGame, state: unknown, seats: number): { seat: Seat; moves: Tagged[] } {
  const able = Array.from({ length: seats }, (_, seat) => ({ seat, moves: game.moves(state, seat) })).filter(
    ({ moves }) => moves.length > 0,
  );
  return able.find(({ moves }) => moves.some((move) => game.pace.demand(move) === 'optional')) ?? able[0];
}
