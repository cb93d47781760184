import { CARDS, kindOf, SUITS } from '../../../rules/skull-king/cards';
import { copiesOf, deckOf } from '../../../rules/skull-king/deck';
import { handsAtTable } from '../../../rules/skull-king/ghost';
import type { Options } from '../../../rules/skull-king/options';
import { LARGEST_ROUND } from '../../../rules/skull-king/schedules';
import {
  BLACK,
  CARD_OF,
  CODE_COUNT,
  type Code,
  codeOf,
  isColour,
  isEscape,
  isMonster,
  isPirate,
  KING,
  MERMAID,
  NO_CARD,
  NO_SUIT,
  numberOf,
  suitOf,
  TIGRESS,
} from './codes';
import { WEIGHTS } from './weights';

/** How a card comes to be winning: as itself, as a black on a colour, or by its number under the Whale. */
export const PLAIN = 0;
export const TRUMPING = 1;
export const UNDER_WHALE = 2;
const MANNERS = 3;

interface Odds {
  /** By `oddsIndex`: the chances that one unknown hand can beat the card, and that it has no other choice. */
  canBeat: Float64Array;
  mustBeat: Float64Array;
}

export function oddsIndex(handSize: number, manner: number, code: Code): number {
  return (handSize * MANNERS + manner) * CODE_COUNT + code;
}

/** How many cards of the deck beat a card or lose to it, by when their holder may play them. */
interface Rivals {
  always: { beat: number; lose: number };
  following: { beat: number; lose: number };
  onlyVoid: { beat: number; lose: number };
}

/** How many of each kind the deck has. The Tigress counts as a Pirate, and again as an Escape. */
type Census = Record<'pirates' | 'mermaids' | 'kings' | 'escapes', number>;

function rivalsOf(code: Code, manner: number, top: number, { pirates, mermaids, kings, escapes }: Census): Rivals {
  const characters = pirates + mermaids + kings;
  const colours = (SUITS.length - 1) * top;
  const rivals = (beat: number, lose: number) => ({ beat, lose });
  const none = rivals(0, 0);
  const [above, below] = [Math.max(0, top - numberOf(code)), numberOf(code) - 1];
  const all = SUITS.length * top + characters + escapes;
  const freely = (beat: number) => ({ always: rivals(beat, all - beat), following: none, onlyVoid: none });
  if (manner === UNDER_WHALE) return freely(SUITS.length * above);
  if (isEscape(code)) return freely(all - escapes);
  if (suitOf(code) === NO_SUIT) return freely(code === MERMAID ? pirates : code === KING ? mermaids : kings);
  const always = rivals(characters, escapes);
  if (manner === TRUMPING) return { always, following: rivals(0, top), onlyVoid: rivals(above, below + colours - top) };
  const onlyVoid = suitOf(code) === BLACK ? rivals(0, colours) : rivals(top, colours - top);
  return { always, following: rivals(above, below), onlyVoid };
}

function measureOdds(deck: readonly Code[], topNumber: number): Odds {
  const count = (counts: (code: Code) => boolean) => deck.filter(counts).length;
  const census: Census = {
    pirates: count(isPirate),
    mermaids: count((code) => code === MERMAID),
    kings: count((code) => code === KING),
    escapes: count((code) => isEscape(code) || code === TIGRESS),
  };
  const spoiled = count(isMonster) / deck.length;
  const canBeat = new Float64Array(oddsIndex(LARGEST_ROUND + 1, 0, 0));
  const mustBeat = new Float64Array(canBeat.length);
  for (let size = 1; size <= LARGEST_ROUND; size++) {
    const holdsNone = (count: number) => Math.max(0, 1 - count / deck.length) ** size;
    for (let manner = 0; manner < MANNERS; manner++) {
      for (let code = 0; code < NO_CARD; code++) {
        const { always, following, onlyVoid } = rivalsOf(code, manner, topNumber, census);
        const suit = following.beat + following.lose;
        const cannot = (side: 'beat' | 'lose') =>
          holdsNone(always[side] + following[side]) -
          holdsNone(always[side] + suit) +
          holdsNone(always[side] + suit + onlyVoid[side]);
        canBeat[oddsIndex(size, manner, code)] = 1 - cannot('beat') * (1 - spoiled);
        mustBeat[oddsIndex(size, manner, code)] = cannot('lose') * (1 - spoiled) + spoiled;
      }
    }
  }
  return { canBeat, mustBeat };
}

