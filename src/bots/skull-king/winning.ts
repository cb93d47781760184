import type { Seat } from '../../rules/game';
import { SCHEDULES } from '../../rules/skull-king/schedules';
import type { View } from '../../rules/skull-king/types';
import type { Round } from './round';

/** The standard deviation of one seat's score in a round. */
const ROUND_SPREAD = { base: 12, perCard: 5 };
/** Turns a standard deviation into the scale of the logistic curve that fits it. */
const LOGISTIC_FIT = 0.83;
const LAST_ROUND_SCALE = 4;

/** What winning is worth, in scales, and at least in points. The points themselves decide when the game seems decided. */
export const WIN_WORTH = { scales: 4, least: 100, points: 0.5 };

/** Judges a finished round by the chance that it leaves of winning the game. */
export class Race {
  /** The lead that makes a seat e times as likely to finish ahead, given the rounds to come. */
  private readonly scale: number;
  private readonly worth: number;

  constructor(private readonly view: View) {
    const toCome: readonly number[] = SCHEDULES[view.options.schedule].slice(view.round);
    const spread = Math.hypot(...toCome.map((size) => ROUND_SPREAD.base + ROUND_SPREAD.perCard * size));
    this.scale = Math.max(LAST_ROUND_SCALE, LOGISTIC_FIT * spread);
    this.worth = Math.max(WIN_WORTH.least, WIN_WORTH.scales * this.scale);
  }

  value(round: Round, seat: Seat): number {
    return this.worth * this.chance(round, seat) + WIN_WORTH.points * round.points(seat);
  }

  chance(round: Round, seat: Seat): number {
    const { totals } = this.view;
    const mine = totals[seat] + round.points(seat);
    let odds = 1;
    for (let other = 0; other < round.seats; other++) {
      if (other !== seat) odds += Math.exp((totals[other] + round.points(other) - mine) / this.scale);
    }
    return 1 / odds;
  }
}
