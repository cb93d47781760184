import type { FastRng } from '../../../bots/fast-rng';
import type { Seat } from '../../../rules/game';
import { seatsUpTo } from '../../../rules/lists';
import { CARDS, HAND_SIZE } from '../../../rules/lobo-77/cards';
import { type Code, codeOf, isRescue, rateByHabit, rateCard } from './policy';
import type { Round } from './round';

/** Far more than any card's rating, so that a barred card is played only when all are. */
const BARRED = 10;
/** Enough to put the rescue cards in any order, never enough to hold one at the cost of a life. */
const FONDNESS = 0.5;
const SKILLED_SHARE = 0.4;
const RESCUES = CARDS.filter(isRescue).map(codeOf);

/**
 * Who plays each hand in a playout. The seat itself plays as normal does. So may a rival, or else by habit, with a taste
 * of its own in rescue cards. Each reads only its own hand.
 */
export class StandIns {
  private readonly players: { isSkilled: boolean; fondness: Float64Array }[];

  constructor(
    private readonly seat: Seat,
    seats: number,
    private readonly rng: FastRng,
  ) {
    this.players = seatsUpTo(seats).map(() => ({ isSkilled: true, fondness: new Float64Array(CARDS.length) }));
  }

  /** Guesses anew what kind of player each rival is. */
  recast(): void {
    for (const player of this.players) {
      if (player === this.players[this.seat]) continue;
      player.isSkilled = this.rng.fraction() < SKILLED_SHARE;
      for (const code of RESCUES) player.fondness[code] = player.isSkilled ? 0 : FONDNESS * this.rng.fraction();
    }
  }

  choose(round: Round): Code {
    const { total, owed, options, turn } = round;
    const { isSkilled, fondness } = this.players[turn];
    let best = 0;
    let bestRating = -Infinity;
    for (let at = 0; at < round.handSizes[turn]; at++) {
      const code = round.cards[turn * HAND_SIZE + at];
      const worth = isSkilled
        ? rateCard(total, code, options.standingCosts, owed)
        : rateByHabit(total, code, options.standingCosts);
      const rating = worth - fondness[code] - (round.bars(code) ? BARRED : 0);
      if (rating > bestRating) {
        best = code;
        bestRating = rating;
      }
    }
    return best;
  }
}
