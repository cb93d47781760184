import type { FastRng } from '../../../bots/fast-rng';
import type { Simulation } from '../../../bots/search';
import type { Seat } from '../../../rules/game';
import { take } from '../../../rules/lists';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import { CARDS, isNamedPirate, numberOf, PIRATES, suitOf } from '../../../rules/skull-king/cards';
import type { Move, View } from '../../../rules/skull-king/types';
import { codeOf, tabulate } from './codes';
import { rateMove } from './heuristic';
import { Judge } from './judge';
import { chooseRisk, playOn } from './playout';
import { Policy } from './policy';
import { Round } from './round';
import { Worlds } from './worlds';

/** A bid decides the most, so it gets the most playouts. The heuristic's rating counts as `headStart` more of them. */
const WORK = { bid: 8000, other: 6000, headStart: 4, negligible: 0.15 };
/** By how much each card after the first raises the odds of making a bid. Fitted with `arena --calibration`. */
const ODDS_PER_CHOICE = 0.07;

export function simulateSkullKing(view: View, moves: Move[], rng: FastRng): Simulation<Move> {
  const seat = view.seat as Seat;
  const [root, round] = [new Round(view), new Round(view)];
  const [rootPolicy, policy] = [new Policy(root), new Policy(round)];
  const worlds = new Worlds(view, root, rng);
  const judge = new Judge(view);
  const seats = view.totals.map((_, each) => each);
  const others = seats.filter((each) => each !== seat);
  const bidding = view.phase === 'bidding';
  const stillToRisk = !view.options.allOrNothing ? [] : bidding ? seats : view.phase === 'risking' ? others : [];
  const cardsLeft = root.players * Math.max(1, root.turns.tricksLeft);
  const isCard = view.phase === 'playing';
  let takesTrick = 0;

  return {
    moves: distinct(view, moves),
    // More is at stake in a large round, and a playout is cheaper near a round's end.
    playouts: (bidding ? WORK.bid : WORK.other) * Math.sqrt(view.dealt / cardsLeft),
    negligible: WORK.negligible,
    unit: 1,
    headStart: (move) => WORK.headStart * rateMove(root, rootPolicy.sit(seat, view.phase), seat, move),
    deal() {
      worlds.deal();
      if (bidding) for (const other of others) root.bids[other] = rootPolicy.sit(other, 'bidding').bestBid();
    },
    playOut(move) {
      round.copy(root);
      round.apply(seat, move);
      for (const each of stillToRisk) chooseRisk(round, policy, each);
      playOn(round, policy, Math.max(0, root.turns.tricksLeft - 1));
      takesTrick = round.won[seat] - root.won[seat];
      playOn(round, policy, 0);
      return judge.value(round);
    },
    outcome: () => ({
      score: round.points(seat),
      wins: judge.chance(round),
      takesTrick,
      fails: seats.map((each) => Number(round.need(each) !== 0)),
      cardWins: winsByPlace(view, round.wonWith.subarray(root.won[seat] + (isCard ? takesTrick : 0), round.won[seat])),
    }),
    calibrate: (mean) =>
      bidding ? { ...mean, fails: mean.fails.with(seat, withSkill(mean.fails[seat], view)) } : mean,
  };
}

/** Playouts play the seat's cards by the heuristic. Hints play them better, and the more so the more there are. */
function withSkill(fails: number, { dealt }: View): number {
  const odds = 1 + ODDS_PER_CHOICE * (dealt - 1);
  return fails / (fails + odds * (1 - fails));
}

/** Of equal cards, the first in the hand has the first win. */
function winsByPlace({ hand }: View, winners: Int8Array): number[] {
  const left = [...winners];
  return hand.map((card) => Number(take(left, codeOf(card))));
}

/** By code: the next lower number of the same suit, or -1. */
const BELOW = tabulate((card) =>
  CARDS.findIndex((other) => suitOf(other) === suitOf(card) && numberOf(other) === numberOf(card) - 1),
);

/** Drops a card that does what another does: a second Pirate, or a number with no live card between it and another. */
function distinct(view: View, moves: Move[]): Move[] {
  const gone = new Set(
    [...view.hand, ...view.tricks.flatMap(({ cards }) => cards.map(({ card }) => card))].map(codeOf),
  );
  const kinds = new Set<number>();
  return moves.filter((move) => {
    if (move.type !== 'play') return true;
    let code = isNamedPirate(move.card) && !view.options.powers ? codeOf(PIRATES[0]) : codeOf(move.card);
    if (!numberBonus(move.card, view.options) && !numbersAllDiffer(view))
      while (gone.has(BELOW[code])) code = BELOW[code];
    return !kinds.has(code) && kinds.add(code);
  });
}

/** The Whale compares numbers across suits, and the expansion has equal ones within a suit. */
function numbersAllDiffer(view: View): boolean {
  return view.options.expansion || view.trick.some(({ card }) => card === 'whale');
}
