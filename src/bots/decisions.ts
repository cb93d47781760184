import type { Seat, Step, Tagged } from '../rules/game';
import { games } from '../rules/games';
import { type GameRecord, replay } from '../rules/record';
import type { Event, View } from '../rules/skull-king/types';

/** A move that a seat made, with all that it could see. */
export interface Decision {
  /**
   * In a played leg, `index` counts its moves, so `replay(record).legs[leg][index].state` is the state before this
   * one. In a witnessed leg it counts steps.
   */
  at: { leg: number; index: number };
  view: unknown;
  moves: Tagged[];
  made: Tagged;
}

export function decisionsOf(record: GameRecord, seat: Seat): Decision[] {
  const game = games[record.game];
  const replayed = replay(record);
  if (!replayed.ok) throw new Error(`The record does not replay: ${replayed.fault.reason}`, { cause: replayed.fault });
  return record.legs.flatMap((stretch, leg): Decision[] => {
    if (stretch.type === 'witnessed') return stretch.seat === seat ? witnessed(stretch.steps, leg, seat) : [];
    return stretch.moves.flatMap(({ seat: mover, move: made }, index) => {
      if (mover !== seat) return [];
      const { state } = replayed.legs[leg][index];
      const moves = game.moves(state, seat);
      return moves[0]?.type === made.type ? [{ at: { leg, index }, view: game.view(state, seat), moves, made }] : [];
    });
  });
}

/** A witnessed leg keeps no moves, but the next step shows which card was played or bid was placed. */
function witnessed(steps: Step[], leg: number, seat: Seat): Decision[] {
  return steps.slice(0, -1).flatMap(({ view, moves }, index) => {
    const made = moveShownBy(steps[index + 1], seat);
    return made && moves[0]?.type === made.type ? [{ at: { leg, index }, view, moves, made }] : [];
  });
}

function moveShownBy(step: Step, seat: Seat) {
  // Both games tell a played card in the same shape.
  const event = step.event as Event | null;
  if (event?.type === 'played' && event.seat === seat) return { type: 'play', card: event.card };
  if (event?.type === 'bidPlaced' && event.seat === seat)
    return { type: 'bid', tricks: (step.view as View).bids[seat] };
  return null;
}
