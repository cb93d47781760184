import { MAX_SEATS, type Seat } from '../../../rules/game';
import { bonusesOf } from '../../../rules/skull-king/bonuses';
import { isNamedPirate, SMUGGLED_CARDS, worksAfterLastTrick } from '../../../rules/skull-king/cards';
import { roundSize } from '../../../rules/skull-king/deck';
import type { Options } from '../../../rules/skull-king/options';
import type { PowerMove } from '../../../rules/skull-king/powers';
import { LARGEST_ROUND } from '../../../rules/skull-king/schedules';
import { scoreOf, type Tally, tallyBonuses } from '../../../rules/skull-king/score';
import { forcedSeat } from '../../../rules/skull-king/state';
import type { Move, View } from '../../../rules/skull-king/types';
import {
  CARD_OF,
  type Code,
  codeOf,
  heldAs,
  isPirate,
  KRAKEN,
  MATE,
  NO_CARD,
  NO_SUIT,
  suitBits,
  VOLLEY,
} from './codes';
import { type Strengths, strengthsFor } from './strengths';
import { NOBODY, OPEN, Trick } from './trick';
import { Turns } from './turns';

export const HAND_ROOM = LARGEST_ROUND + SMUGGLED_CARDS;
const ROWS = 7;
const SMUGGLER = codeOf('smuggler');

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * The rules of a round in flat arrays, changed in place, which a search copies for every playout. Other hands are
 * empty until a world is dealt. A seeded test holds it to the real rules.
 */
export class Round {
  readonly options: Options;
  readonly seats: number;
  /** The seats and the ghost. */
  readonly players: number;
  readonly dealt: number;
  /** The round's size, which the deck may keep `dealt` from reaching. */
  readonly size: number;
  readonly strengths: Strengths;
  readonly trick: Trick;
  readonly turns: Turns;

  private readonly cells = new Int16Array(MAX_SEATS * (HAND_ROOM + ROWS));
  readonly handSizes = this.row(0);
  readonly bids = this.row(1);
  readonly won = this.row(2);
  readonly bonuses = this.row(3);
  /** The part of `bonuses` that needs an exact bid. */
  private readonly exactBonuses = this.row(4);
  readonly stakes = this.row(5);
  readonly allOrNothing = this.row(6);
  /** `HAND_ROOM` cells for each seat. */
  readonly cards = this.cells.subarray(MAX_SEATS * ROWS);
  /** The viewer's winning cards, in order. Copies leave it out, so only those since the copy are true. */
  readonly wonWith = new Int8Array(LARGEST_ROUND);
  private readonly viewer: Seat | null;

  // Copies share these lists, so they are replaced and never changed.
  /** The Pirates whose powers `powerSeat` must use, from the one in use. */
  powers: readonly Code[];
  /** The cards that a Smuggler would take. */
  spare: readonly Code[] = [];
  /** For each Loot, its player and the trick's winner. */
  private alliances: readonly [Seat, Seat][] = [];

  powerSeat: Seat;
  /** Whose next card the Enforcer has chosen. Another seat's is unknown until a world is dealt. */
  forcedSeat: Seat;
  forcedCard: Code;
  /** A random number of this world, by which the Enforcer draws. */
  luck = 0;

  constructor(view: View) {
    this.options = view.options;
    this.viewer = view.seat;
    this.seats = view.seats;
    this.players = view.handSizes.length;
    this.dealt = view.dealt;
    this.size = roundSize(view.options, view.round);
    this.strengths = strengthsFor(view.options, view.seats);
    this.trick = new Trick(view.options);
    this.turns = new Turns(view);
    this.powers = view.power ? [view.power.pirate, ...view.nextPowers].map(codeOf) : [];
    this.powerSeat = view.power?.seat ?? NOBODY;
    this.forcedSeat = forcedSeat(view) ?? NOBODY;
    this.forcedCard = view.forcedCard ? codeOf(view.forcedCard) : NO_CARD;
    this.won.set(view.won);
    this.stakes.set(view.stakes);
    this.bids.set(view.bids.map((bid) => bid ?? 0));
    this.allOrNothing.set(view.allOrNothing.map(Number));
    for (const card of view.hand) this.give(view.seat as Seat, codeOf(card));
    for (const { seat, card } of view.trick) this.trick.add(seat, codeOf(card));
    for (let seat = 0; seat < this.players; seat++) {
      const { bonus, exactBonus } = tallyBonuses(view.tricks.flatMap(({ outcome }) => bonusesOf(outcome, seat)));
      this.pay(seat, bonus + exactBonus, exactBonus);
    }
    for (const { outcome } of view.tricks) for (const ally of outcome.allies) this.ally(ally, outcome.winner as Seat);
  }

