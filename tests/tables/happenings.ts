import { seatsUpTo } from '../../src/rules/lists';
import { skullKing } from '../../src/rules/skull-king';
import { presets } from '../../src/rules/skull-king/options';
import { fromPosition } from '../../src/rules/skull-king/position';
import { perform } from '../../src/rules/steps';
import { playRandomGame } from '../rules/random-play';

const everything = { ...presets.publisher, powers: true, loot: true, kraken: true, whale: true };

/** Random options seldom give a tie, or a deck with nothing left undealt. */
export const RARE = seatsUpTo(6).flatMap((index) => [
  { id: 'skull-king', seats: 4, options: { ...everything, schedule: 'single' }, name: `one round ${index}` },
  { id: 'skull-king', seats: 3, options: { ...everything, schedule: 'tens' }, name: `all extras ${index}` },
  {
    id: 'skull-king',
    seats: 7,
    options: { ...presets.publisher, powers: true, schedule: 'tens' },
    name: `all dealt ${index}`,
  },
]);

const expanded = { ...everything, expansion: true, schedule: 'tens' };
const schmidt = { bonuses: 'schmidt', suitSetBy: 'firstNumber' };

/** The expansion's cards seldom meet, so these deal many of them, under each way of scoring. */
export const EXPANDED = seatsUpTo(4).flatMap((index) =>
  [
    { seats: 2, options: { ...expanded, loot: false, ghost: index % 2 === 0 } },
    { seats: 3, options: { ...expanded, scoring: 'evenStakes', allOrNothing: index % 2 === 0 } },
    { seats: 5, options: { ...expanded, ...schmidt } },
    { seats: 8, options: expanded },
  ].map((table) => ({ ...table, id: 'skull-king', name: `expansion, ${table.seats} seats, game ${index}` })),
);

/** Tricks that even those games may never bring about. */
export const STAGED = [
  ['escape', 'escape', 'locker'],
  ['seer', 'G4', 'G9', 'plank'],
  ['G4', 'Y4', 'stingray'],
  ['king', 'mate', 'stingray'],
  ['G7x', 'G8x', 'G9'],
  ['locker', 'plank', 'seer'],
  ['locker', 'plank', 'escape'],
].map((cards) => ({
  name: cards.join(' '),
  seats: cards.length,
  start: fromPosition({
    options: { ...expanded, schedule: 'single', tie: 'shared' },
    hands: cards.map((card) => [card]),
    bids: cards.map(() => 0),
  }),
}));

/** Every seat makes its first move, to the end of the game. */
function playOut(start) {
  const transitions = [];
  for (let state = start; state.phase !== 'over'; { state } = transitions.at(-1)) {
    const [seat] = state.waiting;
    transitions.push(perform(skullKing, state, seat, skullKing.moves(state, seat)[0]));
  }
  return { game: skullKing, transitions, moves: [] };
}

/** Each event of a game, with the whole states around it and the view of a seat or, in every third game, a spectator. */
export function momentsOf({ id, options, seats, name, start }, index) {
  const { game, transitions, moves } = start ? playOut(start) : playRandomGame(id, options, seats, name);
  const viewer = index % 3 === 0 ? null : index % seats;
  const moments = transitions.flatMap(({ moments: made, state: end }, at) =>
    made.map(({ event, state }) => ({
      event,
      state,
      start: transitions[at - 1]?.state,
      end,
      made,
      move: moves[at - 1]?.move,
    })),
  );
  const next = (from, type) => {
    for (let at = from + 1; at < all.length; at++) if (all[at].event.type === type) return all[at];
  };
  const all = moments.map((moment, at) => ({
    ...moment,
    game,
    viewer,
    view: game.view(moment.state, viewer),
    before: moments[at - 1]?.state,
    next: (type) => next(at, type),
    where: `${name}, event ${at}`,
  }));
  return all;
}
