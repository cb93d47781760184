import type { Seat } from '../game';
import { seatsUpTo } from '../lists';
import { cardOf, type Face } from './cards';
import { GHOST, ghostCard } from './ghost';
import { beginPower, playPower, powerWon } from './powers';
import { dealOrEnd, scoreRound } from './round';
import { changed, playersDue, type State, type Tell } from './state';
import { judgeTrick } from './trick';
import type { Move } from './types';

export function play(state: State, seat: Seat, move: Move, emit?: Tell): State {
  return settle(apply(state, seat, move, emit), emit);
}

/** Does all that needs no player, until one is waited for or the game is over. */
export function settle(from: State, emit?: Tell): State {
  let state = from;
  while (state.waiting.length === 0 && state.phase !== 'over') state = proceed(state, emit);
  return state;
}

function apply(before: State, seat: Seat, move: Move, emit: Tell): State {
  switch (move.type) {
    case 'play':
      return playCard(before, seat, move.card, emit);
    case 'bid':
      return answer(changed(before, { bids: before.bids.with(seat, move.tricks) }), seat, 'bidPlaced', emit);
    case 'risk': {
      const allOrNothing = before.allOrNothing.with(seat, move.allOrNothing);
      return answer(changed(before, { allOrNothing }), seat, 'riskChosen', emit);
    }
    case 'ready':
      return answer(before, seat, 'readied', emit);
    default:
      return playPower(before, seat, move, emit);
  }
}

/** Notes one seat's answer to a question that was put to all of them. */
function answer(before: State, seat: Seat, type: 'bidPlaced' | 'riskChosen' | 'readied', emit: Tell): State {
  const state = changed(before, { waiting: before.waiting.filter((other) => other !== seat) });
  emit?.({ type, seat }, state);
  return state;
}

function proceed(state: State, emit: Tell): State {
  if (state.phase === 'bidding') return showBids(state, emit);
  if (state.phase === 'risking') return showRisks(state, emit);
  if (state.phase === 'scored') return dealOrEnd(state, emit);
  if (state.power) return beginPower(state, state.power, emit);
  if (state.trick.length === state.hands.length) return endTrick(state, emit);
  if (state.hands.every((hand) => hand.length === 0)) return scoreRound(state, emit);
  return playCard(state, GHOST, ghostCard(state.hands[GHOST]), emit);
}

function showBids(before: State, emit: Tell): State {
  const state: State = before.options.allOrNothing
    ? changed(before, { phase: 'risking', waiting: seatsUpTo(before.seats) })
    : changed(before, { phase: 'playing', waiting: playersDue(before) });
  emit?.({ type: 'bidsShown', bids: state.bids.map((bid) => bid ?? 0) }, state);
  return state;
}

function showRisks(before: State, emit: Tell): State {
  const state = changed(before, { phase: 'playing', waiting: playersDue(before) });
  emit?.({ type: 'risksShown', allOrNothing: state.allOrNothing.map(Boolean) }, state);
  return state;
}

function playCard(before: State, seat: Seat, card: Face, emit: Tell): State {
  const hand = before.hands[seat];
  const hands = before.hands.with(seat, hand.toSpliced(hand.indexOf(cardOf(card)), 1));
  const state = changed(before, { hands, trick: [...before.trick, { seat, card }] });
  state.waiting = playersDue(state);
  emit?.({ type: 'played', seat, card }, state);
  return state;
}

function endTrick(before: State, emit: Tell): State {
  const finished = { cards: before.trick, outcome: judgeTrick(before.trick, before.options, before.hands.length) };
  emit?.({ type: 'trickEnded', ...finished }, before);
  const { winner, leads } = finished.outcome;
  const power = powerWon(before, finished);
  const state = changed(before, {
    phase: power ? 'power' : 'playing',
    power,
    won: winner === null ? before.won : before.won.with(winner, before.won[winner] + 1),
    leader: leads,
    trick: [],
    tricks: [...before.tricks, finished],
  });
  if (!power) state.waiting = playersDue(state);
  emit?.({ type: 'swept', winner }, state);
  return state;
}
