import { MAX_SEATS, type Seat } from '../../../rules/game';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import { isNamedPirate, SMUGGLED_CARDS, worksAfterLastTrick } from '../../../rules/skull-king/cards';
import { roundSize } from '../../../rules/skull-king/deck';
import { playerAt } from '../../../rules/skull-king/ghost';
import type { Options } from '../../../rules/skull-king/options';
import { LARGEST_ROUND } from '../../../rules/skull-king/schedules';
import { scoreOf, type Tally } from '../../../rules/skull-king/score';
import type { Move, View } from '../../../rules/skull-king/types';
import { CARD_OF, type Code, codeOf, heldAs, KRAKEN } from './codes';
import { type Strengths, strengthsFor } from './strengths';
import { NOBODY, Trick } from './trick';

export const HAND_ROOM = LARGEST_ROUND + SMUGGLED_CARDS;
export const NO_POWER = -1;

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
  /** By leader, then by place in the trick: who plays. */
  private readonly order = new Int8Array(MAX_SEATS * MAX_SEATS);

  private readonly cells = new Int16Array(MAX_SEATS * (HAND_ROOM + 6));
  readonly handSizes = this.row(0);
  readonly bids = this.row(1);
  readonly won = this.row(2);
  readonly bonuses = this.row(3);
  readonly stakes = this.row(4);
  readonly allOrNothing = this.row(5);
  /** `HAND_ROOM` cells for each seat. */
  readonly cards = this.cells.subarray(MAX_SEATS * 6);

  leader: Seat;
  /** Counting the one on the table. */
  tricksLeft: number;
  /** The Pirate whose power the leader must now use. */
  power: Code = NO_POWER;
  /** The cards that a Smuggler would take. */
  spare: Code[] = [];
  /** For each Loot, its player and the trick's winner. Copies share the list, so it is replaced and never changed. */
  private alliances: readonly [Seat, Seat][] = [];

  constructor(view: View) {
    const hasPlayed = view.trick.some(({ seat }) => seat === view.seat);
    this.options = view.options;
    this.seats = view.seats;
    this.players = view.handSizes.length;
    this.dealt = view.dealt;
    this.size = roundSize(view.options, view.round);
    for (let leader = 0; leader < this.players; leader++) {
      const led = { options: view.options, seats: view.seats, opener: view.opener, leader };
      for (let place = 0; place < this.players; place++) this.order[leader * MAX_SEATS + place] = playerAt(led, place);
    }
    this.strengths = strengthsFor(view.options, view.seats);
    this.trick = new Trick(view.options.topNumber);
    this.leader = view.leader;
    this.tricksLeft = view.handSizes[view.seat as Seat] + Number(hasPlayed) - (view.power?.discards ?? 0);
    this.won.set(view.won);
    this.stakes.set(view.stakes);
    this.bids.set(view.bids.map((bid) => bid ?? 0));
    this.allOrNothing.set(view.allOrNothing.map(Number));
    for (const card of view.hand) this.give(view.seat as Seat, codeOf(card));
    for (const { seat, card } of view.trick) this.trick.add(seat, codeOf(card));
    for (const { outcome } of view.tricks) {
      if (outcome.winner === null) continue;
      this.bonuses[outcome.winner] += bonusPoints(outcome.bonuses);
      for (const ally of outcome.allies) this.ally(ally, outcome.winner);
    }
  }

  copy(other: Round): void {
    this.cells.set(other.cells);
    this.trick.copy(other.trick);
    this.leader = other.leader;
    this.tricksLeft = other.tricksLeft;
    this.power = other.power;
    this.spare = other.spare;
    this.alliances = other.alliances;
  }

  /** Who plays the trick's card at this place, from 0. */
  seatAt(place: number): Seat {
    return this.order[this.leader * MAX_SEATS + place];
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
    this.power = NO_POWER;
    if (move.type === 'play') this.play(seat, codeOf(move.card));
    else if (move.type === 'bid') this.bids[seat] = move.tricks;
    else if (move.type === 'risk') this.allOrNothing[seat] = Number(move.allOrNothing);
    else if (move.type === 'chooseLeader') this.leader = move.seat;
    else if (move.type === 'stake') this.stakes[seat] = move.points;
    else if (move.type === 'shiftBid') this.bids[seat] += move.by;
    else if (move.type === 'discard') for (const card of move.cards) this.take(seat, codeOf(card));
    else move.type satisfies 'doneLooking' | 'ready' | 'walk' | 'force';
  }

  play(seat: Seat, code: Code): void {
    this.take(seat, heldAs(code));
    this.trick.add(seat, code);
    if (this.trick.size === this.players) this.endTrick();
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
      bonus: this.bonuses[seat],
      alliances,
      stake: this.stakes[seat],
      allOrNothing: this.allOrNothing[seat] === 1,
    };
    return scoreOf(tally, this.options).points;
  }

  private ally(one: Seat, other: Seat): void {
    this.alliances = [...this.alliances, [one, other]];
  }

  private endTrick(): void {
    const { trick } = this;
    const { winner } = trick;
    this.tricksLeft--;
    this.leader = winner === NOBODY ? this.leaderAfterMonster() : winner;
    if (winner !== NOBODY) {
      this.won[winner]++;
      this.bonuses[winner] += trick.bonusFor(trick.bestCode);
    }
    if (!trick.hasMonster) {
      for (let seat = 0; trick.looters >> seat !== 0; seat++) {
        if (seat !== winner && (trick.looters >> seat) & 1) this.ally(seat, winner);
      }
      if (this.options.powers && winner < this.seats) this.gainPower(trick.bestCode);
    }
    trick.clear();
  }

  private leaderAfterMonster(): Seat {
    const { trick } = this;
    if (trick.monster !== KRAKEN) return this.seatAt(trick.monsterPlace);
    if (this.options.krakenLead === 'nextPlayer') return this.seatAt((trick.monsterPlace + 1) % this.players);
    return trick.bestSeat === NOBODY ? this.leader : trick.bestSeat;
  }

  private gainPower(code: Code): void {
    const card = CARD_OF[code];
    if (!isNamedPirate(card) || (this.tricksLeft === 0 && !worksAfterLastTrick(card))) return;
    this.power = code;
    if (card === 'smuggler') for (const spare of this.spare) this.give(this.leader, spare);
  }

  private row(index: number): Int16Array {
    return this.cells.subarray(index * MAX_SEATS, (index + 1) * MAX_SEATS);
  }
}
