import type { Seat } from '../../../rules/game';
import { SCHEDULES } from '../../../rules/skull-king/schedules';
import type { View } from '../../../rules/skull-king/types';
import type { Round } from './round';

/** By a round's size: the lead that makes a seat e times as likely to finish ahead. Fitted to normal bots' games. */
const SCALE = { base: 8, perCard: 3.3, afterLastRound: 4 };
/** In points. So many that points decide only once a game is as good as won or lost, where every move wins as often. */
const WIN = 4000;

const scaleOf = (sizes: readonly number[]): number =>
  Math.hypot(SCALE.afterLastRound, ...sizes.map((size) => SCALE.base + SCALE.perCard * size));

/** Judges a finished round for the viewer, by its chance of winning the game given the standings and rounds to come. */
export class Judge {
  private readonly seat: Seat;
  private readonly scale: number;
  /** What one more point is worth to the seat as the round begins. */
  private readonly point: number;

  constructor(private readonly view: View) {
    const toCome = SCHEDULES[view.options.schedule].slice(view.round);
    this.seat = view.seat as Seat;
    this.scale = scaleOf(toCome);
    const scaleNow = scaleOf([view.dealt, ...toCome]);
    const chanceNow = this.chanceWith(null, scaleNow);
    this.point = 1 + (WIN * chanceNow * (1 - chanceNow)) / scaleNow;
  }

  /** A point counts as about 1 whatever the standings, so that the search's margins keep their meaning. */
  value(round: Round): number {
    return (WIN * this.chance(round) + round.points(this.seat)) / this.point;
  }

  chance(round: Round): number {
    return this.chanceWith(round, this.scale);
  }

  private chanceWith(round: Round | null, scale: number): number {
    const { totals } = this.view;
    const mine = totals[this.seat] + (round?.points(this.seat) ?? 0);
    let odds = 1;
    for (let other = 0; other < totals.length; other++) {
      if (other !== this.seat) odds += Math.exp((totals[other] + (round?.points(other) ?? 0) - mine) / scale);
    }
    return 1 / odds;
  }
}
