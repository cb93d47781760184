import { MAX_SEATS, type Seat } from '../../../rules/game';
import { playerAt } from '../../../rules/skull-king/ghost';
import { LARGEST_TRICK, type View } from '../../../rules/skull-king/types';
import { NOBODY } from './trick';

/** Who plays when, in a playout's round. */
export class Turns {
  leader: Seat = 0;
  /** Counting the one on the table. */
  tricksLeft: number;
  /** How many cards the trick on the table will have, as far as is known. */
  count = 0;
  /** Whose Volley has left it no card for the last trick. */
  private short: Seat;
  /** By place in the trick on the table. */
  private readonly seats = new Int8Array(LARGEST_TRICK);
  private readonly players: number;
  /** By leader, then by place: who plays when everyone has a card. */
  private readonly order = new Int8Array(MAX_SEATS * MAX_SEATS);

  constructor({ options, seats, opener, leader, handSizes, trick, power }: View) {
    this.players = handSizes.length;
    for (let first = 0; first < this.players; first++) {
      const led = { options, seats, opener, leader: first };
      for (let place = 0; place < this.players; place++) this.order[first * MAX_SEATS + place] = playerAt(led, place);
    }
    const held = handSizes.map((size, seat) => {
      const surplus = power?.seat === seat ? power.discards : 0;
      return size + trick.filter((played) => played.seat === seat).length - surplus;
    });
    this.tricksLeft = Math.max(...held);
    this.short = held.includes(this.tricksLeft - 1) ? held.indexOf(this.tricksLeft - 1) : NOBODY;
    this.lead(leader);
    for (const { seat, card } of trick) if (card === 'volley') this.fireVolley(seat);
  }

  copy(other: Turns): void {
    this.leader = other.leader;
    this.tricksLeft = other.tricksLeft;
    this.count = other.count;
    this.short = other.short;
    for (let place = 0; place < other.count; place++) this.seats[place] = other.seats[place];
  }

  /** Who plays the trick's card at this place, from 0. */
  seatAt(place: number): Seat {
    return this.seats[place];
  }

  /** The seat that comes after this one in the order of the trick on the table. */
  after(seat: Seat): Seat {
    const row = this.leader * MAX_SEATS;
    return this.order[row + ((this.order.indexOf(seat, row) - row + 1) % this.players)];
  }

  /** How many tricks the seat has a card for, counting the one on the table. */
  tricksFor(seat: Seat): number {
    return seat === this.short && this.tricksLeft > 0 ? this.tricksLeft - 1 : this.tricksLeft;
  }

  nextTrick(leader: Seat): void {
    this.tricksLeft--;
    this.lead(leader);
  }

  /** A leader with no card passes the lead on. */
  lead(seat: Seat): void {
    const absent = this.tricksLeft === 1 ? this.short : NOBODY;
    this.leader = seat === absent ? (seat + 1) % this.players : seat;
    this.count = 0;
    for (let place = 0; place < this.players; place++) {
      const next = this.order[this.leader * MAX_SEATS + place];
      if (next !== absent) this.seats[this.count++] = next;
    }
  }

  fireVolley(seat: Seat): void {
    if (this.tricksLeft === 1) return;
    this.short = seat;
    this.seats[this.count++] = seat;
  }
}
