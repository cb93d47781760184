// What tells the captains apart. A habit is the share of its chances that a bot takes, unless it says otherwise.
import * as lobo from '../../src/games/lobo-77/bots/styles';
import * as skullKing from '../../src/games/skull-king/bots/styles';
import type { GameId, Seat, Tagged } from '../../src/rules/game';
import type { Card } from '../../src/rules/lobo-77/cards';
import type { View as LoboView } from '../../src/rules/lobo-77/types';
import { bonusesOf, bonusPoints } from '../../src/rules/skull-king/bonuses';
import type { Face } from '../../src/rules/skull-king/cards';
import type { View as SkullKingView } from '../../src/rules/skull-king/types';

/** Null where the decision says nothing about it. */
type Habit = (view: never, made: Tagged, moves: Tagged[]) => number | null;

const cardsIn = <Played>(moves: Tagged[]): Played[] =>
  moves.flatMap((move) => (move.type === 'play' ? [(move as Tagged & { card: Played }).card] : []));

/** A chance is a turn with a sensible card that is such, and one that is not. */
function plays<View, Played>(
  isSuch: (view: View, card: Played) => boolean,
  isSensible: (view: View, card: Played) => boolean,
): Habit {
  return (view, made, moves) => {
    const kinds = new Set(cardsIn<Played>(moves).flatMap((card) => (isSensible(view, card) ? isSuch(view, card) : [])));
    return kinds.size === 2 ? Number(isSuch(view, cardsIn<Played>([made])[0])) : null;
  };
}

const ofBid =
  (measure: (tricks: number) => number): Habit =>
  (_, made) =>
    made.type === 'bid' ? measure((made as Tagged & { tricks: number }).tricks) : null;

const always = (): boolean => true;
const wantsTricks = (view: SkullKingView): boolean => skullKing.needOf(view, view.seat as Seat) > 0;
const captures = (view: SkullKingView, card: Face): boolean =>
  bonusPoints(bonusesOf(skullKing.outcomeWith(view, card), view.seat as Seat)) > 0;
const safely = (isSuch: (view: LoboView, card: Card) => boolean): Habit => plays(isSuch, lobo.isSafe);

export const HABITS: Record<GameId, Record<string, Habit>> = {
  'skull-king': {
    meanBid: ofBid((tricks) => tricks),
    zeroBids: ofBid((tricks) => Number(tricks === 0)),
    spoils: plays(skullKing.spoils, always),
    strongCards: plays((_, card: Face) => skullKing.isStrong(card), wantsTricks),
    captures: plays(captures, wantsTricks),
  },
  'lobo-77': {
    doubles: safely((_, card) => card === 'x2'),
    minusTens: safely((_, card) => card === '-10'),
    reverses: safely((_, card) => card === 'reverse'),
    smallCards: safely((_, card) => lobo.isSmall(card)),
    atLeader: safely((view, card) => lobo.attacks(view, card, Math.max)),
    atWeakest: safely((view, card) => lobo.attacks(view, card, Math.min)),
  },
};

/** By habit: what each decision that bore on it showed. */
export type Samples = Record<string, number[]>;

export function noteHabits(samples: Samples, game: GameId, view: unknown, made: Tagged, moves: Tagged[]): void {
  for (const [name, habit] of Object.entries(HABITS[game])) {
    const sample = habit(view as never, made, moves);
    samples[name] ??= [];
    if (sample !== null) samples[name].push(sample);
  }
}