  copy(other: Round): void {
    this.cells.set(other.cells);
    this.trick.copy(other.trick);
    this.turns.copy(other.turns);
    this.powers = other.powers;
    this.spare = other.spare;
    this.alliances = other.alliances;
    this.powerSeat = other.powerSeat;
    this.forcedSeat = other.forcedSeat;
    this.forcedCard = other.forcedCard;
    this.luck = other.luck;
  }

  /** Negative once the bid is overshot. */
  need(seat: Seat): number {
    return this.bids[seat] - this.won[seat];
  }

  give(seat: Seat, code: Code): void {
    this.cards[seat * HAND_ROOM + this.handSizes[seat]++] = code;
  }

  take(seat: Seat, code: Code): void {
    let at = seat * HAND_ROOM;
    const last = at + --this.handSizes[seat];
    while (at < last && this.cards[at] !== code) at++;
    this.cards[at] = this.cards[last];
  }

  apply(seat: Seat, move: Move): void {
    if (move.type === 'play') this.play(seat, codeOf(move.card));
    else if (move.type === 'walk') this.walk(move.place);
    else if (move.type === 'bid') this.bids[seat] = move.tricks;
    else if (move.type === 'risk') this.allOrNothing[seat] = Number(move.allOrNothing);
    else if (move.type !== 'ready') this.usePower(seat, move);
  }

  /** The last card ends the trick, unless the Plank's player must now choose. */
  play(seat: Seat, code: Code): void {
    const { trick, turns } = this;
    this.take(seat, heldAs(code));
    trick.add(seat, code);
    if (seat === this.forcedSeat) this.forcedSeat = NOBODY;
    if (code === VOLLEY) turns.fireVolley(seat);
    if (trick.size === turns.count && !trick.isPlankOpen) this.endTrick();
  }

  /** The cards that the seat may play now, as a bit for each place in its hand. */
  playable(seat: Seat): number {
    if (seat !== this.forcedSeat) return this.following(seat);
    return 1 << (this.cards.indexOf(this.forcedCard, seat * HAND_ROOM) % HAND_ROOM);
  }

  /** The same, by the duty to follow alone. */
  following(seat: Seat): number {
    const { cards } = this;
    const { suit } = this.trick;
    const start = seat * HAND_ROOM;
    const size = this.handSizes[seat];
    const all = (1 << size) - 1;
    if (suit === OPEN || suit === NO_SUIT) return all;
    let followers = 0;
    let specials = 0;
    for (let at = 0; at < size; at++) {
      const suits = suitBits(cards[start + at]);
      followers |= ((suits >> suit) & 1) << at;
      specials |= (suits >> NO_SUIT) << at;
    }
    return followers === 0 ? all : followers | specials;
  }

  force(seat: Seat): void {
    this.forcedSeat = seat;
    this.forcedCard = this.cards[seat * HAND_ROOM + (this.luck % this.handSizes[seat])];
  }

  endPower(): void {
    this.beginPowers(this.powers.slice(1));
  }

  /** What the bid alone pays. */
  bidPoints(bid: number, won: number, allOrNothing: boolean): number {
    return scoreOf({ bid, won, size: this.size, dealt: this.dealt, bonus: 0, allOrNothing }, this.options).points;
  }

