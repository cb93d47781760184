import type { Seat } from '../game';
import { contains, seatsUpTo, without } from '../lists';
import { createRng, deriveSeed, pick } from '../random';
import {
  type Card,
  isNamedPirate,
  needsUndealt,
  type Pirate,
  SHIFTS,
  SMUGGLED_CARDS,
  STAKES,
  worksAfterLastTrick,
} from './cards';
import { sortCards } from './deck';
import { isGhost } from './ghost';
import { isBid } from './score';
import { type Emit, forcedCardOf, playersDue, type State } from './state';
import { cardsLeft, winningPlay } from './trick';
import type { Event, FinishedTrick, Move, Refusal } from './types';

export type Power = NonNullable<State['power']>;
export type PowerMove = Extract<
  Move,
  { type: 'chooseLeader' | 'discard' | 'stake' | 'doneLooking' | 'shiftBid' | 'force' }
>;

const MOVE_OF: Record<Pirate, PowerMove['type']> = {
  navigator: 'chooseLeader',
  smuggler: 'discard',
  gambler: 'stake',
  seer: 'doneLooking',
  quartermaster: 'shiftBid',
  enforcer: 'force',
};

/** The powers that the trick just played gives its winner: a Pirate's own, or to the Mate those of the Pirates he took. */
export function powersWon(trick: FinishedTrick, options: State['options'], isLast: boolean): Pirate[] {
  const winning = winningPlay(trick);
  if (!options.powers || !winning || isGhost(options, winning.seat)) return [];
  const sources = winning.card === 'mate' ? cardsLeft(trick.cards, trick.outcome) : [winning];
  const pirates = sources.map(({ card }) => card).filter(isNamedPirate);
  return isLast ? pirates.filter(worksAfterLastTrick) : pirates;
}

/** Lines up a seat's powers, or returns to play when there are none. */
export function queuePowers(state: State, seat: Seat, [pirate, ...nextPowers]: readonly Pirate[]): State {
  if (!pirate) return { ...state, phase: 'playing', power: null, nextPowers, waiting: playersDue(state) };
  return { ...state, phase: 'power', power: { seat, pirate, discards: 0 }, nextPowers, waiting: [] };
}

/** Hands over what the power gives, and asks for its choice. With no undealt card to take or see, there is none. */
export function beginPower(before: State, power: Power, emit: Emit): State {
  const { seat, pirate } = power;
  if (needsUndealt(pirate) && before.undealt.length === 0) {
    emit({ type: 'powerGained', seat, pirate }, before);
    return endPower(before, pirate === 'seer' ? { type: 'looked', seat } : { type: 'smuggled', seat, count: 0 }, emit);
  }
  let state: State = { ...before, waiting: [seat] };
  if (pirate === 'seer') state = { ...state, seer: seat, seen: sortCards(state.undealt) };
  if (pirate === 'smuggler') state = smuggle(state, seat);
  emit({ type: 'powerGained', seat, pirate }, state);
  return state;
}

function smuggle(state: State, seat: Seat): State {
  const taken = state.undealt.slice(0, SMUGGLED_CARDS);
  return {
    ...state,
    hands: state.hands.with(seat, sortCards([...state.hands[seat], ...taken])),
    undealt: state.undealt.slice(taken.length),
    power: { seat, pirate: 'smuggler', discards: taken.length },
    smuggler: { seat, count: taken.length, after: state.tricks.length },
  };
}

function endPower(before: State, event: Event & { seat: Seat }, emit: Emit): State {
  const state = queuePowers(before, event.seat, before.nextPowers);
  emit(event, state);
  return state;
}

/** Every different choice of `count` cards from a sorted hand. */
function choices(hand: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return hand.flatMap((card, index) =>
    card === hand[index - 1] ? [] : choices(hand.slice(index + 1), count - 1).map((rest) => [card, ...rest]),
  );
}

function mayShift(state: State, seat: Seat, by: number): boolean {
  return isBid((state.bids[seat] ?? 0) + by, state.dealt);
}

