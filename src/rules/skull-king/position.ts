import * as v from 'valibot';
import type { Seat } from '../game';
import { copies, seatsUpTo, sum } from '../lists';
import { fillHands, POSITION_SEED, type PositionHand } from '../position';
import type { Seed } from '../random';
import { type Card, cardOf, type Face } from './cards';
import { deckOf } from './deck';
import { playerAt } from './ghost';
import { type Options, presets } from './options';
import { settle } from './play';
import { freshRound } from './round';
import { SCHEDULES } from './schedules';
import { playersDue, type State, StateSchema } from './state';

export interface Position {
  /** Changes to the house preset. */
  options?: Partial<Options>;
  /** What each seat holds now. With the ghost there are three, and its top card is first. */
  hands: readonly PositionHand<Card>[];
  /** Bidding goes on while this is absent or holds a null. */
  bids?: readonly (number | null)[];
  /** Likewise, under that option. */
  allOrNothing?: readonly (boolean | null)[];
  won?: readonly number[];
  /** Who leads, or led, the trick; seat 0 by default. */
  leader?: Seat;
  /** Who opened the round; by default the leader, or seat 0 when the ghost leads. */
  opener?: Seat;
  /** The trick so far, from the leader on. A card beyond one for each hand is the one that a Volley adds. */
  trick?: readonly Face[];
  /** By default the schedule's round with as many cards as the hands and `won` imply. */
  round?: number;
  totals?: readonly number[];
  /** The top undealt cards. Every card that the position does not name lies below them. */
  undealt?: readonly Card[];
  /** A card of a hand that the Enforcer has forced into this trick. */
  forced?: { seat: Seat; card: Card };
  seed?: Seed;
}

/** A state from a description. Throws if the position is impossible. */
export function fromPosition(position: Position): State {
  const { leader = 0, trick = [], undealt = [], forced, seed = POSITION_SEED } = position;
  const options = { ...presets.house, ...position.options };
  const seats = position.hands.length - Number(options.ghost);
  const { hands, rest } = fillHands(deckOf(options, seats), position.hands, [...trick.map(cardOf), ...undealt], seed);
  const opener = position.opener ?? leader % seats;
  const played = trick.map((card, place) => {
    const turn = place < hands.length ? place : trick.indexOf('volley');
    return { seat: playerAt({ options, seats, leader, opener }, turn), card };
  });
  const won = [...(position.won ?? copies(0, hands.length))];
  const dealt = hands[leader].length + played.filter(({ seat }) => seat === leader).length + sum(won);
  const sizes: readonly number[] = SCHEDULES[options.schedule];
  const round = position.round ?? Math.max(sizes.indexOf(dealt) + 1, 1);
  const totals = [...(position.totals ?? copies(0, seats))];
  const state = freshRound(
    { options, seats, seed, shuffles: 1, round, sheet: [], totals },
    { dealt, opener, hands, undealt: [...undealt, ...rest] },
  );
  state.leader = leader;
  state.won = won;
  state.bids = [...(position.bids ?? state.bids)];
  state.allOrNothing = [...(position.allOrNothing ?? state.allOrNothing)];
  state.trick = played;
  state.forced = forced ? { seat: forced.seat, after: 0 } : null;
  state.forcedCard = forced?.card ?? null;
  return settle(v.parse(StateSchema, { ...state, ...openQuestion(state) }));
}

function openQuestion(state: State): Pick<State, 'phase' | 'waiting'> {
  const unanswered = (answers: readonly unknown[]): Seat[] =>
    seatsUpTo(state.seats).filter((seat) => answers[seat] === null);
  if (state.bids.includes(null)) return { phase: 'bidding', waiting: unanswered(state.bids) };
  if (state.options.allOrNothing && state.allOrNothing.includes(null)) {
    return { phase: 'risking', waiting: unanswered(state.allOrNothing) };
  }
  return { phase: 'playing', waiting: playersDue(state) };
}
