import { CARDS, isWild, isZeroOrTop, kindOf } from '../../../rules/skull-king/cards';
import { copiesOf, deckOf } from '../../../rules/skull-king/deck';
import { handsAtTable } from '../../../rules/skull-king/ghost';
import type { Options } from '../../../rules/skull-king/options';
import { LARGEST_ROUND } from '../../../rules/skull-king/schedules';
import {
  CARD_OF,
  CODE_COUNT,
  type Code,
  codeOf,
  isColour,
  isEscape,
  isMonster,
  isTool,
  NO_CARD,
  numberOf,
  otherFace,
  TIGRESS,
  WILD,
} from './codes';
import { measureOdds, type Odds, oddsIndex, PLAIN } from './odds';
import { WEIGHTS } from './weights';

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
  const strengths = cache.get(key) ?? measureStrengths(deckOf(options, seats).map(codeOf), options.topNumber, players);
  cache.set(key, strengths);
  return strengths;
}

function measureStrengths(deck: readonly Code[], topNumber: number, players: number): Strengths {
  const byCode = (value: (code: Code) => number) => Float64Array.from(CARD_OF.keys(), value);
  const crowd = ((players - 1) / 3) ** WEIGHTS.crowding;
  const crowded = (tricks: number) => (tricks > 0 ? tricks * Math.min(tricks, 1) ** (crowd - 1) : tricks / crowd);
  const most = byCode((code) => crowded(tricksFor(strongestFace(code), WEIGHTS.most, topNumber)));
  const least = byCode((code) => crowded(tricksFor(code, WEIGHTS.least, topNumber)));
  const keep = byCode((code) => keepFor(code, topNumber));
  const odds = measureOdds(deck);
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

function strongestFace(held: Code): Code {
  return isZeroOrTop(CARD_OF[held]) ? otherFace(held) : held;
}

/** Nobody has a choice in the last trick, but of a face, so a card's chance can be worked out. */
function measureLastCards(tricks: Float64Array, canBeat: Float64Array, players: number): void {
  const ifLed = (face: Code) => (1 - canBeat[oddsIndex(1, PLAIN, face)]) ** (players - 1);
  for (const code of CARDS.keys()) {
    if (isMonster(code) || isTool(code)) continue;
    const [most, least] = [ifLed(strongestFace(code)), code === TIGRESS ? 0 : ifLed(code)];
    const suitLed = WEIGHTS.lastCard.suitLed * (code === WILD ? 3 : 1);
    const following = isColour(code) ? suitLed : isEscape(code) ? 0 : 1;
    tricks.set([most, least, most * following, least * following], tricksIndex(1, code));
  }
}

function tricksFor(code: Code, weights: typeof WEIGHTS.most, topNumber: number): number {
  const kind = kindOf(CARD_OF[code]);
  if (kind !== 'number') return weights[kind];
  if (isWild(CARD_OF[code])) return weights.wild;
  const { bottom, top, curve } = isColour(code) ? weights.colour : weights.black;
  return bottom + (top - bottom) * (Math.max(0, numberOf(code) - 1) / (topNumber - 1)) ** curve;
}

function keepFor(code: Code, topNumber: number): number {
  const kind = kindOf(CARD_OF[code]);
  if (kind !== 'number') return WEIGHTS.keep[kind];
  if (isWild(CARD_OF[code])) return WEIGHTS.keep.wild;
  if (isZeroOrTop(CARD_OF[code])) return WEIGHTS.keep.zeroOrTop;
  return numberOf(code) === topNumber ? WEIGHTS.keep.top : 0;
}
