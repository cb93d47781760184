import { indexOfBest } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { seatsUpTo, take } from '../../../rules/lists';
import { CARDS, type Pirate, SHIFTS, STAKES } from '../../../rules/skull-king/cards';
import { ghostCard } from '../../../rules/skull-king/ghost';
import { isBid } from '../../../rules/skull-king/score';
import type { Move, View } from '../../../rules/skull-king/types';
import { type Code, codeOf, hasFaces } from './codes';
import { rateMove } from './heuristic';
import type { Policy } from './policy';
import { HAND_ROOM, lowestBit, type Round } from './round';

const GHOST_PLAYS = CARDS.map((card) => codeOf(ghostCard([card])));
const RISKS = [false, true].map((allOrNothing): Move => ({ type: 'risk', allOrNothing }));
/** The first of equal moves is made, so leaving the bid alone comes first. */
const SHIFTS_BY_SIZE = SHIFTS.toSorted((a, b) => Math.abs(a) - Math.abs(b));

/** The moves that a playout weighs for each power. */
const POWER_MOVES: Record<Pirate, (round: Round, seat: Seat) => Move[]> = {
  navigator: ({ seats, turns }, seat) =>
    [seat, (seat + 1) % seats]
      .filter((leader) => turns.tricksFor(leader) > 0)
      .map((leader) => ({ type: 'chooseLeader', seat: leader })),
  smuggler({ cards, handSizes, turns, forcedSeat, forcedCard }, seat) {
    if (handSizes[seat] <= turns.tricksFor(seat)) return [];
    const hand = Array.from(cards.subarray(seat * HAND_ROOM, seat * HAND_ROOM + handSizes[seat]));
    if (seat === forcedSeat) take(hand, forcedCard);
    return hand.map((code) => ({ type: 'discard', cards: [CARDS[code]] }));
  },
  gambler: () => STAKES.map((points) => ({ type: 'stake', points })),
  seer: () => [],
  enforcer: ({ seats, turns }) =>
    seatsUpTo(seats)
      .filter((target) => turns.tricksFor(target) > 0)
      .map((target) => ({ type: 'force', seat: target })),
  quartermaster: ({ bids, dealt }, seat) =>
    SHIFTS_BY_SIZE.filter((by) => isBid(bids[seat] + by, dealt)).map((by) => ({ type: 'shiftBid', by })),
};

/** Plays on, with the heuristic in every seat, until this many tricks are left. */
export function playOn(round: Round, policy: Policy, tricksLeft: number): void {
  const { trick, turns } = round;
  while (turns.tricksLeft > tricksLeft || round.powers.length > 0) {
    if (round.powers.length > 0) usePower(round, policy, round.powerSeat);
    else if (trick.size < turns.count) playCard(round, policy, turns.seatAt(trick.size));
    else chooseVictim(round, policy);
  }
}

export function chooseRisk(round: Round, policy: Policy, seat: Seat): void {
  makeBest(round, policy, seat, 'risking', RISKS);
}

/** A seat with no choice is spared the reading of its hand. */
function cardOfSeat(round: Round, policy: Policy, seat: Seat): Code {
  if (seat >= round.seats) return GHOST_PLAYS[round.cards[seat * HAND_ROOM]];
  const places = round.playable(seat);
  const first = round.cards[seat * HAND_ROOM + lowestBit(places)];
  return (places & (places - 1)) === 0 && !hasFaces(first) ? first : policy.sit(seat, 'playing').bestCard(places);
}

function playCard(round: Round, policy: Policy, seat: Seat): void {
  round.play(seat, cardOfSeat(round, policy, seat));
}

function chooseVictim(round: Round, policy: Policy): void {
  const moves = round.trick.victims().map((place): Move => ({ type: 'walk', place }));
  makeBest(round, policy, round.trick.plankSeat, 'plank', moves);
}

function usePower(round: Round, policy: Policy, seat: Seat): void {
  const moves = POWER_MOVES[CARDS[round.powers[0]] as Pirate](round, seat);
  if (moves.length > 0) makeBest(round, policy, seat, 'power', moves);
  else round.endPower();
}

function makeBest(round: Round, policy: Policy, seat: Seat, phase: View['phase'], moves: Move[]): void {
  policy.sit(seat, phase);
  round.apply(seat, moves[indexOfBest(moves.map((move) => rateMove(round, policy, seat, move)))]);
}
