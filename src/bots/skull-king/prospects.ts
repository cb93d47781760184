import type { Seat } from '../../rules/game';
import { BLACK, type Code, NO_SUIT, suitOf } from './codes';
import { HAND_ROOM, type Position } from './position';
import { WEIGHTS } from './weights';

const { lead, slack, enough, fewEnough, none } = WEIGHTS;

/** A cheap S-curve from 0 to 1. Its long tails keep a hopeless hand steering the right way. */
function chanceOf(margin: number, curve: typeof enough, cards: number): number {
  const x = margin + curve.offset;
  const width = curve.width + curve.widthPerCard * cards;
  return 0.5 + (0.5 * x) / Math.sqrt(width * width + x * x);
}

/** The range of tricks that a hand can be steered to. It reads one seat's cards, and what is public. */
export class Prospects {
  cards = 0;
  /** By suit; the last counts the special cards. */
  readonly suitSizes = new Int32Array(NO_SUIT + 1);
  /** The colours are summed apart, since they win little without the lead. */
  private colourMost = 0;
  private colourLeast = 0;
  private otherMost = 0;
  private otherLeast = 0;
  /** The tricks that the other seats still want. */
  private claimed = 0;
  private bidsKnown = false;

  read(position: Position, seat: Seat, bidsKnown: boolean): this {
    this.cards = this.colourMost = this.colourLeast = this.otherMost = this.otherLeast = this.claimed = 0;
    for (let suit = 0; suit <= NO_SUIT; suit++) this.suitSizes[suit] = 0;
    for (let at = 0; at < position.handSizes[seat]; at++) {
      const code = position.cards[seat * HAND_ROOM + at];
      this.suitSizes[suitOf(code)]++;
      this.count(position, code, 1);
    }
    this.bidsKnown = bidsKnown;
    for (let other = 0; other < position.seats; other++) {
      if (other !== seat) this.claimed += Math.max(0, position.need(other));
    }
    if (position.players > position.seats) this.claimed += position.tricksLeft / position.players;
    return this;
  }

  /** Adds a card to the sums, or with -1 takes it out. */
  count({ strengths }: Position, code: Code, sign: 1 | -1): void {
    this.cards += sign;
    if (suitOf(code) < BLACK) {
      this.colourMost += sign * strengths.most[code];
      this.colourLeast += sign * strengths.least[code];
    } else {
      this.otherMost += sign * strengths.most[code];
      this.otherLeast += sign * strengths.least[code];
    }
  }

  /** About the chance of winning exactly `need` more tricks, less a little for each trick that it will be missed by. */
  outlook(need: number, leads: boolean): number {
    const { cards } = this;
    if (cards === 0) return need === 0 ? 1 : -WEIGHTS.missedTrick * Math.abs(need);
    const unclaimed = this.bidsKnown ? cards - this.claimed - Math.max(0, need) : 0;
    const most =
      this.otherMost + this.colourMost * (1 + (leads ? lead.most : -lead.mostWithout) / cards) + slack.most * unclaimed;
    const least =
      this.otherLeast +
      this.colourLeast * (1 + (leads ? lead.least : -lead.leastWithout) / cards) +
      slack.least * unclaimed;
    const missed = WEIGHTS.missedTrick * (Math.max(0, need - most) + Math.max(0, Math.max(0, least) - need));
    if (need < 0 || need > cards) return -missed;
    if (need === 0) return chanceOf(-least, none, cards) - missed;
    const notTooMany = need === cards ? 1 : chanceOf(need - least, fewEnough, cards);
    return chanceOf(most - need, enough, cards) * notTooMany - missed;
  }
}
