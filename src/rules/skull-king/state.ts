import * as v from 'valibot';
import { type Emit as GameEmit, MIN_SEATS, type Seat } from '../game';
import { sameItems } from '../lists';
import { bySeat, CountSchema, SeedSchema } from '../schema';
import { type Card, cardOf } from './cards';
import { deckOf } from './deck';
import { handsAtTable, isGhost } from './ghost';
import { conflicts } from './options';
import { isTrickFull, playingOrder, type Seating } from './order';
import { plankVictims } from './trick';
import { CardsSchema, type Event, type Played, ViewSchema } from './types';

const FieldsSchema = v.object({
  // A state holds a view's fields with nothing hidden: every bid and choice, the Seer's look, the Smuggler's discards
  // and the forced card.
  ...v.omit(ViewSchema, ['seat', 'hand', 'handSizes', 'undealtCount', 'standings']).entries,
  seed: SeedSchema,
  shuffles: CountSchema,
  /** Sorted, but for the ghost's, whose top card is first. */
  hands: bySeat(CardsSchema),
  /** The top card first. */
  undealt: CardsSchema,
});
export type State = v.InferOutput<typeof FieldsSchema>;
export type Emit = GameEmit<Event, State>;

/** This round's cards that were played face up, in order. */
export function playsOf({ tricks, trick }: Pick<State, 'tricks' | 'trick'>): Played[] {
  return [...tricks.flatMap(({ cards }) => cards), ...trick];
}

export function seatingOf({ options, seats, leader, opener, trick, hands }: State): Seating {
  return { options, seats, leader, opener, trick, handSizes: hands.map((hand) => hand.length) };
}

/** Who must play a card. Nobody must when the trick is full, the leader has no card or the ghost is next. */
export function playersDue(state: State): Seat[] {
  if (state.trick.length === 0 && state.hands[state.leader].length === 0) return [];
  const seat = playingOrder(seatingOf(state)).at(state.trick.length);
  return seat === undefined || isGhost(state.options, seat) ? [] : [seat];
}

/** The seat that has a forced card still to play. Everyone knows who, and only that seat knows which. */
export function forcedSeat({ forced, tricks, trick }: Pick<State, 'forced' | 'tricks' | 'trick'>): Seat | null {
  return forced?.after === tricks.length && trick.every(({ seat }) => seat !== forced.seat) ? forced.seat : null;
}

/** The card that was played under force to the round's trick of this number, from 0. It says nothing of its hand. */
export function forcedPlay(round: Pick<State, 'forced' | 'tricks' | 'trick'>, index: number): Played | undefined {
  const { forced, tricks, trick } = round;
  return forced?.after === index ? (tricks[index]?.cards ?? trick).find(({ seat }) => seat === forced.seat) : undefined;
}

export function forcedCardOf(state: State, seat: Seat | null): Card | null {
  return seat === state.forced?.seat ? state.forcedCard : null;
}

export function allCards(state: State): Card[] {
  const played = playsOf(state).map(({ card }) => cardOf(card));
  return [...state.hands.flat(), ...state.undealt, ...state.discarded, ...played];
}

function fitsTable(state: State): boolean {
  const { options, seats, power } = state;
  const hands = handsAtTable(options, seats);
  const bySeats = [state.bids, state.allOrNothing, state.stakes, state.bidShifts, state.totals, ...state.sheet];
  return (
    seats >= MIN_SEATS &&
    state.round >= 1 &&
    conflicts(options, seats).length === 0 &&
    bySeats.every((values) => values.length === seats) &&
    [state.hands, state.won].every((values) => values.length === hands) &&
    [state.opener, power?.seat ?? 0, state.smuggler?.seat ?? 0, state.forced?.seat ?? 0, ...state.waiting].every(
      (seat) => seat < seats,
    ) &&
    [state.leader, ...playsOf(state).map(({ seat }) => seat)].every((seat) => seat < hands) &&
    (state.phase === 'power') === (power !== null) &&
    (power !== null || state.nextPowers.length === 0)
  );
}

function handsAreEven(state: State): boolean {
  const { hands, power } = state;
  const plays = playsOf(state);
  const sizes = hands.map((hand, seat) => {
    const surplus = power?.seat === seat ? power.discards : 0;
    return hand.length + plays.filter((played) => played.seat === seat).length - surplus;
  });
  return sizes.every((size) => size === sizes[0]);
}

function turnIsInOrder(state: State): boolean {
  const { phase, trick, waiting, power, walks } = state;
  if (phase !== 'playing' && phase !== 'plank') {
    return trick.length === 0 && walks === null && waiting.every((seat) => seat === (power?.seat ?? seat));
  }
  const seating = seatingOf(state);
  const order = playingOrder(seating);
  if (!trick.every(({ seat }, place) => seat === order[place])) return false;
  const victims = isTrickFull(seating) ? plankVictims(trick) : [];
  if (phase === 'playing') return (walks === null || victims.includes(walks)) && sameItems(waiting, playersDue(state));
  const plankPlayers = trick.flatMap(({ seat, card }) => (card === 'plank' ? [seat] : []));
  return walks === null && victims.length > 1 && sameItems(waiting, plankPlayers);
}

function forcedCardIsHeld(state: State): boolean {
  const [seat, card] = [forcedSeat(state), state.forcedCard];
  return seat === null ? card === null : card !== null && state.hands[seat].includes(card);
}

/** A state can come from a file, so its fields must also agree. Each check relies on those before it. */
export const StateSchema: v.GenericSchema<unknown, State> = v.config(
  v.pipe(
    FieldsSchema,
    v.check(fitsTable, 'The state does not fit its seats and options'),
    v.check(turnIsInOrder, 'The trick or the turn is out of order'),
    v.check(handsAreEven, 'The hands differ in size'),
    v.check(forcedCardIsHeld, 'The forced card is not in the hand that must play it'),
    v.check(
      (state) => sameItems(allCards(state), deckOf(state.options, state.seats)),
      'The cards do not make up the deck',
    ),
  ),
  { abortPipeEarly: true },
);
