import type { Seat } from '../../../rules/game';
import { bonusValues } from '../../../rules/skull-king/bonuses';
import { CARDS, type Kind, kindOf } from '../../../rules/skull-king/cards';
import {
  BLACK,
  type Code,
  codeOf,
  isColour,
  isEscape,
  isMonster,
  isPirate,
  KING,
  KRAKEN,
  LOOT,
  MERMAID,
  NO_SUIT,
  numberOf,
  suitOf,
  tabulate,
  WHALE,
} from './codes';

const BONUS_POINTS = bonusValues({ bonuses: 'standard' });

export const NOBODY = -1;
/** The suit to follow while only Escapes have been played. */
export const OPEN = -1;
const NO_MONSTER = -1;

const HIGHEST = Math.max(...CARDS.map((card) => numberOf(codeOf(card))));

/** The higher rank wins. A number ranks as itself, and a black one above all the others. A monster never wins. */
const RANKS: Record<Exclude<Kind, 'number'> | 'mermaidOverKing', number> = {
  whale: -1,
  kraken: -1,
  stingray: -1,
  locker: -1,
  plank: -1,
  volley: -1,
  escape: 0,
  loot: 0,
  mermaid: 2 * HIGHEST + 1,
  pirate: 2 * HIGHEST + 2,
  tigress: 2 * HIGHEST + 2,
  mate: 2 * HIGHEST + 3,
  king: 2 * HIGHEST + 4,
  mermaidOverKing: 2 * HIGHEST + 5,
};

const RANK = tabulate((card) => {
  const [kind, code] = [kindOf(card), codeOf(card)];
  return kind === 'number' ? numberOf(code) + (suitOf(code) === BLACK ? HIGHEST : 0) : RANKS[kind];
});

/** A trick as a running summary, so that neither playing a card nor weighing one looks back over the others. */
export class Trick {
  size = 0;
  suit = OPEN;
  firstNumberSuit = OPEN;
  /** The best card, as if there were no monsters. */
  bestRank = -1;
  bestSeat = NOBODY;
  bestCode = 0;
  highestNumber = 0;
  highestSeat = NOBODY;
  monster = NO_MONSTER;
  monsterPlace = 0;
  firstMermaidSeat = NOBODY;
  mermaids = 0;
  pirates = 0;
  kings = 0;
  topBonus = 0;
  /** One bit for each seat that played Loot. */
  looters = 0;

  constructor(private readonly topNumber: number) {}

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
    this.monster = other.monster;
    this.monsterPlace = other.monsterPlace;
    this.firstMermaidSeat = other.firstMermaidSeat;
    this.mermaids = other.mermaids;
    this.pirates = other.pirates;
    this.kings = other.kings;
    this.topBonus = other.topBonus;
    this.looters = other.looters;
  }

  add(seat: Seat, code: Code): void {
    const rank = this.rankOf(code);
    if (rank > this.bestRank) {
      this.bestRank = rank;
      this.bestSeat = seat;
      this.bestCode = code;
    }
    this.size++;
    const suit = suitOf(code);
    if (this.suit === OPEN && !isEscape(code)) this.suit = suit;
    if (suit === NO_SUIT) {
      this.addSpecial(seat, code);
      return;
    }
    if (this.firstNumberSuit === OPEN) this.firstNumberSuit = suit;
    this.topBonus += this.topBonusOf(code);
    if (numberOf(code) > this.highestNumber) {
      this.highestNumber = numberOf(code);
      this.highestSeat = seat;
    }
  }

  /** Who takes the trick if it ends now. */
  get winner(): Seat {
    if (this.monster === NO_MONSTER) return this.bestSeat;
    return this.monster === WHALE ? this.highestSeat : NOBODY;
  }

  get hasMonster(): boolean {
    return this.monster !== NO_MONSTER;
  }

  /** Whether this card's player would be the `winner` right after playing it. */
  wouldLead(code: Code): boolean {
    if (this.monster === WHALE) return numberOf(code) > this.highestNumber;
    if (this.monster === KRAKEN || (code === KING && this.mermaids > 0)) return false;
    return this.rankOf(code) > this.bestRank;
  }

  /** What the cards so far pay to whoever wins them with this one. */
  bonusFor(code: Code): number {
    if (this.hasMonster) return this.topBonus;
    if (code === KING) return this.topBonus + BONUS_POINTS.pirate * this.pirates;
    if (code === MERMAID) return this.topBonus + BONUS_POINTS.king * this.kings;
    return this.topBonus + (isPirate(code) ? BONUS_POINTS.mermaid * this.mermaids : 0);
  }

  topBonusOf(code: Code): number {
    if (numberOf(code) !== this.topNumber) return 0;
    return suitOf(code) === BLACK ? BONUS_POINTS.blackTop : BONUS_POINTS.topNumber;
  }

  private rankOf(code: Code): number {
    if (isColour(code) && this.firstNumberSuit !== OPEN && this.firstNumberSuit !== suitOf(code)) return 0;
    return code === MERMAID && this.kings > 0 ? RANKS.mermaidOverKing : RANK[code];
  }

  private addSpecial(seat: Seat, code: Code): void {
    if (isPirate(code)) this.pirates++;
    else if (code === LOOT) this.looters |= 1 << seat;
    else if (code === MERMAID && this.mermaids++ === 0) this.firstMermaidSeat = seat;
    else if (code === KING) this.kings++;
    else if (isMonster(code)) {
      this.monster = code;
      this.monsterPlace = this.size - 1;
    }
    if (code === KING && this.mermaids > 0) {
      this.bestRank = RANKS.mermaidOverKing;
      this.bestSeat = this.firstMermaidSeat;
      this.bestCode = MERMAID;
    }
  }
}

const EMPTY = new Trick(0);
