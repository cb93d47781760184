import { MAX_SEATS, MIN_SEATS } from '../../src/rules/game';
import { take } from '../../src/rules/lists';
import { MAX_POINTS } from '../../src/rules/schema';
import { bonusPoints } from '../../src/rules/skull-king/bonuses';
import {
  CARDS,
  type Card,
  cardOf,
  FACES,
  type Face,
  facesOf,
  isFromExpansion,
  isNamedPirate,
  numberOf,
} from '../../src/rules/skull-king/cards';
import { deckOf } from '../../src/rules/skull-king/deck';
import { facesIn, playable } from '../../src/rules/skull-king/follow';
import { conflicts, type Options, presets } from '../../src/rules/skull-king/options';
import { LARGEST_ROUND } from '../../src/rules/skull-king/schedules';
import { scoreOf } from '../../src/rules/skull-king/score';
import { judgeTrick, plankVictims } from '../../src/rules/skull-king/trick';
import type { Played } from '../../src/rules/skull-king/types';
import { type Ask, allowOnly, BadAsk, quoted, readCardList, readInteger, readPreset, readSwitch } from './ask';

const SCORE_FIELDS = ['cards', 'bid', 'won', 'bonus'];

/** The deck has every extra, and leaves nothing out for a trick of two. */
export function answerSkullKing(whole: Ask): object {
  const [preset, ask] = readPreset(whole, presets);
  const options = { ...preset, loot: true, kraken: true, whale: true, expansion: readSwitch(ask, 'expansion') };
  if (conflicts(options, MAX_SEATS).some(({ reason }) => reason === 'expansionNeedsFourteen')) {
    throw new BadAsk(`the expansion needs top number 14, and ${quoted(whole.rules)} has ${options.topNumber}`);
  }
  if ('hand' in ask) return answerPlayable(ask, options);
  if ('trick' in ask) return answerTrick(ask, options);
  if (SCORE_FIELDS.some((field) => field in ask)) return answerScore(ask, options);
  throw new BadAsk('a Skull King ask needs "trick", or "trick" and "hand", or "cards", "bid", "won" and "bonus"');
}

function answerTrick(ask: Ask, options: Options): object {
  allowOnly(ask, ['trick', 'expansion', 'walks']);
  const trick = readTrick(readCardList(ask, 'trick', MIN_SEATS, MAX_SEATS), deckOf(options, MAX_SEATS), options);
  const { winner, leads, bonuses, locker } = judgeTrick(trick, options, trick.length, readWalks(ask, trick));
  const answer = { winner, leads, bonus: bonusPoints(bonuses) };
  return options.expansion ? { ...answer, lockerBonus: bonusPoints(locker?.bonuses ?? []) } : answer;
}

function answerPlayable(ask: Ask, options: Options): object {
  allowOnly(ask, ['trick', 'hand', 'expansion']);
  const deck = deckOf(options, MAX_SEATS);
  const words = readCardList(ask, 'hand', 1, deck.length);
  const trick = readTrick(readCardList(ask, 'trick', 0, MAX_SEATS - 1), deck, options);
  const hand = words.map((word) => readCard(word, 'hand', CARDS, deck, options));
  return { playable: playable({ hand, trick, options }).map(wordFor) };
}

function answerScore(ask: Ask, options: Options): object {
  allowOnly(ask, [...SCORE_FIELDS, 'expansion']);
  const cards = readInteger(ask, 'cards', 1, LARGEST_ROUND);
  const bid = readInteger(ask, 'bid', 0, cards);
  const won = readInteger(ask, 'won', 0, cards);
  // The second 7s cost their captor.
  const bonus = readInteger(ask, 'bonus', options.expansion ? -MAX_POINTS : 0, MAX_POINTS);
  return { score: scoreOf({ bid, won, size: cards, dealt: cards, bonus }, options).points };
}

function readWalks(ask: Ask, trick: Played[]): number | null {
  if (!('walks' in ask)) return null;
  const place = readInteger(ask, 'walks', 0, trick.length - 1);
  if (!trick.some(({ card }) => card === 'plank')) throw new BadAsk('"walks" needs a "plank" in the trick');
  if (plankVictims(trick).includes(place)) return place;
  throw new BadAsk(`"walks" must be the position of a Pirate, but ${place} is ${quoted(trick[place].card)}`);
}

function readTrick(words: unknown[], deck: Card[], options: Options): Played[] {
  const trick = words.map((word, seat) => ({ seat, card: readCard(word, 'trick', FACES, deck, options) }));
  for (const [place, { card }] of trick.entries()) {
    const faces = facesIn(trick.slice(0, place), cardOf(card), options);
    if (!faces.includes(card)) throw new BadAsk(`${quoted(card)} at position ${place} must be ${anyOf(faces)}`);
  }
  return trick;
}

/** Asks do not tell the Pirates apart. */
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
  if (!options.expansion && matches.every(isFromExpansion)) throw new BadAsk(`${quoted(word)} needs "expansion": true`);
  if (!isFromExpansion(matches[0]) && numberOf(matches[0]) > options.topNumber) {
    throw new BadAsk(`${quoted(word)} is not in this deck, whose top number is ${options.topNumber}`);
  }
  const card = matches.find((match) => take(deck, cardOf(match)));
  if (!card) throw new BadAsk(`more copies of ${quoted(word)} than the deck has`);
  return card;
}

function anyOf(faces: readonly Face[]): string {
  return faces.map(quoted).join(' or ');
}

function whyUnknown(word: unknown, field: string): string {
  const [card, face] = [CARDS.find((each) => each === word), FACES.find((each) => each === word)];
  if (card && !face) return `in a trick ${quoted(card)} must be declared: ${anyOf(facesOf(card))}`;
  if (face && !card) return `in a hand ${quoted(face)} is written ${quoted(cardOf(face))}`;
  return `unknown card in "${field}": ${quoted(word)}`;
}
