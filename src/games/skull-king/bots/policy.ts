import type { Seat } from '../../../rules/game';
import type { View } from '../../../rules/skull-king/types';
import {
  BLACK,
  type Code,
  hasFaces,
  heldAs,
  isColour,
  isPirate,
  KING,
  LOCKER,
  MERMAID,
  NO_CARD,
  NO_SUIT,
  otherFace,
  STINGRAY,
  suitOf,
  VOLLEY,
  WHALE,
  WILD,
  WILD_ON,
} from './codes';
import { oddsIndex, PLAIN, TRUMPING, UNDER_STINGRAY, UNDER_WHALE } from './odds';
import { Prospects } from './prospects';
import { HAND_ROOM, lowestBit, type Round } from './round';
import { FOLLOWING, LEADING } from './strengths';
import { NOBODY, OPEN } from './trick';
import { WEIGHTS } from './weights';

const { eagerness, shortSuit, bidding } = WEIGHTS;
/** Second 7s can outweigh a small bid, which is still worth making. */
const LEAST_SWING = 5;
/** Roughly how often a seat that needs every trick takes the rest, once it has taken this one. */
const SWEEP_CHANCE = 0.5;

/**
 * One seat's judgement of its choices: the normal bot, and every player in the hard bot's playouts.
 * It never reads another seat's cards, so a playout cannot profit from knowing the sampled world.
 */
export class Policy {
  private prospects: Prospects;
  /** Takes the place of `prospects` while the card after a Volley is weighed. */
  private readonly afterVolley: Prospects;
  private seat: Seat = 0;
  private eager = 0;

  constructor(private readonly round: Round) {
    this.prospects = new Prospects(round);
    this.afterVolley = new Prospects(round);
  }

  /** Takes a seat's place. The ratings below are for that seat and phase, until the round changes. */
  sit(seat: Seat, phase: View['phase']): this {
    this.seat = seat;
    const isInTrick = phase === 'playing' || phase === 'plank';
    this.prospects.read(seat, this.round.turns.tricksFor(seat) - (isInTrick ? 1 : 0), phase !== 'bidding');
    this.eager = this.laterEagerness();
    return this;
  }

  /** The points between making the bid and just missing it. */
  get swing(): number {
    const { round, seat } = this;
    const bid = round.bids[seat];
    const allOrNothing = round.allOrNothing[seat] === 1;
    const forBid = round.bidPoints(bid, bid, allOrNothing) - round.bidPoints(bid, bid + 1, allOrNothing);
    return Math.max(LEAST_SWING, forBid + round.bonuses[seat] + 2 * round.stakes[seat]);
  }

  /** About the chance of making this bid, between tricks. */
  outlook(bid: number, leads = this.round.turns.leader === this.seat): number {
    return this.prospects.outlook(bid - this.round.won[this.seat], leads ? LEADING : FOLLOWING, NO_CARD);
  }

  /** In points. */
  rateBid(bid: number): number {
    const { round } = this;
    const chance = this.outlook(bid) * (bid === 0 ? bidding.zero : bidding.other - bidding.perTrick * bid);
    const made = round.bidPoints(bid, bid, false) + bidding.bonusPerTrick * bid;
    return chance * made + (1 - chance) * round.bidPoints(bid, bid + 1, false);
  }

  /** In shares of the `swing`. */
  rateCard(code: Code): number {
    const { round, prospects } = this;
    if (code === VOLLEY && round.turns.tricksLeft > 1) return this.rateVolley();
    const need = round.need(this.seat);
    const held = heldAs(code);
    const wins = this.chanceToWin(code);
    // To take every trick, lead the surest card first: it draws out those that would beat the weaker ones.
    if (need === round.turns.tricksLeft && need > 1 && round.trick.size === 0) return SWEEP_CHANCE * wins;
    let rating = wins < 1 ? (1 - wins) * prospects.outlook(need, FOLLOWING, held) : 0;
    if (wins > 0) {
      const outlook = prospects.outlook(need - 1, LEADING, held);
      const bonus = outlook > 0 ? round.trick.bonusFor(code) + round.trick.numberBonusOf(code) : 0;
      rating += wins * outlook * (bonus !== 0 ? 1 + (WEIGHTS.bonus * bonus) / this.swing : 1);
    } else if (code === LOCKER && rating > 0) rating *= 1 + (WEIGHTS.bonus * round.trick.lockerBonus) / this.swing;
    if (isColour(code)) rating += (need > 0 ? shortSuit.hungry : shortSuit.sated) / prospects.suitSize(suitOf(held));
    return rating - round.strengths.keep[held];
  }

