import { indexOfBest } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { CARDS, type Pirate, SHIFTS, STAKES } from '../../../rules/skull-king/cards';
import { ghostCard } from '../../../rules/skull-king/ghost';
import { isBid } from '../../../rules/skull-king/score';
import type { Move } from '../../../rules/skull-king/types';
import { codeOf, TIGRESS } from './codes';
import { rateMove } from './heuristic';
import type { Policy } from './policy';
import { HAND_ROOM, NO_POWER, type Round } from './round';

const GHOST_PLAYS = CARDS.map((card) => codeOf(ghostCard([card])));
const RISKS = [false, true].map((allOrNothing): Move => ({ type: 'risk', allOrNothing }));
/** The first of equal moves is made, so leaving the bid alone comes first. */
const SHIFTS_BY_SIZE = SHIFTS.toSorted((a, b) => Math.abs(a) - Math.abs(b));

/** The moves that a playout weighs for each power. */
const POWER_MOVES: Record<Pirate, (round: Round, seat: Seat) => Move[]> = {
  navigator: ({ seats }, seat) => [seat, (seat + 1) % seats].map((leader) => ({ type: 'chooseLeader', seat: leader })),
  smuggler({ cards, handSizes, tricksLeft }, seat) {
    const hand = cards.subarray(seat * HAND_ROOM, seat * HAND_ROOM + handSizes[seat]);
    return hand.length > tricksLeft ? Array.from(hand, (code) => ({ type: 'discard', cards: [CARDS[code]] })) : [];
  },
  gambler: () => STAKES.map((points) => ({ type: 'stake', points })),
  seer: () => [],
  enforcer: () => [],
  quartermaster: ({ bids, dealt }, seat) =>
    SHIFTS_BY_SIZE.filter((by) => isBid(bids[seat] + by, dealt)).map((by) => ({ type: 'shiftBid', by })),
};

/** Plays on, with the heuristic in every seat, until this many tricks are left. */
export function playOn(round: Round, policy: Policy, tricksLeft: number): void {
  while (round.tricksLeft > tricksLeft || round.power !== NO_POWER) {
    if (round.power !== NO_POWER) {
      usePower(round, policy, round.leader);
      continue;
    }
    const seat = round.seatAt(round.trick.size);
    const top = round.cards[seat * HAND_ROOM];
    if (seat >= round.seats) round.play(seat, GHOST_PLAYS[top]);
    else round.play(seat, round.tricksLeft === 1 && top !== TIGRESS ? top : policy.sit(seat, 'playing').bestCard());
  }
}

export function chooseRisk(round: Round, policy: Policy, seat: Seat): void {
  makeBest(round, policy, seat, RISKS);
}

function usePower(round: Round, policy: Policy, seat: Seat): void {
  const movesOf = POWER_MOVES[CARDS[round.power] as Pirate];
  round.power = NO_POWER;
  // The Smuggler's cards are put away one at a time.
  do makeBest(round, policy, seat, movesOf(round, seat));
  while (round.handSizes[seat] > round.tricksLeft);
}

function makeBest(round: Round, policy: Policy, seat: Seat, moves: Move[]): void {
  if (moves.length === 0) return;
  policy.sit(seat, 'power');
  round.apply(seat, moves[indexOfBest(moves.map((move) => rateMove(round, policy, seat, move)))]);
}
