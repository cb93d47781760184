import type { Seat } from '../game';
import { result } from './round';
import type { State } from './state';
import type { View } from './types';

export function view(state: State, seat: Seat | null): View {
  return {
    options: state.options,
    seats: state.seats,
    seat,
    phase: state.phase,
    round: state.round,
    hand: seat === null ? [] : (state.hands[seat] ?? []),
    players: state.hands.map((hand, owner) => ({
      lives: state.lives[owner],
      handSize: hand.length,
      lostSlots: state.lostSlots[owner],
      assists: state.assists[owner],
    })),
    waiting: state.waiting,
    total: state.total,
    direction: state.direction,
    opener: state.opener,
    turn: state.turn,
    turnAssists: state.turnAssists,
    turnCards: state.turnCards,
    owed: state.owed,
    drawOwed: state.drawOwed,
    pile: state.pile,
    deckCount: state.deck.length,
    plays: state.plays,
    out: state.out,
    history: state.history,
    standings: result(state),
  };
}
