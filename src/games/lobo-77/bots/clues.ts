// What a seat's plays say about its hand. Who plays a 3 at a low total held no 10 then, but has drawn since; so each
// card in the hand is judged only on the plays that it has sat through.
import type { Seat } from '../../../rules/game';
import { copies, sum } from '../../../rules/lists';
import { amountOf, CARDS, type Card, DECK } from '../../../rules/lobo-77/cards';
import type { View } from '../../../rules/lobo-77/types';
import { AMOUNTS, type Code, codeOf, costsLife, rateByHabit, rateCard } from './policy';
import { fullHandSize } from './sequel';

/** A number for each different card. */
export type ByCode = number[];

/** How often a player passes over a card that everybody would call better. */
const LAPSE = 0.03;
const NO_CLUE: ByCode = CARDS.map(() => 1);
const IN_DECK: ByCode = CARDS.map((card) => DECK.filter((each) => each === card).length);

/** How many of each card the deck has besides these. */
export function countsWithout(seen: readonly Card[]): ByCode {
  const counts = IN_DECK.slice();
  for (const card of seen) counts[codeOf(card)]--;
  return counts;
}

/** The chance of each card, when it is as likely as its count times its weight. */
export function chancesOf(counts: ByCode, weights: ByCode = NO_CLUE): ByCode {
  const all = weigh(counts, weights);
  return counts.map((count, code) => (count * weights[code]) / all);
}

/** For each slot of the seat's full hand, the longest held first: how much likelier than by chance each card is. */
export function readHand(view: View, seat: Seat): ByCode[] {
  const { plays, pile, options } = view;
  let slots = copies(NO_CLUE, fullHandSize(view, seat));
  let total = view.total - sum(plays.map(({ card }) => amountOf(card)));
  for (const [index, play] of plays.entries()) {
    if (play.seat === seat) {
      const counts = countsWithout(pile.slice(0, Math.max(0, pile.length - plays.length + index)));
      slots = afterPlay(slots, codeOf(play.card), passedOver(total, codeOf(play.card), options.standingCosts), counts);
    }
    total += amountOf(play.card);
  }
  return slots;
}

function afterPlay(slots: ByCode[], played: Code, passed: ByCode, counts: ByCode): ByCode[] {
  const all = sum(counts);
  const blames: number[] = [];
  const kept = slots.map((slot) => {
    const weights = slot.map((weight, code) => weight * passed[code]);
    const scale = all / weigh(counts, weights);
    blames.push(slot[played] * scale);
    return weights.map((weight) => weight * scale);
  });
  // The card came from one slot, and those behind it move up. Nobody knows which, so each is a blend of the two cases.
  let moved = 0;
  const older = kept.slice(0, -1).map((slot, at) => {
    moved += blames[at] / sum(blames);
    return slot.map((weight, code) => weight * (1 - moved) + kept[at + 1][code] * moved);
  });
  return [...older, NO_CLUE];
}

/** By card: how likely a player who held it would be to make this play. Half play by habit, and half as normal does. */
function passedOver(total: number, played: Code, standingCosts: boolean): ByCode {
  const costs = (code: Code) => costsLife(total, code, standingCosts);
  return CARDS.map((_, code) => {
    // Habits differ on which of 0, -10, x2 and reverse to spend first.
    const isTaste = code !== played && AMOUNTS[code] <= 0 && AMOUNTS[played] <= 0 && costs(code) === costs(played);
    const byHabit = rateByHabit(total, code, standingCosts) <= rateByHabit(total, played, standingCosts);
    const bySkill = rateCard(total, code, standingCosts, 1) <= rateCard(total, played, standingCosts, 1);
    return LAPSE + ((1 - LAPSE) * ((isTaste ? 0.5 : Number(byHabit)) + Number(bySkill))) / 2;
  });
}

function weigh(counts: ByCode, weights: ByCode): number {
  return counts.reduce((all, count, code) => all + count * weights[code], 0);
}
