// Who wins a trick. Nothing here needs a game's state.
import type { Seat } from '../game';
import { bonusFor, captureBonus } from './bonuses';
import { isMonster, type Kind, kindOf, numberOf, suitOf } from './cards';
import type { Options } from './options';
import type { FinishedTrick, Outcome, Played, View } from './types';

type Verdict = Pick<Outcome, 'winner' | 'leads' | 'why'>;

/** The places in the trick of the Pirates that its Plank may remove. Empty without a Plank. */
export function plankVictims(trick: readonly Played[]): number[] {
  if (!trick.some(({ card }) => card === 'plank')) return [];
  return trick.flatMap(({ card }, place) => (kindOf(card) === 'pirate' ? [place] : []));
}

/**
 * Who wins, and why. Of an unfinished trick, which must have a card: who would, if it ended here. `chosen` is the one of
 * `plankVictims` that walks, by default the first.
 */
export function judgeTrick(
  trick: readonly Played[],
  options: Options,
  handsAtTable: number,
  chosen: number | null = null,
): Outcome {
  if (trick.length === 0) throw new Error('An empty trick has no outcome');
  const walks = chosen ?? plankVictims(trick).at(0) ?? null;
  const locker = lockerIn(trick, options);
  const left = cardsLeft(trick, { walks, locker });
  const monster = left.findLast(({ card }) => isMonster(card));
  const best = bestCard(left) ?? { winner: null, leads: trick[0].seat, why: 'noCardCanWin' };
  let verdict: Verdict = best;
  if (monster?.card === 'kraken') {
    const leads =
      options.krakenLead === 'nextPlayer' ? seatAfter(monster.seat, trick, options, handsAtTable) : best.leads;
    verdict = { winner: null, leads, why: 'kraken' };
  } else if (monster) verdict = byNumbersAlone(left, monster);

  const { winner, why } = verdict;
  const bonuses = winner === null ? [] : left.flatMap(({ card }) => captureBonus(card, why, options) ?? []);
  const looters = winner === null || monster ? [] : left.filter(({ card, seat }) => card === 'loot' && seat !== winner);
  return { ...verdict, bonuses, allies: looters.map(({ seat }) => seat), walks, locker };
}

/** How the trick on the table would end if it stopped here, or null if it has no card yet. */
export function outcomeSoFar({ trick, options, handSizes, walks }: View): Outcome | null {
  return trick.length > 0 ? judgeTrick(trick, options, handSizes.length, walks) : null;
}

/** A trick without the Pirate who walked the Plank and the monsters that the Locker took. */
export function cardsLeft(trick: readonly Played[], { walks, locker }: Pick<Outcome, 'walks' | 'locker'>): Played[] {
  return trick.filter(({ card }, place) => place !== walks && !(locker && isMonster(card)));
}

/** A seat has two cards in a trick only if its first was the Volley, which cannot win. */
export function winningPlay({ cards, outcome }: FinishedTrick): Played | undefined {
  return cards.findLast(({ seat }) => seat === outcome.winner);
}

function lockerIn(trick: readonly Played[], options: Options): Outcome['locker'] {
  const locker = trick.find(({ card }) => card === 'locker');
  if (!locker) return null;
  const bonuses = trick.flatMap(({ card }) => (isMonster(card) && bonusFor('monster', options)) || []);
  return bonuses.length > 0 ? { seat: locker.seat, bonuses } : null;
}

function wonBy({ seat }: Played, why: Outcome['why']): Verdict {
  return { winner: seat, leads: seat, why };
}

/** Under the Whale or the Stingray. */
function byNumbersAlone(trick: readonly Played[], monster: Played): Verdict {
  const why = monster.card === 'whale' ? 'whale' : 'stingray';
  const numbers = trick.filter(({ card }) => kindOf(card) === 'number');
  if (numbers.length === 0) return { winner: null, leads: monster.seat, why: `${why}NoNumber` };
  return wonBy(firstOf(why === 'whale' ? Math.max : Math.min, numbers), why);
}

/** Beside a ghost this follows the trick's own order, which is not clockwise. */
function seatAfter(seat: Seat, trick: readonly Played[], options: Options, handsAtTable: number): Seat {
  const place = trick.findIndex((played) => played.seat === seat);
  const next = options.ghost ? trick[(place + 1) % handsAtTable] : undefined;
  return next?.seat ?? (seat + 1) % handsAtTable;
}

/** The winner as if no monster were there. */
function bestCard(trick: readonly Played[]): Verdict | null {
  const first = (...kinds: Kind[]) => trick.find(({ card }) => kinds.includes(kindOf(card)));
  const [king, mate, pirate, mermaid] = [first('king'), first('mate'), first('pirate'), first('mermaid')];
  if (mermaid && (king || mate)) return wonBy(mermaid, king ? 'mermaidTakesKing' : 'mermaidTakesMate');
  if (king) return wonBy(king, 'king');
  if (mate) return wonBy(mate, 'mate');
  if (pirate) return wonBy(pirate, 'pirate');
  if (mermaid) return wonBy(mermaid, 'mermaid');
  const [number, fleeing] = [first('number'), first('escape', 'loot')];
  if (!number) return fleeing ? wonBy(fleeing, 'firstEscape') : null;
  const blacks = trick.filter(({ card }) => suitOf(card) === 'black');
  if (blacks.length > 0) return wonBy(firstOf(Math.max, blacks), 'black');
  const followers = trick.filter(({ card }) => kindOf(card) === 'number' && suitOf(card) === suitOf(number.card));
  return wonBy(firstOf(Math.max, followers), 'suit');
}

/** The first of the highest, or of the lowest, of some numbers. */
function firstOf(extreme: (...values: number[]) => number, numbers: readonly Played[]): Played {
  const values = numbers.map(({ card }) => numberOf(card));
  return numbers[values.indexOf(extreme(...values))];
}
