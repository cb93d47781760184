import { deckOf } from '../../rules/skull-king/deck';
import type { Options } from '../../rules/skull-king/options';
import {
  BLACK,
  CODE_COUNT,
  type Code,
  codeOf,
  isEscape,
  isPirate,
  KING,
  KRAKEN,
  MERMAID,
  NO_SUIT,
  numberOf,
  suitOf,
  TIGRESS,
  WHALE,
} from './codes';
import { WEIGHTS } from './weights';

/** How a card comes to be winning: as itself, as a black on a colour, or by its number under the Whale. */
export const PLAIN = 0;
export const TRUMPING = 1;
export const UNDER_WHALE = 2;
const MANNERS = 3;
const MOST_CARDS = 10;

/** What each card is worth at one kind of table. */
export interface Strengths {
  /** By code: the tricks it wins when they are wanted, and when they are not. */
  most: Float64Array;
  least: Float64Array;
  /** By code: what holding on to it is worth besides. */
  keep: Float64Array;
  /** By `oddsIndex`: the chances that one unknown hand can beat the card, and that it has no other choice. */
  canBeat: Float64Array;
  mustBeat: Float64Array;
}

export function oddsIndex(handSize: number, manner: number, code: Code): number {
  return (handSize * MANNERS + manner) * CODE_COUNT + code;
}

const cache = new Map<string, Strengths>();

export function strengthsFor(options: Options, players: number): Strengths {
  const key = [options.topNumber, options.loot, options.kraken, options.whale, players].join();
  const strengths = cache.get(key) ?? measureStrengths(options, players);
  cache.set(key, strengths);
  return strengths;
}

function measureStrengths(options: Options, players: number): Strengths {
  const byCode = (value: (code: Code) => number) => Float64Array.from({ length: CODE_COUNT }, (_, code) => value(code));
  const crowd = ((players - 1) / 3) ** WEIGHTS.crowding;
  const crowded = (tricks: number) => (tricks > 0 ? Math.min(tricks, 1) ** crowd : tricks / crowd);
  return {
    most: byCode((code) => crowded(tricksFor(code, WEIGHTS.most, options.topNumber))),
    least: byCode((code) => crowded(tricksFor(code, WEIGHTS.least, options.topNumber))),
    keep: byCode((code) => keepFor(code, options.topNumber)),
    ...measureOdds(options),
  };
}

function tricksFor(code: Code, weights: typeof WEIGHTS.most, topNumber: number): number {
  if (suitOf(code) !== NO_SUIT) {
    const { bottom, top, curve } = suitOf(code) === BLACK ? weights.black : weights.colour;
    return bottom + (top - bottom) * ((numberOf(code) - 1) / (topNumber - 1)) ** curve;
  }
  if (code === WHALE || code === KRAKEN) return code === WHALE ? weights.whale : weights.kraken;
  return weights[familyOf(code)];
}

function keepFor(code: Code, topNumber: number): number {
  if (suitOf(code) === NO_SUIT) return WEIGHTS.keep[familyOf(code)];
  return numberOf(code) === topNumber ? WEIGHTS.keep.top : 0;
}

function familyOf(special: Code): 'escape' | 'mermaid' | 'pirate' | 'tigress' | 'king' {
  if (special === TIGRESS) return 'tigress';
  if (isPirate(special)) return 'pirate';
  if (special === MERMAID) return 'mermaid';
  return special === KING ? 'king' : 'escape';
}

/** How many cards of the deck beat a card or lose to it, by when their holder may play them. */
interface Rivals {
  always: { beat: number; lose: number };
  following: { beat: number; lose: number };
  onlyVoid: { beat: number; lose: number };
}

function rivalsOf(code: Code, manner: number, top: number, escapes: number): Rivals {
  const rivals = (beat: number, lose: number) => ({ beat, lose });
  const [characters, suits, none] = [9, 4, rivals(0, 0)];
  const [above, below] = [Math.max(0, top - numberOf(code)), numberOf(code) - 1];
  const all = suits * top + characters + escapes;
  const freely = (beat: number) => ({ always: rivals(beat, all - beat), following: none, onlyVoid: none });
  if (manner === UNDER_WHALE) return freely(suits * above);
  if (isEscape(code)) return freely(all - escapes);
  if (suitOf(code) === NO_SUIT) return freely(code === MERMAID ? 6 : code === KING ? 2 : 1);
  const always = rivals(characters, escapes);
  if (manner === TRUMPING) return { always, following: rivals(0, top), onlyVoid: rivals(above, below + 2 * top) };
  const onlyVoid = suitOf(code) === BLACK ? rivals(0, 3 * top) : rivals(top, 2 * top);
  return { always, following: rivals(above, below), onlyVoid };
}

function measureOdds(options: Options): Pick<Strengths, 'canBeat' | 'mustBeat'> {
  const deck = deckOf(options).map(codeOf);
  const escapes = deck.filter(isEscape).length + 1;
  const spoiled = deck.filter((code) => code >= WHALE).length / deck.length;
  const canBeat = new Float64Array(oddsIndex(MOST_CARDS + 1, 0, 0));
  const mustBeat = new Float64Array(canBeat.length);
  for (let size = 1; size <= MOST_CARDS; size++) {
    const holdsNone = (count: number) => Math.max(0, 1 - count / deck.length) ** size;
    for (let manner = 0; manner < MANNERS; manner++) {
      for (let code = 0; code < CODE_COUNT; code++) {
        const { always, following, onlyVoid } = rivalsOf(code, manner, options.topNumber, escapes);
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
