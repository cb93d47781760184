import { playSound } from '../../audio/audio';
import type { Tagged } from '../../rules/game';
import { games } from '../../rules/games';
import type { Table } from '../../systems/table';
import { names } from '../../text/names';
import { tableText } from '../../text/table';

/** A second question this soon is part of the same turn: a call after a card, or a card after a bid. */
const SAME_TURN_MS = 1200;

export interface TurnAlert {
  /** Call with each message's moves: a hidden tab gets no frames, so its table offers nothing. */
  received(moves: Tagged[]): void;
  stop(): void;
}

/** Chimes when the player's turn comes, and puts it in the title of a hidden tab. */
export function watchForTurn(table: Table): TurnAlert {
  const isTurn = (moves: Tagged[]): boolean => moves.some((move) => games[table.game].pace.demand(move) !== 'optional');
  let due = false;
  let offered = false;
  let lastTurnEnded = Number.NEGATIVE_INFINITY;

  const retitle = (): void => {
    document.title = due && document.hidden ? tableText().turnTitle() : names().product;
  };
  document.addEventListener('visibilitychange', retitle);
  const unsubscribe = table.moves.subscribe((moves) => {
    const now = isTurn(moves);
    if (offered && !now) lastTurnEnded = performance.now();
    if (now && !offered && !document.hidden && performance.now() - lastTurnEnded > SAME_TURN_MS) playSound('yourTurn');
    offered = now;
  });

  return {
    received(moves) {
      const now = isTurn(moves);
      if (now && !due && document.hidden) playSound('yourTurn');
      due = now;
      retitle();
    },
    stop() {
      due = false;
      retitle();
      document.removeEventListener('visibilitychange', retitle);
      unsubscribe();
    },
  };
}
