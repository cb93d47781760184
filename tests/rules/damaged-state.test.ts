import * as v from 'valibot';
import { expect, it } from 'vitest';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed, pick } from '../../src/rules/random';
import { playRandomGame, tables } from './random-play';

const TRIALS = 60;
const MOVES_ON = 40;

/** One field taken from another moment of the game, or one of its lists cut short or doubled. */
function damaged(states, rng) {
  const state = pick(states, rng);
  const field = pick(Object.keys(state), rng);
  const other = pick(states, rng)[field];
  const value = Array.isArray(other) ? pick([other, other.slice(1), [...other, ...other]], rng) : other;
  return { ...state, [field]: typeof value === 'number' ? rng.below(9) : value };
}

it.each(tables(1))(
  '$name: a damaged state is refused, or playing on from it does not throw',
  ({ id, options, seats, name }) => {
    const { game, states } = playRandomGame(id, options, seats, name);
    const rng = createRng(deriveSeed('damage', name));
    const accepted = seatsUpTo(TRIALS)
      .map(() => damaged(states, rng))
      .filter((state) => v.safeParse(game.schemas.state, state).success);
    expect(accepted.length).toBeLessThan(TRIALS);
    for (let state of accepted) {
      for (let count = 0; count < MOVES_ON; count++) {
        const seat = seatsUpTo(seats).find((candidate) => game.moves(state, candidate).length > 0);
        if (seat === undefined) break;
        state = game.play(state, seat, pick(game.moves(state, seat), rng));
      }
    }
  },
);
