import type { FastRng } from '../../../bots/fast-rng';
import { MAX_SEATS, type Seat } from '../../../rules/game';
import { shuffled } from '../../../rules/random';
import { SMUGGLED_CARDS } from '../../../rules/skull-king/cards';
import { deckOf } from '../../../rules/skull-king/deck';
import { forcedPlay } from '../../../rules/skull-king/state';
import type { View } from '../../../rules/skull-king/types';
import {
  CODE_COUNT,
  type Code,
  codeOf,
  follows,
  heldAs,
  NO_CARD,
  NO_SUIT,
  numberOf,
  suitOf,
  WILD,
  WILD_ON,
} from './codes';
import type { Round } from './round';
import { NOBODY, OPEN, Trick } from './trick';

/** The owner of the cards that nobody holds. */
const UNDEALT = MAX_SEATS;
const SETTLING_SWEEPS = 40;
/** Every size of hand divides it, so a draw by its remainder is fair. */
const LUCK = 2520;

/** How far a bid strays from the hand's strength, in tricks. Wide, since people bid in many ways. */
const BID_SPREAD = { base: 0.3, perCard: 0.03 };
/** A hand's strength lies this far from the least that it can win toward the most. */
const OPTIMISM = 0.7;
/** The strength, for each card, up to which a zero bid is no surprise. */
const WEAK = 0.05;

/**
 * Deals the unseen cards in proportion to how well they explain the table's bids and plays. It walks from one deal
 * to the next by swapping cards (Metropolis sampling), which stays fast however little the clues allow.
 */
export class Worlds {
  /** The cards in other hands come first. */
  private readonly pool: Code[];
  private readonly owners: Seat[];
  private readonly held: number;
  /** What the Seer saw, which nobody can hold. */
  private readonly seen: Code[] = [];
  private readonly doubts: Float64Array;
  private readonly worth: Float64Array;
  /** By seat: the worth of the whole hand that it bid on. */
  private readonly strength = new Float64Array(UNDEALT + 1);
  private readonly bids: (number | null)[];
  private readonly spread: number;

  constructor(
    private readonly view: View,
    private readonly round: Round,
    private readonly rng: FastRng,
  ) {
    const { doubts, played } = readClues(view);
    const unseen = deckOf(view.options, view.seats).map(codeOf);
    const remove = (code: Code) => (unseen.includes(code) ? unseen.splice(unseen.indexOf(code), 1) : []);
    for (const code of [...played.flat(), ...[...view.hand, ...view.discarded].map(codeOf)]) remove(code);
    this.owners = view.handSizes.flatMap((size, seat) => (seat === view.seat ? [] : Array<Seat>(size).fill(seat)));
    this.held = this.owners.length;
    for (const card of view.seen ?? []) if (unseen.length > this.held) this.seen.push(...remove(codeOf(card)));
    this.pool = shuffled(unseen, rng);
    while (this.owners.length < this.pool.length) this.owners.push(UNDEALT);

    const { most, least } = round.strengths;
    this.doubts = doubts;
    this.worth = most.map((tricks, code) => OPTIMISM * tricks + (1 - OPTIMISM) * least[code]);
    this.bids = Array.from(this.strength, (_, seat) => firstBid(view, seat));
    this.spread = BID_SPREAD.base + BID_SPREAD.perCard * view.dealt;
    for (const [seat, codes] of played.entries()) for (const code of codes) this.strength[seat] += this.worth[code];
    for (const [at, code] of this.pool.entries()) this.strength[this.owners[at]] += this.worth[code];
    for (let sweep = 0; sweep < SETTLING_SWEEPS; sweep++) this.sweep();
  }

  /** Fills the other hands of the round with the next world. */
  deal(): void {
    const { round, pool, held, view } = this;
    this.sweep();
    for (let seat = 0; seat < round.players; seat++) if (seat !== view.seat) round.handSizes[seat] = 0;
    for (let at = 0; at < held; at++) round.give(this.owners[at], pool[at]);
    if (view.options.powers) round.spare = this.drawSpare();
    if (view.options.powers && view.options.expansion) round.luck = this.rng.below(LUCK);
    if (round.forcedSeat !== NOBODY && round.forcedSeat !== view.seat) round.force(round.forcedSeat);
  }

  private drawSpare(): Code[] {
    const undealt = this.seen.length > 0 ? [...this.seen] : this.pool.slice(this.held);
    const count = Math.min(SMUGGLED_CARDS, this.view.undealtCount, undealt.length);
    return Array.from({ length: count }, () => undealt.splice(this.rng.below(undealt.length), 1)[0]);
  }

  private sweep(): void {
    for (let at = 0; at < this.held; at++) this.trySwap(at, this.rng.below(this.pool.length));
  }

