import { MAX_SEATS, MIN_SEATS, type Preset } from '../../src/rules/game';
import { take } from '../../src/rules/lists';
import { MAX_POINTS } from '../../src/rules/schema';
import { bonusPoints } from '../../src/rules/skull-king/bonuses';
import { CARDS, type Card, cardOf, FACES, type Face, isNamedPirate, numberOf } from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { playable } from '../../src/rules/skull-king/follow';
import { type Options, presets } from '../../src/rules/skull-king/options';
import { LARGEST_ROUND } from '../../src/rules/skull-king/schedules';
import { scoreOf } from '../../src/rules/skull-king/score';
import { judgeTrick } from '../../src/rules/skull-king/trick';
import type { Played } from '../../src/rules/skull-king/types';
import { type Ask, allowOnly, BadAsk, quoted, readCardList, readInteger } from './ask';

const SCORE_FIELDS = ['cards', 'bid', 'won', 'bonus'];

export function answerSkullKing(ask: Ask, preset: Preset): object {
  const options = { ...presets[preset], loot: true, kraken: true, whale: true };
  if ('hand' in ask) return answerPlayable(ask, options);
  if ('trick' in ask) return answerTrick(ask, options);
  if (SCORE_FIELDS.some((field) => field in ask)) return answerScore(ask, options);
  throw new BadAsk('a Skull King ask needs "trick", or "trick" and "hand", or "cards", "bid", "won" and "bonus"');
}

function answerTrick(ask: Ask, options: Options): object {
  allowOnly(ask, ['trick']);
  const trick = readTrick(readCardList(ask, 'trick', MIN_SEATS, MAX_SEATS), deckOf(options, MAX_SEATS), options);
  const { winner, leads, bonuses } = judgeTrick(trick, options, trick.length);
  return { winner, leads, bonus: bonusPoints(bonuses) };
}

function answerPlayable(ask: Ask, options: Options): object {
  allowOnly(ask, ['trick', 'hand']);
  const deck = deckOf(options, MAX_SEATS);
  const words = readCardList(ask, 'hand', 1, deck.length);
  const trick = readTrick(readCardList(ask, 'trick', 0, MAX_SEATS - 1), deck, options);
  const hand = words.map((word) => readCard(word, 'hand', CARDS, deck, options));
  return { playable: playable({ hand, trick, options }).map(wordFor) };
}

function answerScore(ask: Ask, options: Options): object {
  allowOnly(ask, SCORE_FIELDS);
  const cards = readInteger(ask, 'cards', 1, LARGEST_ROUND);
  const bid = readInteger(ask, 'bid', 0, cards);
  const won = readInteger(ask, 'won', 0, cards);
  const bonus = readInteger(ask, 'bonus', 0, MAX_POINTS);
  return { score: scoreOf({ bid, won, size: cards, dealt: cards, bonus }, options).points };
}

function readTrick(words: unknown[], deck: Card[], options: Options): Played[] {
  return words.map((word, seat) => ({ seat, card: readCard(word, 'trick', FACES, deck, options) }));
}

/** Asks do not tell the five Pirates apart. */
function wordFor(card: Card | Face): string {
  return isNamedPirate(card) ? 'pirate' : card;
}

/** Takes the card out of `deck`, so that an ask cannot use more copies than there are. */
function readCard<Read extends Card | Face>(
  word: unknown,
  field: string,
  known: readonly Read[],
  deck: Card[],
  options: Options,
): Read {
  const matches = known.filter((card) => wordFor(card) === word);
  if (matches.length === 0) throw new BadAsk(whyUnknown(word, field));
  if (numberOf(matches[0]) > options.topNumber) {
    throw new BadAsk(`${quoted(word)} is not in this deck, whose top number is ${options.topNumber}`);
  }
  const card = matches.find((match) => take(deck, cardOf(match)));
  if (!card) throw new BadAsk(`more copies of ${quoted(word)} than the deck has`);
  return card;
}

function whyUnknown(word: unknown, field: string): string {
  if (word === 'tigress') return 'in a trick "tigress" must be declared: "tigress:pirate" or "tigress:escape"';
  if (word === 'tigress:pirate' || word === 'tigress:escape') return `in a hand ${quoted(word)} is written "tigress"`;
  return `unknown card in "${field}": ${quoted(word)}`;
}
