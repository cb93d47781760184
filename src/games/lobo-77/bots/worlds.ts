import type { FastRng } from '../../../bots/fast-rng';
import type { Seat } from '../../../rules/game';
import { takeAny, without } from '../../../rules/lists';
import { DECK } from '../../../rules/lobo-77/cards';
import type { View } from '../../../rules/lobo-77/types';
import { type ByCode, readHand } from './clues';
import { type Code, codeOf } from './policy';
import { Round } from './round';

/** After this many cards that the clues speak against, the next is taken: the pool may hold nothing better. */
const MOST_TRIES = 24;

/** Deals the unseen cards in proportion to how well they explain the round's plays. */
export class Worlds {
  private readonly start: Round;
  private readonly unseen: Code[];
  private readonly pile: Code[];
  private readonly hands: { seat: Seat; slots: ByCode[] }[];

  constructor(
    private readonly view: View,
    private readonly rng: FastRng,
  ) {
    this.start = new Round(view);
    for (const card of view.hand) this.start.give(view.turn, codeOf(card));
    this.unseen = without(DECK, [...view.hand, ...view.pile]).map(codeOf);
    this.pile = view.pile.map(codeOf);
    this.hands = view.players.flatMap(({ handSize }, seat) =>
      seat === view.seat || handSize === 0
        ? []
        : [{ seat, slots: readHand(view, seat).slice(0, handSize).map(outOfOne) }],
    );
  }

  dealInto(round: Round): void {
    const { rng, view } = this;
    const pool = this.unseen.slice();
    round.copy(this.start);
    for (const { seat, slots } of this.hands) for (const chances of slots) round.give(seat, this.draw(pool, chances));
    const pile = this.pile.slice();
    let deckCount = view.deckCount;
    const next = () => takeAny(deckCount-- > 0 ? pool : pile, rng);
    // A draw that is still owed is taken to be made in time.
    for (let owed = view.drawOwed?.count ?? 0; view.drawOwed && owed > 0; owed--)
      round.give(view.drawOwed.seat, next());
    while (deckCount > 0 || pile.length > 0) round.putUnderStock(next());
  }

  private draw(pool: Code[], chances: ByCode): Code {
    for (let tries = 1; ; tries++) {
      const code = takeAny(pool, this.rng);
      if (tries === MOST_TRIES || this.rng.fraction() < chances[code]) return code;
      pool.push(code);
    }
  }
}

function outOfOne(weights: ByCode): ByCode {
  const most = Math.max(...weights);
  return weights.map((weight) => weight / most);
}
