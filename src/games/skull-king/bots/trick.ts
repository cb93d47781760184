import type { Seat } from '../../../rules/game';
import { type Options, presets } from '../../../rules/skull-king/options';
import { LARGEST_TRICK } from '../../../rules/skull-king/types';
import {
  type Code,
  isColour,
  isMonster,
  isPirate,
  KING,
  KRAKEN,
  LOCKER,
  LOOT,
  MATE,
  MERMAID,
  NO_SUIT,
  numberOf,
  PLANK,
  suitOf,
  TIGRESS_ESCAPE,
  WHALE,
} from './codes';
import { type Edition, editionFor, RANK, RANKS, SPAN } from './values';

export const NOBODY = -1;
/** The suit to follow while every card has left it open. */
export const OPEN = -1;
const NONE = -1;

/**
 * A trick as a running summary, so that neither playing a card nor weighing one looks back over the others. As in the
 * rules, a Plank counts as removing the first Pirate until its player chooses another.
 */
export class Trick {
  size = 0;
  suit = OPEN;
  firstNumberSuit = OPEN;
  /** The best card, as if there were no monsters. */
  bestRank = -1;
  bestSeat = NOBODY;
  bestCode = 0;
  highestNumber = -1;
  highestSeat = NOBODY;
  lowestNumber = SPAN;
  lowestSeat = NOBODY;
  /** The one that acts. */
  monster = NONE;
  monsterSeat = NOBODY;
  monsters = 0;
  lockerSeat = NOBODY;
  plankSeat = NOBODY;
  /** The place of the Pirate who walks the Plank. She is not counted below. */
  walks = NONE;
  firstMermaidSeat = NOBODY;
  mermaids = 0;
  pirates = 0;
  fleeingTigresses = 0;
  kings = 0;
  mates = 0;
  /** What the numbers pay, and the part of that which needs an exact bid. */
  numberBonus = 0;
  exactNumberBonus = 0;
  /** One bit for each seat that played Loot. */
  looters = 0;
  /** By place. */
  private readonly codes = new Int8Array(LARGEST_TRICK);
  private readonly seats = new Int8Array(LARGEST_TRICK);

  private readonly edition: Edition;

  constructor(options: Options) {
    this.edition = editionFor(options);
  }

  clear(): void {
    this.copy(EMPTY);
  }

  copy(other: Trick): void {
    this.size = other.size;
    this.suit = other.suit;
    this.firstNumberSuit = other.firstNumberSuit;
    this.bestRank = other.bestRank;
    this.bestSeat = other.bestSeat;
    this.bestCode = other.bestCode;
    this.highestNumber = other.highestNumber;
    this.highestSeat = other.highestSeat;
    this.lowestNumber = other.lowestNumber;
    this.lowestSeat = other.lowestSeat;
    this.monster = other.monster;
    this.monsterSeat = other.monsterSeat;
    this.monsters = other.monsters;
    this.lockerSeat = other.lockerSeat;
    this.plankSeat = other.plankSeat;
    this.walks = other.walks;
    this.firstMermaidSeat = other.firstMermaidSeat;
    this.mermaids = other.mermaids;
    this.pirates = other.pirates;
    this.fleeingTigresses = other.fleeingTigresses;
    this.kings = other.kings;
    this.mates = other.mates;
    this.numberBonus = other.numberBonus;
    this.exactNumberBonus = other.exactNumberBonus;
    this.looters = other.looters;
    for (let place = 0; place < other.size; place++) {
      this.codes[place] = other.codes[place];
      this.seats[place] = other.seats[place];
    }
  }

  add(seat: Seat, code: Code): void {
    const place = this.size++;
    this.codes[place] = code;
    this.seats[place] = seat;
    if (this.suit === OPEN && this.edition.leavesOpen[code] === 0) this.suit = suitOf(code);
    if (this.wouldWalk(code)) this.walks = place;
    if (place !== this.walks) this.count(seat, code);
    if (code === PLANK && this.walks === NONE && this.pirates > 0) this.walk(this.victims()[0]);
  }

  /** The places of the trick's Pirates, the one who walks included. */
  victims(): number[] {
    return [...this.codes.subarray(0, this.size).keys()].filter((place) => isPirate(this.codes[place]));
  }

  /** The seat's card, or the second one after its Volley. */
  cardOf(seat: Seat): Code {
    let place = this.size - 1;
    while (this.seats[place] !== seat) place--;
    return this.codes[place];
  }

  /** In playing order, without the one who walks. */
  piratesLeft(): Code[] {
    return this.victims().flatMap((place) => (place === this.walks ? [] : this.codes[place]));
  }

  /** Sums the trick up again, without the Pirate at this place. */
  walk(place: number): void {
    const { size } = this;
    this.clear();
    this.walks = place;
    while (this.size < size) this.add(this.seats[this.size], this.codes[this.size]);
  }

