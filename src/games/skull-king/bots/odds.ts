// How likely one unknown hand is to beat a card.
import { SUITS } from '../../../rules/skull-king/cards';
import { LARGEST_ROUND } from '../../../rules/skull-king/schedules';
import {
  BLACK,
  CODE_COUNT,
  type Code,
  follows,
  isEscape,
  isMonster,
  isPirate,
  isTool,
  KING,
  MATE,
  MERMAID,
  NO_CARD,
  NO_SUIT,
  numberOf,
  otherFace,
  PLANK,
  suitOf,
  TIGRESS,
  WILD_SUIT,
} from './codes';

/** How a card comes to be winning: as itself, as a black on a colour, or by its number under a monster. */
export const PLAIN = 0;
export const TRUMPING = 1;
export const UNDER_WHALE = 2;
export const UNDER_STINGRAY = 3;
const MANNERS = 4;

export interface Odds {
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

/** The highest number that a card in a hand can be played as. */
function reach(code: Code): number {
  return otherFace(code) === NO_CARD ? numberOf(code) : numberOf(otherFace(code));
}

/** The special cards that beat this one. The Plank does away with a Pirate as surely. */
function beats(other: Code, code: Code): boolean {
  if (code === MERMAID) return isPirate(other);
  if (code === KING) return other === MERMAID;
  return other === KING || (code === MATE ? other === MERMAID : other === MATE || other === PLANK);
}

/** The Tigress counts as a Pirate, and again as an Escape. */
function rivalsOf(code: Code, manner: number, deck: readonly Code[]): Rivals {
  const count = (counts: (other: Code) => boolean) => deck.filter(counts).length;
  const isNumber = (other: Code) => suitOf(other) !== NO_SUIT;
  const characters = count((other) => isPirate(other) || other === MERMAID || other === KING || other === MATE);
  const escapes = count((other) => isEscape(other) || isTool(other) || other === TIGRESS);
  const rivals = (beat: number, lose: number) => ({ beat, lose });
  const none = rivals(0, 0);
  const all = count(isNumber) + characters + escapes;
  const freely = (beat: number) => ({ always: rivals(beat, all - beat), following: none, onlyVoid: none });
  if (manner === UNDER_WHALE) return freely(count((other) => reach(other) > numberOf(code)));
  if (manner === UNDER_STINGRAY) return freely(count((other) => isNumber(other) && numberOf(other) < numberOf(code)));
  if (isEscape(code)) return freely(all - escapes);
  if (!isNumber(code)) return freely(count((other) => beats(other, code)));

  // The colours are alike, so the Wild 15 is weighed as the first of them.
  const suit = suitOf(code) === WILD_SUIT ? 0 : suitOf(code);
  const above = count((other) => follows(other, suit) && reach(other) > numberOf(code));
  const below = count((other) => follows(other, suit)) - above - 1;
  const suitSize = count((other) => suitOf(other) === BLACK);
  const colours = (SUITS.length - 1) * suitSize;
  const always = rivals(characters, escapes);
  if (manner === TRUMPING) {
    return { always, following: rivals(0, suitSize), onlyVoid: rivals(above, below + colours - suitSize) };
  }
  const onlyVoid = suit === BLACK ? rivals(0, colours) : rivals(suitSize, colours - suitSize);
  return { always, following: rivals(above, below), onlyVoid };
}

export function measureOdds(deck: readonly Code[]): Odds {
  const spoiled = deck.filter(isMonster).length / deck.length;
  const canBeat = new Float64Array(oddsIndex(LARGEST_ROUND + 1, 0, 0));
  const mustBeat = new Float64Array(canBeat.length);
  for (let manner = 0; manner < MANNERS; manner++) {
    for (let code = 0; code < NO_CARD; code++) {
      const { always, following, onlyVoid } = rivalsOf(code, manner, deck);
      const suit = following.beat + following.lose;
      for (let size = 1; size <= LARGEST_ROUND; size++) {
        const holdsNone = (count: number) => Math.max(0, 1 - count / deck.length) ** size;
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
