import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { bonusesOf, bonusPoints } from '../../../rules/skull-king/bonuses';
import {
  CARDS,
  type Card,
  cardOf,
  type Face,
  isMonster,
  isSecondCopy,
  kindOf,
  numberOf,
} from '../../../rules/skull-king/cards';
import { copiesOf } from '../../../rules/skull-king/deck';
import type { Options } from '../../../rules/skull-king/options';
import { judgeTrick } from '../../../rules/skull-king/trick';
import type { FinishedTrick } from '../../../rules/skull-king/types';
import type { Setting } from '../../../scorepad/contract';

/** A bonus is known by the smallest trick that pays it. The rules judge that trick, so no figure is kept here. */
interface Capture {
  /** The card that is captured. */
  prey(options: Options): Face;
  /** The card that must take it, unless any may. */
  by?: Face;
  /** The cards that count as the same prey, if it is not one of a kind. */
  alike?(card: Card): boolean;
}

const top = (suit: string): Capture => ({ prey: ({ topNumber }) => `${suit}${topNumber}` as Face });
const second = (face: Face): Capture => ({
  prey: () => face,
  alike: (card) => isSecondCopy(card) && numberOf(card) === numberOf(face),
});

/** Stored pads name these keys. */
const CAPTURES = {
  greenTop: top('G'),
  yellowTop: top('Y'),
  purpleTop: top('P'),
  blackTop: top('B'),
  pirate: { prey: () => 'navigator', by: 'king', alike: (card) => kindOf(card) === 'pirate' || card === 'tigress' },
  fleeingTigress: { prey: () => 'tigress:escape', by: 'king' },
  mermaid: { prey: () => 'mermaid', by: 'smuggler' },
  king: { prey: () => 'king', by: 'mermaid' },
  mate: { prey: () => 'mate', by: 'king' },
  secondSeven: second('G7x'),
  secondEight: second('P8x'),
  monster: { prey: () => 'stingray', by: 'locker', alike: isMonster },
} satisfies Record<string, Capture>;

export type CaptureKind = keyof typeof CAPTURES;
export const CAPTURE_KINDS = Object.keys(CAPTURES) as CaptureKind[];
export const isCapture = (kind: string): kind is CaptureKind => Object.hasOwn(CAPTURES, kind);

/** The prey, and then its captor. */
export function facesOfCapture(kind: CaptureKind, options: Options): Face[] {
  const { prey, by }: Capture = CAPTURES[kind];
  return by ? [prey(options), by] : [prey(options)];
}

/** How many times one round can give it. */
export function preyInDeck(kind: CaptureKind, { options, seats }: Setting<Options>): number {
  const { prey, alike }: Capture = CAPTURES[kind];
  const copies = (card: Card): number => copiesOf(card, options, seats);
  if (facesOfCapture(kind, options).some((face) => copies(cardOf(face)) === 0)) return 0;
  return alike ? sum(CARDS.filter(alike).map(copies)) : copies(cardOf(prey(options)));
}

export function judged(cards: FinishedTrick['cards'], { options, seats }: Setting<Options>): FinishedTrick {
  return { cards, outcome: judgeTrick(cards, options, seats) };
}

/** The seat plays all of its cards, so that whichever of them earns the bonus, the seat has it. */
export function trickOfCapture(kind: CaptureKind, seat: Seat, setting: Setting<Options>): FinishedTrick {
  return judged(
    facesOfCapture(kind, setting.options).map((card) => ({ seat, card })),
    setting,
  );
}

/** 0 where it is no bonus. */
export function pointsOfCapture(kind: CaptureKind, setting: Setting<Options>): number {
  return preyInDeck(kind, setting) > 0 ? bonusPoints(bonusesOf(trickOfCapture(kind, 0, setting).outcome, 0)) : 0;
}