  /** Whether the Plank's player has Pirates to choose between. */
  get isPlankOpen(): boolean {
    return this.walks !== NONE && this.pirates > 0;
  }

  /** Who takes the trick if it ends now. */
  get winner(): Seat {
    if (this.monster === NONE) return this.bestSeat;
    if (this.monster === KRAKEN) return NOBODY;
    return this.monster === WHALE ? this.highestSeat : this.lowestSeat;
  }

  get hasMonster(): boolean {
    return this.monster !== NONE;
  }

  /** Whether the King or the Mate is there for a Mermaid to take. */
  get hasPrey(): boolean {
    return this.kings + this.mates > 0;
  }

  /** What the monsters so far pay a Locker. */
  get lockerBonus(): number {
    return this.edition.values.monster * this.monsters;
  }

  /** Whether this card's player would be the `winner` right after playing it. */
  wouldLead(code: Code): boolean {
    if (this.monster !== NONE) {
      if (this.monster === KRAKEN || suitOf(code) === NO_SUIT) return false;
      return this.monster === WHALE ? numberOf(code) > this.highestNumber : numberOf(code) < this.lowestNumber;
    }
    if (((code === KING || code === MATE) && this.mermaids > 0) || this.wouldWalk(code)) return false;
    return this.rankOf(code) > this.bestRank;
  }

  /** What the cards so far pay to whoever wins them with this one. */
  bonusFor(code: Code): number {
    const { numberBonus } = this;
    const { values } = this.edition;
    if (this.hasMonster) return numberBonus;
    if (code === MERMAID) return numberBonus + values.king * this.kings + values.mate * this.mates;
    if (code !== KING) return numberBonus + (isPirate(code) ? values.mermaid * this.mermaids : 0);
    const forPirates = values.pirate * this.pirates + values.fleeingTigress * this.fleeingTigresses;
    return numberBonus + forPirates + values.mate * this.mates;
  }

  /** The part of `bonusFor` that needs an exact bid. */
  exactBonusFor(code: Code): number {
    const takesMate = !this.hasMonster && (code === KING || code === MERMAID);
    return this.exactNumberBonus + (takesMate ? this.edition.values.mate * this.mates : 0);
  }

  numberBonusOf(code: Code): number {
    return this.edition.pays[code];
  }

  private wouldWalk(code: Code): boolean {
    return this.plankSeat !== NOBODY && this.walks === NONE && isPirate(code);
  }

  private rankOf(code: Code): number {
    if (isColour(code) && this.firstNumberSuit !== OPEN && this.firstNumberSuit !== suitOf(code)) return 0;
    return code === MERMAID && this.hasPrey ? RANKS.charmingMermaid : RANK[code];
  }

  private count(seat: Seat, code: Code): void {
    const rank = this.rankOf(code);
    if (rank > this.bestRank) {
      this.bestRank = rank;
      this.bestSeat = seat;
      this.bestCode = code;
    }
    if (suitOf(code) === NO_SUIT) this.countSpecial(seat, code);
    else this.countNumber(seat, code);
  }

  private countNumber(seat: Seat, code: Code): void {
    if (this.firstNumberSuit === OPEN) this.firstNumberSuit = suitOf(code);
    this.numberBonus += this.edition.pays[code];
    this.exactNumberBonus += this.edition.paysIfExact[code];
    if (numberOf(code) > this.highestNumber) {
      this.highestNumber = numberOf(code);
      this.highestSeat = seat;
    }
    if (numberOf(code) < this.lowestNumber) {
      this.lowestNumber = numberOf(code);
      this.lowestSeat = seat;
    }
  }

  private countSpecial(seat: Seat, code: Code): void {
    if (isPirate(code)) this.pirates++;
    else if (code === TIGRESS_ESCAPE) this.fleeingTigresses++;
    else if (code === LOOT) this.looters |= 1 << seat;
    else if (code === MERMAID && this.mermaids++ === 0) this.firstMermaidSeat = seat;
    else if (code === KING) this.kings++;
    else if (code === MATE) this.mates++;
    else if (code === PLANK) this.plankSeat = seat;
    else if (code === LOCKER) this.lockerSeat = seat;
    else if (isMonster(code)) {
      this.monsters++;
      this.monster = code;
      this.monsterSeat = seat;
    }
    if (this.lockerSeat !== NOBODY) this.monster = NONE;
    if (this.mermaids > 0 && this.hasPrey) {
      this.bestRank = RANKS.charmingMermaid;
      this.bestSeat = this.firstMermaidSeat;
      this.bestCode = MERMAID;
    }
  }
}

const EMPTY = new Trick(presets.house);
