// Frozen: the bots' published figures are measured against this, so a change here voids them all.
import { type Card, type Face, kindOf, numberOf, suitOf } from '../../src/rules/skull-king/cards';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import type { Move, View } from '../../src/rules/skull-king/types';

type Play = Extract<Move, { type: 'play' }>;

const SPECIAL_TRICKS = {
  king: 0.95,
  pirate: 0.85,
  tigress: 0.85,
  mermaid: 0.65,
  escape: 0,
  loot: 0,
  whale: 0,
  kraken: 0,
  mate: 0.85,
  stingray: 0,
  locker: 0,
  plank: 0,
  volley: 0,
};

const MARGIN = 0.3;

/** Bids the sum of its cards' chances, then takes tricks while it is short of them, and ducks when it is not. */
export function steering(view: View, moves: Move[]): Move {
  const strength = view.hand.reduce((sum, card) => sum + chanceOf(view, card), 0);
  if (view.phase === 'bidding') return { type: 'bid', tricks: Math.floor(strength + MARGIN) };
  if (view.phase !== 'playing') return moves.find(changesNothing) ?? moves[0];

  const seat = view.seat as number;
  const plays = (moves as Play[]).toSorted((a, b) => chanceOf(view, a.card) - chanceOf(view, b.card));
  const winning = plays.filter(
    ({ card }) => judgeTrick([...view.trick, { seat, card }], view.options, view.handSizes.length).winner === seat,
  );
  const losing = plays.filter((play) => !winning.includes(play));
  const need = (view.bids[seat] as number) - view.won[seat];
  if (need <= 0) return losing.at(-1) ?? plays[0];
  const spare = losing.findLast(isNumber) ?? losing.at(-1);
  if (spare && view.trick.length > 0 && strength > need + MARGIN) return spare;
  const isLast = view.trick.length === view.handSizes.length - 1;
  return (isLast ? winning[0] : winning.at(-1)) ?? plays.find(isNumber) ?? plays[0];
}

function chanceOf(view: View, card: Card | Face): number {
  const kind = kindOf(card);
  if (kind !== 'number') return SPECIAL_TRICKS[kind];
  const height = numberOf(card) / view.options.topNumber;
  return suitOf(card) === 'black' ? 0.15 + 0.55 * height ** 2 : 0.35 * height ** 4;
}

function changesNothing(move: Move): boolean {
  return move.type === 'shiftBid' && move.by === 0;
}

function isNumber({ card }: Play): boolean {
  return kindOf(card) === 'number';
}