  /** The seat's score, once the round is over. */
  points(seat: Seat): number {
    let alliances = 0;
    for (const [one, other] of this.alliances) {
      if ((seat === one && this.need(other) === 0) || (seat === other && this.need(one) === 0)) alliances++;
    }
    const tally: Tally = {
      bid: this.bids[seat],
      won: this.won[seat],
      size: this.size,
      dealt: this.dealt,
      bonus: this.bonuses[seat] - this.exactBonuses[seat],
      exactBonus: this.exactBonuses[seat],
      alliances,
      stake: this.stakes[seat],
      allOrNothing: this.allOrNothing[seat] === 1,
    };
    return scoreOf(tally, this.options).points;
  }

  private ally(one: Seat, other: Seat): void {
    this.alliances = [...this.alliances, [one, other]];
  }

  private pay(seat: Seat, points: number, ofWhichExact: number): void {
    this.bonuses[seat] += points;
    this.exactBonuses[seat] += ofWhichExact;
  }

  private walk(place: number): void {
    this.trick.walk(place);
    this.endTrick();
  }

  private endTrick(): void {
    const { trick, turns } = this;
    const { winner, bestCode, lockerSeat } = trick;
    turns.nextTrick(winner === NOBODY ? this.leaderAfterNobodyWins() : winner);
    if (lockerSeat !== NOBODY) this.pay(lockerSeat, trick.lockerBonus, trick.lockerBonus);
    if (winner !== NOBODY) {
      this.won[winner]++;
      if (winner === this.viewer) this.wonWith[this.won[winner] - 1] = heldAs(trick.cardOf(winner));
      this.pay(winner, trick.bonusFor(bestCode), trick.exactBonusFor(bestCode));
    }
    if (!trick.hasMonster) {
      for (let seat = 0; trick.looters >> seat !== 0; seat++) {
        if (seat !== winner && (trick.looters >> seat) & 1) this.ally(seat, winner);
      }
      if (this.options.powers && winner !== NOBODY && winner < this.seats) this.gainPowers(winner);
    }
    trick.clear();
  }

  private leaderAfterNobodyWins(): Seat {
    const { trick, turns } = this;
    if (!trick.hasMonster) return turns.leader;
    if (trick.monster !== KRAKEN) return trick.monsterSeat;
    if (this.options.krakenLead === 'nextPlayer') return turns.after(trick.monsterSeat);
    return trick.bestSeat === NOBODY ? turns.leader : trick.bestSeat;
  }

  private gainPowers(seat: Seat): void {
    const { trick } = this;
    this.powerSeat = seat;
    if (trick.bestCode === MATE) this.beginPowers(trick.piratesLeft().filter(this.hasPower, this));
    else if (this.hasPower(trick.bestCode)) this.beginPowers([trick.bestCode]);
  }

  private hasPower(code: Code): boolean {
    const card = CARD_OF[code];
    return isPirate(code) && isNamedPirate(card) && (this.turns.tricksLeft > 0 || worksAfterLastTrick(card));
  }

  private beginPowers(powers: readonly Code[]): void {
    this.powers = powers;
    if (powers[0] === SMUGGLER) for (const spare of this.spare) this.give(this.powerSeat, spare);
  }

  private usePower(seat: Seat, move: PowerMove): void {
    if (move.type === 'chooseLeader') this.turns.lead(move.seat);
    else if (move.type === 'stake') this.stakes[seat] = move.points;
    else if (move.type === 'shiftBid') this.bids[seat] += move.by;
    else if (move.type === 'force') this.force(move.seat);
    else if (move.type === 'discard') for (const card of move.cards) this.take(seat, codeOf(card));
    else move.type satisfies 'doneLooking';
    // A playout puts the Smuggler's cards away one at a time.
    if (move.type !== 'discard' || this.handSizes[seat] <= this.turns.tricksFor(seat)) this.endPower();
  }

  private row(index: number): Int16Array {
    return this.cells.subarray(index * MAX_SEATS, (index + 1) * MAX_SEATS);
  }
}
