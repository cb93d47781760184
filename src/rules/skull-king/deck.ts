import { MAX_SEATS, MIN_SEATS } from '../game';
import { copies, sorterBy } from '../lists';
import { CARDS, type Card, isFromExpansion, isZeroOrTop, numberOf } from './cards';
import { handsAtTable } from './ghost';
import type { Options } from './options';
import { SCHEDULES } from './schedules';

const MOST_CARDS_AT_FULL_TABLE = 8;

export const sortCards = sorterBy(CARDS);

function isLeftOutByTwo(card: Card): boolean {
  return card === 'wild' || card === 'plank' || isZeroOrTop(card);
}

export function copiesOf(card: Card, options: Options, seats: number): number {
  if (isFromExpansion(card)) return options.expansion && !(seats === MIN_SEATS && isLeftOutByTwo(card)) ? 1 : 0;
  switch (card) {
    case 'escape':
      return 5;
    case 'mermaid':
      return 2;
    case 'loot':
      return options.loot ? 2 : 0;
    case 'kraken':
    case 'whale':
      return options[card] ? 1 : 0;
    default:
      return numberOf(card) <= options.topNumber ? 1 : 0;
  }
}

/** Every card in play, sorted. */
export function deckOf(options: Options, seats: number): Card[] {
  return CARDS.flatMap((card) => copies(card, copiesOf(card, options, seats)));
}

/** How many rounds a game has, tie-breaks apart. */
export function scheduledRounds(options: Options): number {
  return SCHEDULES[options.schedule].length;
}

/** The size of a round, counted from 1. A tie-break repeats the last one's. */
export function roundSize(options: Options, round: number): number {
  return SCHEDULES[options.schedule][Math.min(round, scheduledRounds(options)) - 1];
}

export function cardsDealt(options: Options, seats: number, round: number): number {
  const size = Math.min(
    roundSize(options, round),
    Math.floor(deckOf(options, seats).length / handsAtTable(options, seats)),
  );
  return seats === MAX_SEATS ? Math.min(size, MOST_CARDS_AT_FULL_TABLE) : size;
}
