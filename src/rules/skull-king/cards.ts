export const SUITS = ['green', 'yellow', 'purple', 'black'] as const;
export type Suit = (typeof SUITS)[number];

/** The Pirates of the base game. The expansion adds the Enforcer. */
export const BASE_PIRATES = ['navigator', 'smuggler', 'gambler', 'seer', 'quartermaster'] as const;
export const PIRATES = [...BASE_PIRATES, 'enforcer'] as const;
export type Pirate = (typeof PIRATES)[number];

const SUIT_LETTERS = ['G', 'Y', 'P', 'B'] as const;
type Letter = (typeof SUIT_LETTERS)[number];
/** `0` is the expansion's 0/14, and `7x` and `8x` are its second 7 and 8. */
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7, '7x', 8, '8x', 9, 10, 11, 12, 13, 14] as const;
type NumberCard = `${Letter}${(typeof NUMBERS)[number]}` | 'wild';
type ZeroOrTop = `${Letter}0`;

const EXPANSION_SPECIALS = ['mate', 'stingray', 'locker', 'plank', 'volley'] as const;
const SPECIALS = [
  'escape',
  'loot',
  'volley',
  'plank',
  'locker',
  'mermaid',
  ...PIRATES,
  'tigress',
  'mate',
  'king',
  'stingray',
  'whale',
  'kraken',
] as const;
export type Special = (typeof SPECIALS)[number];

/** A card in a hand. Copies are equal strings: cards have no ids that could give a hidden one away. */
export type Card = NumberCard | Special;

/** A card in a trick, where the Tigress, a 0/14 and the Wild 15 are declared. On black the Wild 15 stays `wild`. */
export type Face =
  | Exclude<Card, 'tigress' | ZeroOrTop>
  | `tigress:${'pirate' | 'escape'}`
  | `${ZeroOrTop}:${0 | 14}`
  | `wild:${Exclude<Letter, 'B'>}`;

/** Every different card, in the order in which hands are sorted. Old games replay only while their cards keep it. */
export const CARDS: readonly Card[] = [
  ...SUIT_LETTERS.flatMap((letter) => NUMBERS.map((number): Card => `${letter}${number}`)),
  'wild',
  ...SPECIALS,
];

const WILD_NUMBER = 15;

/** Whether this is a 0/14, declared or not. */
export function isZeroOrTop(card: Card | Face): card is ZeroOrTop | `${ZeroOrTop}:${0 | 14}` {
  return card[1] === '0';
}

/** Whether this is a suit's second 7 or second 8. */
export function isSecondCopy(card: Card | Face): boolean {
  return card[2] === 'x';
}

export function isWild(card: Card | Face): boolean {
  return card.startsWith('wild');
}

export function isFromExpansion(card: Card | Face): boolean {
  const isNewNumber = isZeroOrTop(card) || isSecondCopy(card) || isWild(card);
  return isNewNumber || card === 'enforcer' || (EXPANSION_SPECIALS as readonly string[]).includes(card);
}

/** The ways in which a card can be played. */
export function facesOf(card: Card): Face[] {
  if (card === 'tigress') return ['tigress:pirate', 'tigress:escape'];
  if (card === 'wild') return ['wild:G', 'wild:Y', 'wild:P', 'wild'];
  return isZeroOrTop(card) ? [`${card}:0`, `${card}:14`] : [card];
}

export const FACES: readonly Face[] = CARDS.flatMap(facesOf);

/** Each special card but a Pirate is a kind of its own, so that a table by kind cannot overlook a new one. */
export type Kind = 'number' | 'pirate' | Exclude<Special, Pirate>;

interface Traits {
  card: Card;
  kind: Kind;
  suit: Suit | null;
  number: number;
}

function traitsOf(face: Card | Face): Traits {
  const [card, declared] = face.split(':') as [Card, string?];
  const suitBy = (letter = ''): Suit | null => SUITS[(SUIT_LETTERS as readonly string[]).indexOf(letter)] ?? null;
  if (card === 'wild') return { card, kind: 'number', suit: suitBy(declared), number: WILD_NUMBER };
  const suit = suitBy(card[0]);
  if (suit) return { card, kind: 'number', suit, number: Number.parseInt(declared ?? card.slice(1), 10) };
  return { card, kind: isNamedPirate(card) ? 'pirate' : ((declared ?? card) as Kind), suit: null, number: 0 };
}

const TRAITS = Object.fromEntries([...CARDS, ...FACES].map((card) => [card, traitsOf(card)]));

/** A declared Tigress is of the kind that she was declared. */
export function kindOf(card: Card | Face): Kind {
  return TRAITS[card].kind;
}

/** Null for a special card, and for a Wild 15 that has no colour. */
export function suitOf(card: Card | Face): Suit | null {
  return TRAITS[card].suit;
}

/** 0 for a special card, and for a 0/14 until it is declared 14. */
export function numberOf(card: Card | Face): number {
  return TRAITS[card].number;
}

export function isNamedPirate(card: Card | Face): card is Pirate {
  return (PIRATES as readonly string[]).includes(card);
}

export function cardOf(face: Card | Face): Card {
  return TRAITS[face].card;
}

export function isMonster(card: Card | Face): boolean {
  return card === 'kraken' || card === 'whale' || card === 'stingray';
}

/** How many cards the Smuggler takes, what the Gambler may stake, and how far the Quartermaster may move a bid. */
export const SMUGGLED_CARDS = 2;
export const STAKES = [0, 10, 20] as const;
export const SHIFTS = [-1, 0, 1] as const;

export function worksAfterLastTrick(pirate: Pirate): boolean {
  return pirate === 'quartermaster';
}

export function needsUndealt(pirate: Pirate): boolean {
  return pirate === 'smuggler' || pirate === 'seer';
}
