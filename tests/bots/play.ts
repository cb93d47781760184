import { games } from '../../src/rules/games';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed, pick } from '../../src/rules/random';
import { RULES_VERSION } from '../../src/rules/record';
import { randomOptions } from '../../tools/random-options';

export function questionFor(id, state, seat, level = 'normal', seed = 0, slips = false) {
  const game = games[id];
  return {
    game: id,
    level,
    view: game.view(state, seat),
    moves: game.moves(state, seat),
    seed: deriveSeed(seed),
    slips,
  };
}

/** Every third table has two seats, so that the ghost is drawn often. */
export function randomTable(id, number, held = {}) {
  const rng = createRng(deriveSeed('table', id, number));
  const seats = number % 3 === 0 ? 2 : 3 + rng.below(6);
  return {
    id,
    seats,
    options: randomOptions(id, seats, rng, held),
    seed: deriveSeed('deal', number),
    rng,
  };
}

/** Plays a game through and returns its record. A seat that owes a draw goes first. */
export function playGame({ id, options, seats, seed }, choose) {
  const game = games[id];
  const moves = [];
  let state = game.setup(options, seats, seed);
  while (!game.result(state)) {
    const able = seatsUpTo(seats).filter((each) => game.moves(state, each).length > 0);
    const seat = able.find((each) => game.moves(state, each)[0].type === 'draw') ?? able[0];
    const move = choose(state, seat, moves.length);
    const refusal = game.check(state, seat, move);
    if (refusal) throw new Error(`${JSON.stringify(move)} was refused: ${refusal.reason}`);
    moves.push({ seat, move });
    state = game.play(state, seat, move);
  }
  return { version: RULES_VERSION, game: id, options, seats, legs: [{ type: 'seeded', seed, moves }] };
}

/** Calls `visit` before each move of a game of random moves, with the move that comes next. */
export function walkRandomGame(table, visit) {
  playGame(table, (state, seat, step) => {
    const move = pick(games[table.id].moves(state, seat), table.rng);
    visit(state, seat, move, step);
    return move;
  });
}