  /** About the chance of making the bid after this card, with none of the preferences in its rating. */
  outlookAfter(code: Code): number {
    if (code === VOLLEY && this.round.turns.tricksLeft > 1)
      return this.withVolley((second) => this.outlookAfter(second));
    const need = this.round.need(this.seat);
    const wins = this.chanceToWin(code);
    const then = (wanted: number, place: number) => Math.max(0, this.prospects.outlook(wanted, place, heldAs(code)));
    return wins * then(need - 1, LEADING) + (1 - wins) * then(need, FOLLOWING);
  }

  /** The outlook once the Smuggler has put these cards away. */
  rateDiscards(codes: Code[]): number {
    for (const code of codes) this.prospects.drop(code, 1);
    const outlook = this.outlook(this.round.bids[this.seat]);
    for (const code of codes) this.prospects.drop(code, -1);
    return outlook;
  }

  chanceToWin(code: Code): number {
    return this.round.trick.wouldLead(code) ? this.chanceToHold(code) : 0;
  }

  /** The chance that nobody who plays later beats a card that is now the best. */
  private chanceToHold(code: Code): number {
    const { trick, strengths, turns } = this.round;
    // A Mermaid who has caught the King or the Mate is at least as safe as a King.
    const at = oddsIndex(turns.tricksLeft, this.mannerOf(code), code === MERMAID && trick.hasPrey ? KING : code);
    const survives = 1 - this.eager * strengths.canBeat[at] - (1 - this.eager) * strengths.mustBeat[at];
    // With a Plank down, this is the second Pirate, and the Plank's player may pick either.
    let chance = trick.plankSeat !== NOBODY && isPirate(code) ? 0.5 : 1;
    for (let place = trick.size + 1; place < turns.count; place++) chance *= survives;
    return chance;
  }

  bestBid(): number {
    let best = 0;
    let bestRating = this.rateBid(0);
    for (let bid = 1; bid <= this.round.dealt; bid++) {
      const rating = this.rateBid(bid);
      if (rating > bestRating) [best, bestRating] = [bid, rating];
    }
    return best;
  }

  /** Of the cards at these places in the hand, as `Round.playable` gives them, but for one that is `barred`. */
  bestCard(places: number, barred = NO_CARD): Code {
    const { cards } = this.round;
    let best = 0;
    let bestRating = -Infinity;
    for (let left = places; left !== 0; left &= left - 1) {
      const held = cards[this.seat * HAND_ROOM + lowestBit(left)];
      if (held === barred) continue;
      const code = hasFaces(held) ? this.bestFace(held) : held;
      const rating = this.rateCard(code);
      if (rating > bestRating) {
        best = code;
        bestRating = rating;
      }
    }
    return best;
  }

  private bestFace(held: Code): Code {
    if (held === WILD) return this.bestWild();
    const other = otherFace(held);
    return this.rateCard(other) > this.rateCard(held) ? other : held;
  }

  private bestWild(): Code {
    const { suit } = this.round.trick;
    if (suit !== OPEN && suit !== NO_SUIT) return WILD_ON[suit];
    return WILD_ON.slice(0, BLACK).reduce((best, face) => (this.rateCard(face) > this.rateCard(best) ? face : best));
  }

  /** As good as the best card that could follow it, if that were played now. */
  private rateVolley(): number {
    return this.withVolley((second) => this.rateCard(second)) - this.round.strengths.keep[VOLLEY];
  }

  /** Measures the Volley's best second card, in a hand that then has a trick less to play. */
  private withVolley(measure: (second: Code) => number): number {
    const { prospects, afterVolley, seat } = this;
    afterVolley.read(seat, this.round.turns.tricksLeft - 2, true);
    afterVolley.drop(VOLLEY, 1);
    this.prospects = afterVolley;
    const measured = measure(this.bestCard(this.round.following(seat), VOLLEY));
    this.prospects = prospects;
    return measured;
  }

  private mannerOf(code: Code): number {
    const { monster, suit } = this.round.trick;
    if (monster === WHALE) return UNDER_WHALE;
    if (monster === STINGRAY) return UNDER_STINGRAY;
    return suitOf(code) === BLACK && suit !== OPEN && suit !== BLACK ? TRUMPING : PLAIN;
  }

  private laterEagerness(): number {
    const { round } = this;
    const { turns } = round;
    const first = round.trick.size + 1;
    let sum = 0;
    for (let place = first; place < turns.count; place++) {
      const seat = turns.seatAt(place);
      const need = round.need(seat);
      if (seat >= round.seats) sum += eagerness.hungry;
      else if (need <= 0) sum += eagerness.sated;
      else sum += Math.min(1, eagerness.hungry + (eagerness.perNeed * need) / turns.tricksLeft);
    }
    return sum / Math.max(1, turns.count - first);
  }
}