  private trySwap(here: number, there: number): void {
    const { pool, strength } = this;
    const giver = this.owners[here];
    const taker = this.owners[there];
    const given = pool[here];
    const taken = pool[there];
    const cost = giver === taker ? 0 : this.costOfTrade(giver, given, taken) + this.costOfTrade(taker, taken, given);
    if (cost > 0 && this.rng.fraction() > Math.exp(-cost)) return;
    pool[here] = taken;
    pool[there] = given;
    strength[giver] += this.worth[taken] - this.worth[given];
    strength[taker] += this.worth[given] - this.worth[taken];
  }

  private costOfTrade(seat: Seat, given: Code, taken: Code): number {
    const doubt = this.doubts[seat * CODE_COUNT + taken] - this.doubts[seat * CODE_COUNT + given];
    const bid = this.bids[seat];
    if (bid === null) return doubt;
    const before = this.strength[seat];
    return doubt + this.misfit(bid, before + this.worth[taken] - this.worth[given]) - this.misfit(bid, before);
  }

  private misfit(bid: number, strength: number): number {
    // A zero bid pays so well that it is made on any weak hand, and on some middling ones.
    const gap = bid > 0 ? strength - bid : Math.max(0, strength - WEAK * this.view.dealt);
    return (gap * gap) / (2 * this.spread * this.spread);
  }
}

/** The bid that the seat made on its dealt hand, before any Quartermaster moved it. */
function firstBid(view: View, seat: Seat): number | null {
  const bid = view.bids[seat] ?? null;
  return bid === null ? null : bid - view.bidShifts[seat];
}

/** High enough that no sampled world ever breaks a certainty. */
const IMPOSSIBLE = 1000;

const DOUBTS = {
  /** A seat that wants no more tricks takes the lead, so it had nothing to duck with. */
  couldHaveDucked: 1.4,
  /** It ducks, and would have been glad to lose a higher card of that suit. */
  couldHaveShed: 1,
  /** It spends a special card, where a number would have lost as well. */
  couldHaveSaved: 0.3,
  /** A seat that wants tricks lets this one go. */
  couldHaveWon: 0.4,
};

/** What this round's play says about the other hands. */
interface Clues {
  /** By seat and code: minus the log of how much less likely the seat is to hold the card. */
  doubts: Float64Array;
  /** By seat: the cards that it has played. */
  played: Code[][];
}

function readClues(view: View): Clues {
  const doubts = new Float64Array((MAX_SEATS + 1) * CODE_COUNT);
  const played = view.handSizes.map((): Code[] => []);
  const won = view.handSizes.map(() => 0);
  const doubtsOf = (seat: Seat) => doubts.subarray(seat * CODE_COUNT, (seat + 1) * CODE_COUNT);
  const trick = new Trick(view.options);

  for (const [index, { cards, outcome }] of [...view.tricks, { cards: view.trick, outcome: null }].entries()) {
    trick.clear();
    const forced = forcedPlay(view, index);
    for (const play of cards) {
      const { seat, card } = play;
      const code = codeOf(card);
      played[seat].push(heldAs(code));
      if (seat < view.seats && play !== forced)
        notePlay(doubtsOf(seat), trick, code, (view.bids[seat] ?? 0) - won[seat]);
      trick.add(seat, code);
    }
    if (outcome !== null && outcome.winner !== null) won[outcome.winner]++;
    // The Smuggler's new cards may be anything.
    if (view.smuggler?.after === index + 1) doubtsOf(view.smuggler.seat).fill(0);
  }
  return { doubts, played };
}

/** Doubts each card that the seat would have had to play, or would rather have played. */
function notePlay(doubts: Float64Array, trick: Trick, played: Code, need: number): void {
  if (trick.suit === OPEN) return;
  const suit = suitOf(played);
  const isVoid = trick.suit !== NO_SUIT && suit !== NO_SUIT && suit !== trick.suit;
  const leads = trick.wouldLead(played);
  for (let other = 0; other < NO_CARD; other++) {
    const isOfSuit = trick.suit !== NO_SUIT && follows(other, trick.suit);
    if (isOfSuit && isVoid) doubts[other] = IMPOSSIBLE;
    if (!isOfSuit && !isVoid && trick.suit !== NO_SUIT && suitOf(other) !== NO_SUIT) continue;
    const otherLeads = trick.wouldLead(other === WILD && isOfSuit ? WILD_ON[trick.suit] : other);
    const isHigher = suitOf(other) === suit && numberOf(other) > numberOf(played);
    if (need <= 0 && leads && !otherLeads) doubts[other] += DOUBTS.couldHaveDucked;
    else if (need <= 0 && !leads && !otherLeads && isHigher) doubts[other] += DOUBTS.couldHaveShed;
    else if (need > 0 && !leads && otherLeads) doubts[other] += DOUBTS.couldHaveWon;
    else if (need <= 0 && suit === NO_SUIT && isOfSuit && !otherLeads) doubts[other] += DOUBTS.couldHaveSaved;
  }
}
