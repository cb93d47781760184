import * as rules from '../../../rules/skull-king/cards';
import { CARDS, type Card, FACES, type Face, type Kind, SUITS } from '../../../rules/skull-king/cards';

/** A card as a small integer: its place in `CARD_OF`. Playouts read these millions of times a second. */
export type Code = number;

/** A card keeps its code when it is played as itself, as a Pirate or as a 0. Each other face needs one more. */
const keepsCode = (face: Face): boolean => face === rules.cardOf(face) || /:(pirate|0)$/.test(face);

export const CARD_OF: readonly (Card | Face)[] = [...CARDS, ...FACES.filter((face) => !keepsCode(face))];
/** Worth nothing in every table. */
export const NO_CARD: Code = CARD_OF.length;
export const CODE_COUNT = NO_CARD + 1;

const CODES = new Map<Card | Face, Code>([
  ...CARD_OF.map((card, code) => [card, code] as const),
  ...FACES.filter(keepsCode).map((face) => [face, CARDS.indexOf(rules.cardOf(face))] as const),
]);

export function codeOf(card: Card | Face): Code {
  return CODES.get(card) as Code;
}

export const LOOT = codeOf('loot');
export const MERMAID = codeOf('mermaid');
export const TIGRESS = codeOf('tigress');
export const TIGRESS_ESCAPE = codeOf('tigress:escape');
export const KING = codeOf('king');
export const WHALE = codeOf('whale');
export const KRAKEN = codeOf('kraken');
export const WILD = codeOf('wild');
export const MATE = codeOf('mate');
export const STINGRAY = codeOf('stingray');
export const LOCKER = codeOf('locker');
export const PLANK = codeOf('plank');
export const VOLLEY = codeOf('volley');

/** A suit is its place in `SUITS`. */
export const BLACK = SUITS.indexOf('black');
/** The suit of a special card. */
export const NO_SUIT: number = SUITS.length;
/** The suit of the Wild 15 until it has a colour. */
export const WILD_SUIT = NO_SUIT + 1;

/** A table by code of something that the rules say about each card. */
export function tabulate(value: (card: Card | Face) => number | boolean): Int8Array {
  return Int8Array.from(CARD_OF, (card) => Number(value(card)));
}

const ofKind = (...kinds: Kind[]) => tabulate((card) => kinds.includes(rules.kindOf(card)));

const SUIT = tabulate((card) => (card === 'wild' ? WILD_SUIT : [...SUITS, null].indexOf(rules.suitOf(card))));
const SUIT_BITS = tabulate((card) => (card === 'wild' ? (1 << BLACK) - 1 : 1 << SUIT[codeOf(card)]));
const IS_COLOUR = tabulate((card) => rules.kindOf(card) === 'number' && rules.suitOf(card) !== 'black');
const NUMBER = tabulate(rules.numberOf);
const IS_PIRATE = ofKind('pirate', 'tigress');
const IS_ESCAPE = ofKind('escape', 'loot');
const IS_MONSTER = tabulate(rules.isMonster);
const IS_TOOL = ofKind('locker', 'plank', 'volley');
const HELD_AS = tabulate((card) => codeOf(rules.cardOf(card)));
const OTHER_FACE = tabulate((card) =>
  card === 'tigress' || rules.isZeroOrTop(card) ? codeOf(rules.facesOf(rules.cardOf(card))[1]) : NO_CARD,
);

export const suitOf = (code: Code): number => SUIT[code];
/** 0 for a special card. */
export const numberOf = (code: Code): number => NUMBER[code];
/** A number of any suit but black. */
export const isColour = (code: Code): boolean => IS_COLOUR[code] === 1;
export const isPirate = (code: Code): boolean => IS_PIRATE[code] === 1;
export const isEscape = (code: Code): boolean => IS_ESCAPE[code] === 1;
export const isMonster = (code: Code): boolean => IS_MONSTER[code] === 1;
/** The Locker, the Plank or the Volley, which act on a trick and cannot win it. */
export const isTool = (code: Code): boolean => IS_TOOL[code] === 1;
/** The card in the hand that a played face came from. */
export const heldAs = (code: Code): Code => HELD_AS[code];
/** The Tigress as an Escape, or a 0/14 as a 14. `NO_CARD` for any other card in a hand. */
export const otherFace = (held: Code): Code => OTHER_FACE[held];
/** Whether its player has something to declare. */
export const hasFaces = (held: Code): boolean => OTHER_FACE[held] !== NO_CARD || held === WILD;

/** By suit: the Wild 15 as it is played on that lead. */
export const WILD_ON: readonly Code[] = rules.facesOf('wild').map(codeOf);

/** One bit for each suit that the card is of, with `NO_SUIT` as a suit. The Wild 15 in a hand is of every colour. */
export const suitBits = (code: Code): number => SUIT_BITS[code];
export const follows = (code: Code, suit: number): boolean => ((SUIT_BITS[code] >> suit) & 1) === 1;