/** What each card is worth at one kind of table. */
export interface Strengths extends Odds {
  /** By code: the tricks it wins when they are wanted, and when they are not. */
  most: Float64Array;
  least: Float64Array;
  /** By `tricksIndex`: the same, given the hand's size and who leads. */
  tricks: Float64Array;
  /** By code: what holding on to it is worth besides. */
  keep: Float64Array;
}

/** The four cells at a `tricksIndex`: add one of the first two to one of the last two. */
export const LEADING = 0;
export const FOLLOWING = 2;
export const MOST = 0;
export const LEAST = 1;

export function tricksIndex(handSize: number, code: Code): number {
  return (handSize * CODE_COUNT + code) * 4;
}

const cache = new Map<string, Strengths>();

/** They depend on the deck and the number of hands alone. */
export function strengthsFor(options: Options, seats: number): Strengths {
  const players = handsAtTable(options, seats);
  const key = `${players} ${CARDS.map((card) => copiesOf(card, options, seats))}`;
  const strengths = cache.get(key) ?? measureStrengths(deckOf(options, seats).map(codeOf), players);
  cache.set(key, strengths);
  return strengths;
}

function measureStrengths(deck: readonly Code[], players: number): Strengths {
  const topNumber = Math.max(...deck.map(numberOf));
  const byCode = (value: (code: Code) => number) => Float64Array.from(CARD_OF.keys(), value);
  const crowd = ((players - 1) / 3) ** WEIGHTS.crowding;
  const crowded = (tricks: number) => (tricks > 0 ? tricks * Math.min(tricks, 1) ** (crowd - 1) : tricks / crowd);
  const most = byCode((code) => crowded(tricksFor(code, WEIGHTS.most, topNumber)));
  const least = byCode((code) => crowded(tricksFor(code, WEIGHTS.least, topNumber)));
  const keep = byCode((code) => keepFor(code, topNumber));
  const odds = measureOdds(deck, topNumber);
  const tricks = measureTricks(most, least);
  measureLastCards(tricks, odds.canBeat, players);
  return { most, least, tricks, keep, ...odds };
}

/** The smaller a hand, the less it can steer, and the more its colours depend on the lead. */
function measureTricks(most: Float64Array, least: Float64Array): Float64Array {
  const { leading, following, cramp } = WEIGHTS;
  const tricks = new Float64Array(tricksIndex(LARGEST_ROUND + 1, 0));
  for (let size = 2; size <= LARGEST_ROUND; size++) {
    for (let code = 0; code < NO_CARD; code++) {
      for (const place of [LEADING, FOLLOWING]) {
        const { coloursMost, coloursLeast } = place === LEADING ? leading : following;
        const reliance = isColour(code) ? 1 / size : 0;
        const high = most[code] * (1 + coloursMost * reliance);
        const low = least[code] * (1 + coloursLeast * reliance);
        tricks[tricksIndex(size, code) + place + MOST] = high - (cramp.most * (high - low)) / size;
        tricks[tricksIndex(size, code) + place + LEAST] = low + (cramp.least * (high - low)) / size;
      }
    }
  }
  return tricks;
}

/** Nobody has a choice in the last trick, but the Tigress, so a card's chance can be worked out. */
function measureLastCards(tricks: Float64Array, canBeat: Float64Array, players: number): void {
  for (const code of CARDS.keys()) {
    if (isMonster(code)) continue;
    const led = (1 - canBeat[oddsIndex(1, PLAIN, code)]) ** (players - 1);
    const followed = isColour(code) ? led * WEIGHTS.lastCard.suitLed : isEscape(code) ? 0 : led;
    const choice = code === TIGRESS ? 0 : 1;
    tricks.set([led, led * choice, followed, followed * choice], tricksIndex(1, code));
  }
}

function tricksFor(code: Code, weights: typeof WEIGHTS.most, topNumber: number): number {
  const kind = kindOf(CARD_OF[code]);
  if (kind !== 'number') return weights[kind];
  const { bottom, top, curve } = isColour(code) ? weights.colour : weights.black;
  return bottom + (top - bottom) * ((numberOf(code) - 1) / (topNumber - 1)) ** curve;
}

function keepFor(code: Code, topNumber: number): number {
  const kind = kindOf(CARD_OF[code]);
  if (kind !== 'number') return WEIGHTS.keep[kind];
  return numberOf(code) === topNumber ? WEIGHTS.keep.top : 0;
}
