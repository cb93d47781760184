import type { Seat } from '../../rules/game';
import type { Move, View } from '../../rules/skull-king/types';
import type { Dice } from '../dice';
import type { Simulation } from '../search';
import { codeOf, isPirate, NAVIGATOR, NO_SUIT, numberOf, suitOf } from './codes';
import { chooseRisk, playOn } from './playout';
import { Policy } from './policy';
import { Round } from './round';
import { Race } from './winning';
import { Worlds } from './worlds';

/** Cards played in all the playouts of one decision. A bid decides the most, so it gets the most. */
export const WORK = { bid: 100_000, other: 40_000 };
const MOST_PLAYOUTS = 4000;

export function roundOf(view: View): Round {
  const round = new Round(view);
  for (const { outcome } of view.tricks) for (const ally of outcome.allies) round.ally(ally, outcome.winner as Seat);
  return round;
}

export function simulateSkullKing(view: View, moves: Move[], dice: Dice): Simulation<Move> {
  const seat = view.seat as Seat;
  const [root, round] = [roundOf(view), roundOf(view)];
  const [rootPolicy, policy] = [new Policy(root), new Policy(round)];
  const worlds = new Worlds(view, root, dice);
  const race = new Race(view);
  const seats = view.totals.map((_, each) => each);
  const others = seats.filter((each) => each !== seat);
  const bidding = view.phase === 'bidding';
  const stillToRisk = !view.options.allOrNothing ? [] : bidding ? seats : view.phase === 'risking' ? others : [];
  const cardsLeft = root.players * Math.max(1, root.tricksLeft);
  let takesTrick = 0;

  return {
    moves: distinct(view, moves),
    playouts: Math.min(MOST_PLAYOUTS, (bidding ? WORK.bid : WORK.other) / cardsLeft),
    deal() {
      worlds.deal();
      if (bidding) for (const other of others) root.bids[other] = rootPolicy.sit(other, false).bestBid();
    },
    playOut(move) {
      round.copy(root);
      round.apply(seat, move);
      for (const each of stillToRisk) chooseRisk(round, policy, each);
      playOn(round, policy, Math.max(0, root.tricksLeft - 1));
      takesTrick = round.won[seat] - root.won[seat];
      playOn(round, policy, 0);
      return race.value(round, seat);
    },
    outcome: () => ({
      score: round.points(seat),
      takesTrick,
      fails: seats.map((each) => Number(round.need(each) !== 0)),
    }),
  };
}

/** Drops a card that does what another does: a second Pirate, or a number that no live card separates from the next. */
function distinct(view: View, moves: Move[]): Move[] {
  const gone = new Set(
    [...view.hand, ...view.tricks.flatMap(({ cards }) => cards.map(({ card }) => card))].map(codeOf),
  );
  const kinds = new Set<number>();
  return moves.filter((move) => {
    if (move.type !== 'play') return true;
    let code = codeOf(move.card);
    if (isPirate(code) && move.card !== 'tigress:pirate' && !view.options.powers) code = NAVIGATOR;
    // The Whale compares numbers across suits, and a top number carries a bonus.
    if (suitOf(code) !== NO_SUIT && numberOf(code) < view.options.topNumber && !whaleActs(view)) {
      while (numberOf(code) > 1 && gone.has(code - 1)) code--;
    }
    return !kinds.has(code) && kinds.add(code);
  });
}

function whaleActs(view: View): boolean {
  return view.trick.some(({ card }) => card === 'whale');
}
