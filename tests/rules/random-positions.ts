import { games } from '../../src/rules/games';
import { seatsUpTo, without } from '../../src/rules/lists';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { createRng, deriveSeed, pick, seedFrom, shuffled } from '../../src/rules/random';
import { kindOf } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { fromPosition as skullKingPosition } from '../../src/rules/skull-king/position';
import { randomOptions } from '../../tools/random-options';

/** A round's last tricks, with far more special cards than a shuffle deals: the rules' exceptions are all theirs. */
export function lastTricks(options, seats, rng) {
  const players = seats + Number(options.ghost);
  const size = 1 + rng.below(players > 4 ? 2 : 3);
  const deck = shuffled(deckOf(options, seats), rng);
  const numbers = deck.filter((card) => kindOf(card) === 'number');
  const pool = shuffled(without(deck, numbers.slice(20)), rng);
  const hands = seatsUpTo(players).map(() => pool.splice(0, size));
  const won = hands.map(() => 0);
  const isBidding = rng.below(4) === 0;
  const played = isBidding ? 0 : rng.below(4);
  for (let trick = 0; trick < played; trick++) won[rng.below(players)]++;
  const bids = seatsUpTo(seats).map(() => (isBidding ? null : rng.below(size + played + 1)));
  const totals = bids.map(() => 10 * rng.below(12));
  return skullKingPosition({ options, hands, won, bids, totals, leader: rng.below(seats), seed: seedFrom(rng) });
}

/** A round well under way, among players who may be short of lives and of cards. */
function highTotal(options, seats, rng) {
  const lostSlots = seatsUpTo(seats).map(() => pick([0, 0, 0, 1, 3, 4], rng));
  const hands = lostSlots.map((lost) => 5 - lost);
  const lives = hands.map(() => 1 + rng.below(4));
  const owed = Math.min(hands[0], pick([1, 1, 2, 4], rng));
  return loboPosition({ options, hands, lostSlots, lives, owed, total: 30 + rng.below(47), seed: seedFrom(rng) });
}

const STAGES = { 'skull-king': lastTricks, 'lobo-77': highTotal };

/** Every question that is put in `rounds` rounds of random play, each under its own random options. */
export function* randomQuestions(id, rounds, name = 'questions', held = {}) {
  const game = games[id];
  for (let round = 0; round < rounds; round++) {
    const rng = createRng(deriveSeed(name, id, round));
    const seats = pick([2, 2, 3, 3, 4, 5, 8], rng);
    let state = STAGES[id](randomOptions(id, seats, rng, held), seats, rng);
    for (;;) {
      const able = seatsUpTo(seats).filter((each) => game.moves(state, each).length > 0);
      const seat = able.find((each) => game.moves(state, each)[0].type === 'draw') ?? able[0];
      const moves = seat === undefined ? [] : game.moves(state, seat);
      if (moves.length === 0 || moves[0].type === 'ready') break;
      yield { game, state, seat, moves, view: game.view(state, seat) };
      state = game.play(state, seat, pick(moves, rng));
    }
  }
}

/** The events of a move, and the state after it. */
export function outcomeOf({ game, state, seat }, move) {
  const events = [];
  return { events, state: game.play(state, seat, move, (event) => events.push(event)) };
}

/** What a Lobo card costs its player when it is called right: `bust`, `elevens`, `standing` or null. */
export function lossOf(question, move) {
  const { game, seat } = question;
  const played = outcomeOf(question, move);
  const [call] = game.moves(played.state, seat).filter(({ type }) => type === 'call');
  const { events } = call ? outcomeOf({ game, seat, state: played.state }, call) : played;
  return events.find(({ type }) => type === 'lifeLost')?.why ?? null;
}
