// How the captains play Lobo 77. A style only ever favours a safe card, so it never throws a life away.
import type { Bots, Style } from '../../../bots/contract';
import type { Seat } from '../../../rules/game';
import { amountOf, type Card, LIMIT } from '../../../rules/lobo-77/cards';
import { nextSurvivor } from '../../../rules/lobo-77/state';
import type { Move, View } from '../../../rules/lobo-77/types';
import { codeOf, costsLife, isRescue } from './policy';

/** In lives: enough to spend a card that is worth keeping, and enough to choose among the numbers. */
const LEANINGS = { spend: 0.75, prefer: 0.45 };
/** The totals from which a captain gives in to its habit, and from which a card is an attack. */
const TOTALS = { double: 55, relief: 60, attack: 66 };
const SMALL = 5;

export const isSafe = (view: View, card: Card): boolean =>
  !costsLife(view.total, codeOf(card), view.options.standingCosts);

export const isSmall = (card: Card): boolean => !isRescue(card) && amountOf(card) <= SMALL;

const liking =
  (worth: number, likes: (view: View, card: Card) => boolean): Style<View, Move> =>
  (view, move) =>
    move.type === 'play' && isSafe(view, move.card) && likes(view, move.card) ? worth : 0;

/** Whether the card leaves a hard turn to a player whose lives are the most, or the fewest, of unequal rivals. */
export function attacks(view: View, card: Card, extreme: (...lives: number[]) => number): boolean {
  const lives = view.players.map((player) => player.lives);
  const rivals = lives.filter((left, seat) => left > 0 && seat !== view.seat);
  const direction = card === 'reverse' ? (-view.direction as 1 | -1) : view.direction;
  const victim = nextSurvivor({ seats: view.seats, lives }, view.seat as Seat, direction);
  const isHard = isRescue(card)
    ? view.total >= TOTALS.attack && card !== '-10'
    : view.total + amountOf(card) >= LIMIT - 2;
  return isHard && view.owed === 1 && lives[victim] === extreme(...rivals) && new Set(rivals).size > 1;
}

export const styles: Bots<View, Move>['styles'] = {
  boaster: liking(LEANINGS.spend, ({ total }, card) => card === 'x2' && total >= TOTALS.double),
  wary: liking(LEANINGS.spend, ({ total }, card) => card === '-10' && total >= TOTALS.relief),
  hasty: liking(LEANINGS.spend, (_, card) => card === 'reverse'),
  shy: liking(LEANINGS.prefer, (_, card) => isSmall(card)),
  hoarder: liking(LEANINGS.spend, (_, card) => card !== 'x2' && card !== '-10'),
  spoiler: liking(LEANINGS.spend, (view, card) => attacks(view, card, Math.max)),
  hunter: liking(LEANINGS.spend, (view, card) => attacks(view, card, Math.min)),
};
