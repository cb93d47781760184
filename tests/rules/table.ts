/** Plays a game by hand from a state, checking each move and keeping the events. */
export function tableOf(game, start) {
  const table = {
    state: start,
    events: [],
    view: (seat) => game.view(table.state, seat),
    moves: (seat) => game.moves(table.state, seat),
    check: (seat, move) => game.check(table.state, seat, move),
    result: () => game.result(table.state),
    told: (type) => table.events.filter((event) => event.type === type),
    types: () => table.events.map((event) => event.type),
    move(seat, move) {
      const refusal = table.check(seat, move);
      if (refusal) throw new Error(`Seat ${seat} may not ${JSON.stringify(move)}: ${refusal.reason}`);
      table.state = game.play(table.state, seat, move, (event) => table.events.push(event));
      return table;
    },
    /** Each card is played by whoever is waited for. */
    play(...cards) {
      for (const card of cards) table.move(table.state.waiting[0], { type: 'play', card });
      return table;
    },
    ready() {
      for (const seat of table.state.waiting) table.move(seat, { type: 'ready' });
      return table;
    },
  };
  return table;
}
