import { MAX_SEATS, MIN_SEATS, presetList } from '../../src/rules/game';
import { GAME_IDS, games } from '../../src/rules/games';
import { seatsUpTo } from '../../src/rules/lists';
import { createRng, deriveSeed, pick } from '../../src/rules/random';
import { RULES_VERSION } from '../../src/rules/record';
import { begin, perform } from '../../src/rules/steps';
import { randomOptions } from '../../tools/random-options';

const MOST_MOVES = 20_000;

/** Any offered move of any seat, with now and then a wrong call or a change of assists. */
function randomMove(game, state, rng) {
  const offers = seatsUpTo(state.seats).flatMap((seat) => game.moves(state, seat).map((move) => ({ seat, move })));
  if (offers.length === 0) throw new Error('Nobody can move');
  const draw = offers.find(({ move }) => move.type === 'draw');
  const chosen = draw && rng.below(8) > 0 ? draw : pick(offers, rng);
  if (game.id !== 'lobo-77' || rng.below(20) > 0) return chosen;
  if (chosen.move.type === 'call')
    return { ...chosen, move: { type: 'call', total: pick([null, rng.below(99)], rng) } };
  return { seat: rng.below(state.seats), move: { type: 'assist', sums: !rng.below(2), draws: !rng.below(2) } };
}

/** Freezing makes any change in place throw. */
function frozen(value) {
  if (typeof value === 'object' && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export function playRandomGame(id, options, seats, name) {
  const game = games[id];
  const seed = deriveSeed('deal', name);
  const rng = createRng(deriveSeed('moves', name));
  const transitions = [frozen(begin(game, options, seats, seed))];
  const moves = [];
  for (let { state } = transitions[0]; !game.result(state); { state } = transitions.at(-1)) {
    if (moves.length > MOST_MOVES) throw new Error('The game does not end');
    const { seat, move } = randomMove(game, state, rng);
    moves.push({ seat, move });
    transitions.push(frozen(perform(game, state, seat, move)));
  }
  const record = { version: RULES_VERSION, game: id, options, seats, legs: [{ type: 'seeded', seed, moves }] };
  return { game, record, moves, transitions, states: transitions.map(({ state }) => state) };
}

/** Both games at every seat count: each preset, then `draws` sets of random options. */
export function tables(draws) {
  const seatCounts = seatsUpTo(MAX_SEATS + 1).slice(MIN_SEATS);
  return GAME_IDS.flatMap((id) =>
    seatCounts.flatMap((seats) => {
      const rng = createRng(deriveSeed('options', id, seats));
      // Two seats get more draws, since only they can have the ghost.
      const drawn = seatsUpTo(seats === 2 ? 5 * draws : draws).map(() => randomOptions(id, seats, rng));
      const presets = presetList(games[id].presets);
      return [...presets.map(([, options]) => options), ...drawn].map((options, index) => ({
        id,
        seats,
        options,
        name: `${id}, ${seats} seats, ${presets[index]?.[0] ?? `draw ${index}`}`,
      }));
    }),
  );
}
