import { decideByHeuristic } from '../../src/bots/decide';
import type { GameId } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { lobo77 } from '../../src/rules/lobo-77';
import { fromPosition as loboPosition } from '../../src/rules/lobo-77/position';
import { deriveSeed } from '../../src/rules/random';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition as skullKingPosition } from '../../src/rules/skull-king/position';
import type { State as SkullKingState } from '../../src/rules/skull-king/state';

/** A game at some moment, seen from seat 0. */
export interface Scenario {
  game: GameId;
  state: { seats: number; options: unknown };
}

const extras = { loot: true, kraken: true, whale: true };
const expansion = { ...extras, expansion: true, topNumber: 14, powers: true } as const;

/** Lets bots play a game of Skull King until `reached` holds. */
function playedUntil(seats: number, reached: (state: SkullKingState) => boolean): Scenario {
  const game = games['skull-king'];
  let state = skullKing.setup(skullKing.presets.house, seats, deriveSeed('shots', 3));
  for (let turn = 0; !reached(state); turn++) {
    const seat = state.waiting[state.waiting.length - 1];
    const [view, moves] = [game.view(state, seat), game.moves(state, seat)];
    const move = decideByHeuristic({
      game: game.id,
      level: 'normal',
      view,
      moves,
      seed: deriveSeed(turn),
      slips: false,
    });
    state = game.play(state, seat, move ?? moves[0]) as SkullKingState;
  }
  return { game: game.id, state };
}

export const positions = {
  bidding: (): Scenario => ({
    game: 'skull-king',
    state: skullKingPosition({
      hands: [['G3', 'G11', 'Y13', 'P5', 'B9', 'mermaid', 'king'], 7, 7, 7],
      bids: [null, 2, 1, 0],
      leader: 1,
      totals: [140, 90, 170, -20],
    }),
  }),

  eightSeats: (): Scenario => ({
    game: 'skull-king',
    state: skullKingPosition({
      options: extras,
      hands: [['G9', 'Y2', 'Y12', 'B4', 'tigress', 'king'], 5, 5, 5, 5, 5, 5, 5],
      bids: [2, 0, 1, 2, 0, 1, 2, 1],
      won: [1, 0, 0, 1, 0, 0, 0, 0],
      leader: 1,
      trick: ['Y3', 'Y13', 'B7', 'mermaid', 'escape', 'navigator', 'P9'],
      totals: [140, 120, 90, 60, 30, 0, -30, 210],
    }),
  }),

  tenCards: (): Scenario => ({
    game: 'skull-king',
    state: skullKingPosition({
      hands: [['G2', 'G12', 'Y1', 'Y13', 'P10', 'B4', 'B13', 'mermaid', 'gambler', 'king'], 10, 10, 9, 9, 9],
      bids: [4, 1, 0, 2, 3, 1],
      leader: 3,
      trick: ['Y5', 'B2', 'smuggler'],
      totals: [230, 180, 90, -40, 260, 110],
    }),
  }),

  expansionHand: (): Scenario => ({
    game: 'skull-king',
    state: skullKingPosition({
      options: expansion,
      hands: [['G0', 'G7x', 'Y8x', 'B0', 'wild', 'volley', 'plank', 'locker', 'enforcer', 'mate'], 10, 10, 9],
      bids: [3, 2, 0, 4],
      leader: 3,
      trick: ['stingray'],
      totals: [230, 180, 90, -40],
    }),
  }),

  /** Seat 0's Plank must choose, in a trick of nine cards. */
  plankRaised: (): Scenario => {
    const before = skullKingPosition({
      options: expansion,
      hands: [['Y7x', 'P0', 'plank', 'mate'], 3, 3, 3, 3, 3, 3, 3],
      bids: [2, 0, 1, 2, 0, 1, 2, 1],
      leader: 1,
      trick: ['wild:Y', 'volley', 'quartermaster', 'kraken', 'locker', 'tigress:pirate', 'Y0:14'],
      totals: [140, 120, 90, 60, 30, 0, -30, 210],
    });
    const volleyed = skullKing.play(before, 0, { type: 'play', card: 'plank' });
    return { game: 'skull-king', state: skullKing.play(volleyed, 2, skullKing.moves(volleyed, 2)[0]) };
  },

  forcedCard: (): Scenario => ({
    game: 'skull-king',
    state: skullKingPosition({
      options: expansion,
      hands: [['G8x', 'Y2', 'Y12', 'P7x', 'B4', 'mermaid', 'king'], 6, 6],
      bids: [3, 2, 1],
      leader: 1,
      trick: ['Y0:0', 'Y8x'],
      forced: { seat: 0, card: 'P7x' },
    }),
  }),

  lateInTheGame: (): Scenario =>
    playedUntil(5, ({ round, phase, waiting }) => round === 8 && phase === 'playing' && waiting[0] === 0),

  roundScored: (): Scenario => playedUntil(5, ({ round, phase }) => round === 7 && phase === 'scored'),

  gameOver: (): Scenario => playedUntil(5, ({ phase }) => phase === 'over'),

  /** With the 0 played, the total of 76 waits to be called. */
  loboAt76: (): Scenario => {
    const before = loboPosition({
      hands: [['-10', '0', '7', '33', 'x2'], 5, 4, 5, 5],
      total: 76,
      lives: [3, 4, 2, 1, 3],
      lostSlots: [0, 0, 1, 0, 0],
      pile: ['9', '44', '10', 'reverse', '8', '5'],
      round: 3,
    });
    return { game: 'lobo-77', state: lobo77.play(before, 0, { type: 'play', card: '0' }) };
  },
};
