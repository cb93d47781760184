import type { FastRng } from '../../../bots/fast-rng';
import type { Simulation } from '../../../bots/search';
import type { Seat } from '../../../rules/game';
import { numberBonus } from '../../../rules/skull-king/bonuses';
import { CARDS, isNamedPirate, numberOf, PIRATES, suitOf } from '../../../rules/skull-king/cards';
import { SCHEDULES } from '../../../rules/skull-king/schedules';
import type { Move, View } from '../../../rules/skull-king/types';
import { codeOf, tabulate } from './codes';
import { rateMove } from './heuristic';
import { chooseRisk, playOn } from './playout';
import { Policy } from './policy';
import { Round } from './round';
import { Worlds } from './worlds';

/** A bid decides the most, so it gets the most playouts. The heuristic's rating counts as `headStart` more of them. */
const WORK = { bid: 6000, other: 4000, headStart: 20, negligible: 0.3 };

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
      return judge.value(round, seat);
    },
    outcome: () => ({
      score: round.points(seat),
      wins: judge.chance(round, seat),
      takesTrick,
      fails: seats.map((each) => Number(round.need(each) !== 0)),
    }),
  };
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

/** The standard deviation of one seat's score in a round. */
const ROUND_SPREAD = { base: 12, perCard: 5 };
/** Turns a standard deviation into the scale of the logistic curve that fits it. */
const LOGISTIC_FIT = 0.83;
const LAST_ROUND_SCALE = 4;

/**
 * In points. Until the last round the chance of winning is a rough guess, and it is flat once a game looks decided,
 * so the seat's own score and its bid count too.
 */
const WORTH = { win: 50, winInLastRound: 250, exactBid: 40 };

/** Judges a finished round for one seat, in the light of the standings and the rounds to come. */
class Judge {
  /** The lead that makes a seat e times as likely to finish ahead, given the rounds to come. */
  private readonly scale: number;
  private readonly winWorth: number;

  constructor(private readonly view: View) {
    const toCome: readonly number[] = SCHEDULES[view.options.schedule].slice(view.round);
    const spread = Math.hypot(...toCome.map((size) => ROUND_SPREAD.base + ROUND_SPREAD.perCard * size));
    this.scale = Math.max(LAST_ROUND_SCALE, LOGISTIC_FIT * spread);
    this.winWorth = toCome.length > 0 ? WORTH.win : WORTH.winInLastRound;
  }

  value(round: Round, seat: Seat): number {
    const forBid = round.need(seat) === 0 ? WORTH.exactBid : 0;
    return this.winWorth * this.chance(round, seat) + round.points(seat) + forBid;
  }

  chance(round: Round, seat: Seat): number {
    const { totals } = this.view;
    const mine = totals[seat] + round.points(seat);
    let odds = 1;
    for (let other = 0; other < round.seats; other++) {
      if (other !== seat) odds += Math.exp((totals[other] + round.points(other) - mine) / this.scale);
    }
    return 1 / odds;
  }
}