/** The hands below `count` that hold a card. */
function holders({ hands }: State, count: number): Seat[] {
  return seatsUpTo(count).filter((seat) => hands[seat].length > 0);
}

function discardable(state: State, seat: Seat): Card[] {
  const forced = forcedCardOf(state, seat);
  return without(state.hands[seat], forced ? [forced] : []);
}

/** The draw has a stream of its own, so that later deals do not depend on it. A round has at most one. */
function force(state: State, target: Seat): State {
  const rng = createRng(deriveSeed(state.seed, 'forced'), state.shuffles);
  return { ...state, forced: { seat: target, after: state.tricks.length }, forcedCard: pick(state.hands[target], rng) };
}

export function powerMoves(state: State, { seat, pirate, discards }: Power): PowerMove[] {
  switch (pirate) {
    case 'navigator':
      return holders(state, state.hands.length).map((leader) => ({ type: 'chooseLeader', seat: leader }));
    case 'smuggler':
      return choices(discardable(state, seat), discards).map((cards) => ({ type: 'discard', cards }));
    case 'gambler':
      return STAKES.map((points) => ({ type: 'stake', points }));
    case 'seer':
      return [{ type: 'doneLooking' }];
    case 'quartermaster':
      return SHIFTS.filter((by) => mayShift(state, seat, by)).map((by) => ({ type: 'shiftBid', by }));
    case 'enforcer':
      return holders(state, state.seats).map((target) => ({ type: 'force', seat: target }));
  }
}

export function checkPower(state: State, seat: Seat, move: PowerMove): Refusal | null {
  if (!state.power || MOVE_OF[state.power.pirate] !== move.type) return { reason: 'notNow' };
  if (move.type === 'discard' && !contains(state.hands[seat], move.cards)) return { reason: 'notInHand' };
  if (!isInRange(state, state.power, move)) return { reason: 'outOfRange' };
  if (move.type === 'discard' && !contains(discardable(state, seat), move.cards)) return { reason: 'mustKeepForced' };
  return 'seat' in move && state.hands[move.seat].length === 0 ? { reason: 'holdsNoCard' } : null;
}

function isInRange(state: State, power: Power, move: PowerMove): boolean {
  switch (move.type) {
    case 'chooseLeader':
      return move.seat in state.hands;
    case 'force':
      return move.seat in state.bids;
    case 'discard':
      return move.cards.length === power.discards;
    case 'stake':
      return STAKES.includes(move.points);
    case 'doneLooking':
      return true;
    case 'shiftBid':
      return SHIFTS.includes(move.by) && mayShift(state, power.seat, move.by);
  }
}

export function playPower(state: State, seat: Seat, move: PowerMove, emit: Emit): State {
  switch (move.type) {
    case 'chooseLeader':
      return endPower({ ...state, leader: move.seat }, { type: 'leaderChosen', seat, leader: move.seat }, emit);
    case 'discard': {
      const hands = state.hands.with(seat, without(state.hands[seat], move.cards));
      const event: Event = { type: 'smuggled', seat, count: move.cards.length };
      return endPower({ ...state, hands, discarded: sortCards(move.cards) }, event, emit);
    }
    case 'stake': {
      const stakes = state.stakes.with(seat, move.points);
      return endPower({ ...state, stakes }, { type: 'staked', seat, points: move.points }, emit);
    }
    case 'force':
      return endPower(force(state, move.seat), { type: 'forced', seat, target: move.seat }, emit);
    case 'doneLooking':
      return endPower(state, { type: 'looked', seat }, emit);
    case 'shiftBid': {
      const bid = (state.bids[seat] ?? 0) + move.by;
      const shifted: State = {
        ...state,
        bids: state.bids.with(seat, bid),
        bidShifts: state.bidShifts.with(seat, move.by),
      };
      return endPower(shifted, { type: 'bidShifted', seat, by: move.by, bid }, emit);
    }
  }
}
