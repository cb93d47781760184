// How hard rates a card: it describes the position after it to the network. The names and meanings of the inputs are
// those that the network was fitted with, so a change to them needs a new fit.
import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { amountOf, CARDS, type Card, isElevens, isNumber, LIMIT } from '../../../rules/lobo-77/cards';
import { outsToEnd } from '../../../rules/lobo-77/judge';
import type { Move, View } from '../../../rules/lobo-77/types';
import { type ByCode, chancesOf, countsWithout, readHand } from './clues';
import { evaluate, type Inputs } from './network';
import { chanceAfterLoss, chanceOfWinning } from './odds';
import { codeOf, costsLife, isRescue } from './policy';
import { type Sequel, sequelOf } from './sequel';

const between = (least: number, most: number) =>
  CARDS.filter((card) => amountOf(card) >= least && amountOf(card) <= most);
const RESCUES = CARDS.filter(isRescue);
/** The kinds of card that are counted in a rival's hand, and among the unseen cards. */
const HELD: Record<string, Card[]> = {
  ...Object.fromEntries(RESCUES.map((card) => [card, [card]])),
  '2-3': between(2, 3),
  '4-6': between(4, 6),
  '7-9': between(7, 9),
  '10': ['10'],
  '11-33': between(11, 33),
  '44-76': between(44, 76),
};
const UNSEEN: Record<string, Card[]> = { rescues: RESCUES, '-10': ['-10'], x2: ['x2'], '2-5': between(2, 5) };
/** Below this total the network is told only the nearest multiple of the step. */
const ROUGH = { below: 50, step: 4 };
const MOST_PLAYERS = 6;
const LOW_DECK = 12;
const MOST_GAIN = 2;

interface Rival {
  /** For each slot of the hand, the chance of each card. */
  slots: ByCode[];
  /** What it is worth to the seat that this rival loses a life, in the seat's own lives. */
  gain: number;
  lastCard: Card | undefined;
}

/** Gives each move the seat's chance of winning the game after it, less a life for a card that needlessly costs one. */
export function judgeMoves(view: View, moves: Move[]): (move: Move) => number {
  const seat = view.seat as Seat;
  const lives = view.players.map((player) => player.lives);
  const outsLeft = outsToEnd(view.options.ending, view.seats) - view.out.length;
  const now = chanceOfWinning(lives, seat, outsLeft);
  const life = now - chanceAfterLoss(lives, seat, outsLeft, seat);
  const unseen = countsWithout([...view.hand, ...view.pile]);
  const rivals: Rival[] = [];
  const rivalAt = (other: Seat): Rival =>
    (rivals[other] ??= {
      slots: readHand(view, other).map((weights) => chancesOf(unseen, weights)),
      gain: (chanceAfterLoss(lives, seat, outsLeft, other) - now) / life,
      lastCard: view.plays.findLast((play) => play.seat === other)?.card,
    });
  const table = tableInputs(view, chancesOf(unseen));
  const isSafe = (card: Card) => isSafeAt(view, view.total, card);
  const hasSafeCard = moves.some((move) => move.type === 'play' && isSafe(move.card));

  function judge(card: Card): number {
    const sequel = sequelOf(view, card);
    const neighbours = (['next', 'second', 'last'] as const)
      .filter((role) => sequel[role] !== seat && sequel.total < LIMIT)
      .flatMap((role) => rivalInputs(view, sequel.total, role, rivalAt(sequel[role])));
    // The network was never shown a life given away, so it is not trusted to price one.
    const waste = Number(hasSafeCard && !isSafe(card));
    return now + life * (evaluate([...table, ...cardInputs(view, card, sequel), ...neighbours]) - waste);
  }

  const values = new Map<Move, number>();
  return (move) => {
    if (!values.has(move)) values.set(move, move.type === 'play' ? judge(move.card) : now);
    return values.get(move) as number;
  };
}

function tableInputs({ players, turn, options, deckCount }: View, unseen: ByCode): Inputs {
  return [
    [`players ${Math.min(MOST_PLAYERS, players.filter(({ lives }) => lives > 0).length)}`, 1],
    [`lives ${players[turn].lives}`, 1],
    ['standing costs', Number(options.standingCosts)],
    ['needs no number', Number(options.afterDouble !== 'oneNumber')],
    ['deck runs low', Math.max(0, 1 - deckCount / LOW_DECK)],
    ...Object.entries(UNSEEN).map(([kind, cards]): Inputs[number] => [`unseen ${kind}`, shareOf(unseen, cards)]),
  ];
}

function cardInputs(view: View, card: Card, { total, hand, turnCards, next, last }: Sequel): Inputs {
  const { options, players } = view;
  const rough = ROUGH.step * Math.round(Math.max(0, total) / ROUGH.step);
  const playable = hand.filter((each) => !isRescue(each) && isSafeAt(view, total, each));
  return [
    ...hand.map((each): Inputs[number] => [`holds ${each}`, 1]),
    [`rescues ${hand.filter(isRescue).length}`, 1],
    [`safe numbers ${playable.length}`, 1],
    [`total ${total < ROUGH.below ? rough : Math.min(total, LIMIT)}`, 1],
    [`next lives ${players[next].lives}`, 1],
    [`last lives ${players[last].lives}`, 1],
    ['costs a life', Number(!isSafeAt(view, view.total, card))],
    ['doubles', Number(turnCards.includes('x2'))],
    ['reverses', Number(card === 'reverse')],
    ['stands on elevens', Number(options.standingCosts && isElevens(total))],
    ['owes more', Number(view.owed > 1)],
    ['owes a number', Number(view.owed > 1 && !isNumber(card) && options.afterDouble === 'oneNumber')],
  ];
}

function rivalInputs(view: View, total: number, role: string, { slots, gain, lastCard }: Rival): Inputs {
  const safe = CARDS.filter((card) => isSafeAt(view, total, card));
  const expected = (cards: Card[]) => sum(slots.map((slot) => shareOf(slot, cards)));
  const { none, one } = chancesOfHolding(slots, safe);
  const numbers = safe.filter((card) => !isRescue(card));
  const inputs: Inputs = [
    ['is in', 1],
    ['gain', Math.max(-MOST_GAIN, Math.min(MOST_GAIN, gain))],
    ['no safe card', none],
    ['one safe card', one],
    ['safe cards', expected(safe)],
    ['no safe number', chancesOfHolding(slots, numbers).none],
    ...Object.entries(HELD).map(([kind, cards]): Inputs[number] => [`holds ${kind}`, expected(cards)]),
    ...RESCUES.map((card): Inputs[number] => [`played ${card}`, Number(card === lastCard)]),
  ];
  return inputs.map(([name, value]) => [`${role} ${name}`, value]);
}

function chancesOfHolding(slots: ByCode[], cards: Card[]): { none: number; one: number } {
  let [none, one] = [1, 0];
  for (const slot of slots) {
    const chance = shareOf(slot, cards);
    [none, one] = [none * (1 - chance), one * (1 - chance) + none * chance];
  }
  return { none, one };
}

function shareOf(chances: ByCode, cards: Card[]): number {
  return cards.reduce((all, card) => all + chances[codeOf(card)], 0);
}

function isSafeAt({ options }: View, total: number, card: Card): boolean {
  return !costsLife(total, codeOf(card), options.standingCosts);
}
