import type { Seat } from '../../../rules/game';
import { type Code, suitOf } from './codes';
import { HAND_ROOM, type Round } from './round';
import { FOLLOWING, LEADING, LEAST, MOST, tricksIndex } from './strengths';
import { WEIGHTS } from './weights';

const { leading, following, lastCard, slack, enough, fewEnough, none } = WEIGHTS;
const BITS_PER_SUIT = Math.ceil(Math.log2(HAND_ROOM + 1));

/** A cheap S-curve from 0 to 1. Its long tails keep a hopeless hand steering the right way. */
function chanceOf(margin: number, curve: typeof enough, cards: number): number {
  const x = margin + curve.offset;
  const width = curve.width + curve.widthPerCard * cards;
  return 0.5 + (0.5 * x) / Math.sqrt(width * width + x * x);
}

/** `Math.max(0, x)` without a branch, which the processor would guess wrong half the time. */
function positive(x: number): number {
  return (x + Math.abs(x)) / 2;
}

/** The range of tricks that a hand can be steered to. It reads one seat's cards, and what is public. */
export class Prospects {
  /** The hand's sums, laid out as a row of `Strengths.tricks`. */
  private readonly sums = new Float64Array(4);
  private suitSizes = 0;
  private cards = 0;
  /** The tricks that the other seats do not want. Null before the bids are shown. */
  private unclaimed: number | null = null;
  private readonly tricks: Float64Array;

  constructor(private readonly round: Round) {
    this.tricks = round.strengths.tricks;
  }

  /** Sums the hand up for the moment when `cards` of it are left to play. */
  read(seat: Seat, cards: number, bidsKnown: boolean): void {
    const { round, sums, tricks } = this;
    const held = round.cards;
    let mostLeading = 0;
    let leastLeading = 0;
    let mostFollowing = 0;
    let leastFollowing = 0;
    let suitSizes = 0;
    for (let at = seat * HAND_ROOM, end = at + round.handSizes[seat]; at < end; at++) {
      const row = tricksIndex(cards, held[at]);
      mostLeading += tricks[row + LEADING + MOST];
      leastLeading += tricks[row + LEADING + LEAST];
      mostFollowing += tricks[row + FOLLOWING + MOST];
      leastFollowing += tricks[row + FOLLOWING + LEAST];
      suitSizes += 1 << (BITS_PER_SUIT * suitOf(held[at]));
    }
    sums[LEADING + MOST] = mostLeading;
    sums[LEADING + LEAST] = leastLeading;
    sums[FOLLOWING + MOST] = mostFollowing;
    sums[FOLLOWING + LEAST] = leastFollowing;
    this.suitSizes = suitSizes;
    this.cards = cards;
    this.unclaimed = bidsKnown ? cards - this.claimedByOthers(seat) : null;
  }

  suitSize(suit: number): number {
    return (this.suitSizes >> (BITS_PER_SUIT * suit)) & ((1 << BITS_PER_SUIT) - 1);
  }

  /** Takes a card out of the sums, or with -1 puts it back. */
  drop(code: Code, sign: 1 | -1): void {
    const row = tricksIndex(this.cards, code);
    for (let at = 0; at < this.sums.length; at++) this.sums[at] -= sign * this.tricks[row + at];
  }

  /**
   * About the chance of winning exactly `need` more tricks without the card `spent`, less a little for each trick
   * that it will be missed by. `place` is `LEADING` or `FOLLOWING`.
   */
  outlook(need: number, place: number, spent: Code): number {
    const { cards, sums, tricks } = this;
    if (cards === 0) return need === 0 ? 1 : -WEIGHTS.missedTrick * Math.abs(need);
    const row = tricksIndex(cards, spent) + place;
    let most = sums[place + MOST] - tricks[row + MOST];
    let least = sums[place + LEAST] - tricks[row + LEAST];
    if (cards === 1) return this.lastOutlook(need, place, need > 0 ? most : least);
    const unclaimed = this.unclaimed === null ? 0 : this.unclaimed - positive(need);
    most += (place === LEADING ? leading : following).most + slack.most * unclaimed;
    least += (place === LEADING ? leading : following).least + slack.least * unclaimed;
    const missed = WEIGHTS.missedTrick * (positive(need - most) + positive(positive(least) - need));
    if (need < 0 || need > cards) return -missed;
    const notTooFew = need === 0 ? 1 : chanceOf(most - need, enough, cards);
    const notTooMany = need === cards ? 1 : chanceOf(need - least, need === 0 ? none : fewEnough, cards);
    return notTooFew * notTooMany - missed;
  }

  private lastOutlook(need: number, place: number, chance: number): number {
    const spare = place === LEADING ? lastCard.slackLeading : lastCard.slackFollowing;
    const unclaimed = this.unclaimed === null ? 0 : Math.max(-1, this.unclaimed + spare);
    const wins = chance + lastCard.slack * 4 * chance * (1 - chance) * unclaimed;
    const made = need === 1 ? wins : need === 0 ? 1 - wins : 0;
    return made - WEIGHTS.missedTrick * (wins * Math.abs(need - 1) + (1 - wins) * Math.abs(need));
  }

  private claimedByOthers(seat: Seat): number {
    const { round } = this;
    let claimed = round.players > round.seats ? Math.round(round.turns.tricksLeft / round.players) : 0;
    for (let other = 0; other < round.seats; other++) if (other !== seat) claimed += Math.max(0, round.need(other));
    return claimed;
  }
}
