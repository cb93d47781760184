import type { Seat } from '../game';
import { result } from './round';
import type { State } from './state';
import type { View } from './types';

function ownOnly<Choice>(choices: readonly (Choice | null)[], seat: Seat | null): (Choice | null)[] {
  return choices.map((choice, owner) => (owner === seat ? choice : null));
}

export function view(state: State, seat: Seat | null): View {
  const isPlayer = seat !== null && seat < state.seats;
  return {
    options: state.options,
    seats: state.seats,
    seat,
    phase: state.phase,
    round: state.round,
    dealt: state.dealt,
    hand: isPlayer ? state.hands[seat] : [],
    handSizes: state.hands.map((hand) => hand.length),
    undealtCount: state.undealt.length,
    waiting: state.waiting,
    bids: state.phase === 'bidding' ? ownOnly(state.bids, seat) : state.bids,
    allOrNothing: state.phase === 'risking' ? ownOnly(state.allOrNothing, seat) : state.allOrNothing,
    stakes: state.stakes,
    bidShifts: state.bidShifts,
    won: state.won,
    opener: state.opener,
    leader: state.leader,
    trick: state.trick,
    tricks: state.tricks,
    power: state.power,
    seer: state.seer,
    smuggler: state.smuggler,
    seen: isPlayer && seat === state.seer ? state.seen : null,
    discarded: seat === state.smuggler?.seat ? state.discarded : [],
    sheet: state.sheet,
    totals: state.totals,
    standings: result(state),
  };
}
