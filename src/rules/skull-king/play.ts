import type { Seat } from '../game';
import { seatsUpTo, without } from '../lists';
import { cardOf, type Face } from './cards';
import { facesIn, playable, playRefusal, type Turn } from './follow';
import { GHOST, ghostCard } from './ghost';
import { isTrickFull } from './order';
import { raisePlank, walkPlank } from './plank';
import { beginPower, checkPower, playPower, powerMoves, powersWon, queuePowers } from './powers';
import { dealOrEnd, scoreRound } from './round';
import { isBid } from './score';
import { type Emit, forcedCardOf, playersDue, type State, seatingOf } from './state';
import { judgeTrick, plankVictims } from './trick';
import type { Move, Refusal } from './types';

function turnOf(state: State, seat: Seat): Turn {
  return { options: state.options, hand: state.hands[seat], trick: state.trick, forcedCard: forcedCardOf(state, seat) };
}

export function moves(state: State, seat: Seat): Move[] {
  if (!state.waiting.includes(seat)) return [];
  switch (state.phase) {
    case 'bidding':
      return seatsUpTo(state.dealt + 1).map((tricks) => ({ type: 'bid', tricks }));
    case 'risking':
      return [false, true].map((allOrNothing) => ({ type: 'risk', allOrNothing }));
    case 'playing':
      return [...new Set(playable(turnOf(state, seat)))]
        .flatMap((card) => facesIn(state.trick, card, state.options))
        .map((card) => ({ type: 'play', card }));
    case 'plank':
      return plankVictims(state.trick).map((place) => ({ type: 'walk', place }));
    case 'power':
      return state.power ? powerMoves(state, state.power) : [];
    case 'scored':
      return [{ type: 'ready' }];
    case 'over':
      return [];
  }
}

const PHASE_OF: Record<Move['type'], State['phase']> = {
  bid: 'bidding',
  risk: 'risking',
  play: 'playing',
  walk: 'plank',
  chooseLeader: 'power',
  discard: 'power',
  stake: 'power',
  doneLooking: 'power',
  shiftBid: 'power',
  force: 'power',
  ready: 'scored',
};

export function check(state: State, seat: Seat, move: Move): Refusal | null {
  if (state.phase !== PHASE_OF[move.type]) return { reason: 'notNow' };
  if (!state.waiting.includes(seat)) return { reason: 'notYourTurn' };
  switch (move.type) {
    case 'bid':
      return isBid(move.tricks, state.dealt) ? null : { reason: 'outOfRange' };
    case 'play':
      return playRefusal(turnOf(state, seat), move.card);
    case 'walk':
      return plankVictims(state.trick).includes(move.place) ? null : { reason: 'outOfRange' };
    case 'risk':
    case 'ready':
      return null;
    default:
      return checkPower(state, seat, move);
  }
}

export function play(state: State, seat: Seat, move: Move, emit: Emit = () => {}): State {
  return settle(apply(state, seat, move, emit), emit);
}

/** Does all that needs no player, until one is waited for or the game is over. */
export function settle(from: State, emit: Emit = () => {}): State {
  let state = from;
  while (state.waiting.length === 0 && state.phase !== 'over') state = proceed(state, emit);
  return state;
}

function apply(before: State, seat: Seat, move: Move, emit: Emit): State {
  switch (move.type) {
    case 'play':
      return playCard(before, seat, move.card, emit);
    case 'walk':
      return walkPlank(before, seat, move.place, emit);
    case 'bid':
      return answer({ ...before, bids: before.bids.with(seat, move.tricks) }, seat, 'bidPlaced', emit);
    case 'risk': {
      const allOrNothing = before.allOrNothing.with(seat, move.allOrNothing);
      return answer({ ...before, allOrNothing }, seat, 'riskChosen', emit);
    }
    case 'ready':
      return answer(before, seat, 'readied', emit);
    default:
      return playPower(before, seat, move, emit);
  }
}

/** Notes one seat's answer to a question that was put to all of them. */
function answer(before: State, seat: Seat, type: 'bidPlaced' | 'riskChosen' | 'readied', emit: Emit): State {
  const state: State = { ...before, waiting: before.waiting.filter((other) => other !== seat) };
  emit({ type, seat }, state);
  return state;
}

function proceed(state: State, emit: Emit): State {
  if (state.phase === 'bidding') return showBids(state, emit);
  if (state.phase === 'risking') return showRisks(state, emit);
  if (state.phase === 'scored') return dealOrEnd(state, emit);
  if (state.power) return beginPower(state, state.power, emit);
  if (isTrickFull(seatingOf(state))) return raisePlank(state, emit) ?? endTrick(state, emit);
  if (state.hands.every((hand) => hand.length === 0)) return scoreRound(state, emit);
  if (state.trick.length === 0 && state.hands[state.leader].length === 0) return passLead(state, emit);
  return playCard(state, GHOST, ghostCard(state.hands[GHOST]), emit);
}

function showBids(before: State, emit: Emit): State {
  const state: State = before.options.allOrNothing
    ? { ...before, phase: 'risking', waiting: seatsUpTo(before.seats) }
    : { ...before, phase: 'playing', waiting: playersDue(before) };
  emit({ type: 'bidsShown', bids: state.bids.map((bid) => bid ?? 0) }, state);
  return state;
}

function showRisks(before: State, emit: Emit): State {
  const state: State = { ...before, phase: 'playing', waiting: playersDue(before) };
  emit({ type: 'risksShown', allOrNothing: state.allOrNothing.map(Boolean) }, state);
  return state;
}

function playCard(before: State, seat: Seat, card: Face, emit: Emit): State {
  const hands = before.hands.with(seat, without(before.hands[seat], [cardOf(card)]));
  const forcedCard = seat === before.forced?.seat ? null : before.forcedCard;
  const state: State = { ...before, hands, forcedCard, trick: [...before.trick, { seat, card }] };
  state.waiting = playersDue(state);
  emit({ type: 'played', seat, card }, state);
  return state;
}

/** Only a Volley's player runs out of cards early, so the next seat has one. */
function passLead(before: State, emit: Emit): State {
  const state: State = { ...before, leader: (before.leader + 1) % before.hands.length };
  state.waiting = playersDue(state);
  emit({ type: 'leadPassed', seat: before.leader, leader: state.leader }, state);
  return state;
}

function endTrick(before: State, emit: Emit): State {
  const { trick, options, hands, won, walks } = before;
  const finished = { cards: trick, outcome: judgeTrick(trick, options, hands.length, walks) };
  emit({ type: 'trickEnded', ...finished }, before);
  const { winner, leads } = finished.outcome;
  const swept: State = {
    ...before,
    won: winner === null ? won : won.with(winner, won[winner] + 1),
    leader: leads,
    trick: [],
    walks: null,
    tricks: [...before.tricks, finished],
  };
  const isLast = hands.every((hand) => hand.length === 0);
  const state = queuePowers(swept, leads, powersWon(finished, options, isLast));
  emit({ type: 'swept', winner }, state);
  return state;
}
