/** What one deck cannot give in one round. These catch slips of the finger: they do not prove that a deal exists. */

import type { Seat } from '../../../rules/game';
import { sum } from '../../../rules/lists';
import { CARDS, type Card, cardOf, isMonster } from '../../../rules/skull-king/cards';
import { cardsDealt, copiesOf } from '../../../rules/skull-king/deck';
import { handsAtTable } from '../../../rules/skull-king/ghost';
import type { Options } from '../../../rules/skull-king/options';
import { isBid } from '../../../rules/skull-king/score';
import { playersOf, type Setting } from '../../../scorepad/contract';
import type { Mark, Round } from '../../../scorepad/pad';
import type { NameOf } from '../../../tables/presenter';
import { cardName } from '../text/card-name';
import { padDeckText } from '../text/scorepad';
import { CAPTURE_KINDS, facesOfCapture, isCapture, preyInDeck } from './captures';

type Fault = string | false;
type Check = (setting: Setting<Options>, round: Round, nameOf: NameOf) => Fault[];

const BY_KING = ['pirate', 'fleeingTigress'];
/** Each is won with another card, and so in a trick of its own. */
const WAYS_TO_WIN = [BY_KING, ['mermaid'], ['king']];
/** The marks that all come from one card, and so are all one player's. */
const FROM_ONE_CARD: [Card, string[]][] = [
  ['king', BY_KING],
  ['locker', ['monster']],
  ['gambler', ['stake']],
  ['quartermaster', ['shift']],
];
const NEED_NO_TRICK = ['monster', 'allOrNothing'];

const among = (marks: Mark[], kinds: string[]): Mark[] => marks.filter(({ kind }) => kinds.includes(kind));
const holders = (marks: Mark[]): Seat[] => [...new Set(marks.map(({ seat }) => seat))];

/** Each monster can void a trick, and so can the expansion's cards that never win, where they can fill one. */
export function mostVoided({ options, seats }: Setting<Options>): number {
  return sum([...CARDS.filter(isMonster), 'locker' as const].map((card) => copiesOf(card, options, seats)));
}

const copiesInDeck: Check = (setting, { marks }, nameOf) => {
  const text = padDeckText();
  const captures = CAPTURE_KINDS.map((kind) => {
    const [taken, most] = [among(marks, [kind]), preyInDeck(kind, setting)];
    if (taken.length <= most) return false;
    if (kind in text.atMost && most > 1) return text.atMost[kind as keyof typeof text.atMost](most);
    return text.onlyOne(cardName(cardOf(facesOfCapture(kind, setting.options)[0])), nameOf(taken[0].seat));
  });
  const loot = copiesOf('loot', setting.options, setting.seats);
  return [...captures, among(marks, ['loot']).length > loot && text.atMost.loot(loot)];
};

const playedOnce: Check = (_setting, { marks }, nameOf) =>
  FROM_ONE_CARD.map(([card, kinds]) => {
    const [first, second] = holders(among(marks, kinds));
    return second !== undefined && padDeckText().usedOnce(cardName(card), nameOf(first));
  });

/** A card that captures is not captured. */
const captors: Check = (setting, { marks, voided }) => {
  const text = padDeckText();
  const count = (...kinds: string[]): number => among(marks, kinds).length;
  const [pirates, mermaids] = [preyInDeck('pirate', setting), preyInDeck('mermaid', setting)];
  return [
    count('king') > 0 && count(...BY_KING) > 0 && text.kingBothWays,
    count('king') > 0 && count('mermaid') >= mermaids && text.mermaidBothWays,
    count(...BY_KING) + holders(among(marks, ['mermaid'])).length > pirates && text.tooManyPirates(pirates),
    count('monster') > 0 && count('monster') + voided > mostVoided(setting) && text.monsterBothWays,
  ];
};

const tricksWon: Check = (setting, { marks, won }, nameOf) => {
  const { options, seats } = setting;
  const text = padDeckText();
  const hands = handsAtTable(options, seats);
  const added = copiesOf('volley', options, seats);
  return playersOf(setting).map((seat) => {
    const own = marks.filter((mark) => mark.seat === seat && !NEED_NO_TRICK.includes(mark.kind));
    const [tricks, name] = [won[seat], nameOf(seat)];
    if (among(own, BY_KING).length >= hands + added) return text.trickTooSmall(hands + added - 1);
    if (tricks === null || own.length === 0) return false;
    if (tricks === 0) return text.noTrick(name);
    const ways = sum(WAYS_TO_WIN.map((kinds) => Number(among(own, kinds).length > 0)));
    const cards = ways + own.filter(({ kind }) => isCapture(kind) || kind === 'loot').length;
    const needed = Math.max(ways, Math.ceil((cards - added) / hands));
    return needed > tricks && text.tooFewTricks(name, needed, tricks);
  });
};

const shiftedBids: Check = ({ options, seats, round }, { marks, bids }, nameOf) =>
  among(marks, ['shift']).map(({ seat, value }) => {
    const [bid, dealt] = [bids[seat], cardsDealt(options, seats, round)];
    return bid !== null && !isBid(bid + value, dealt) && padDeckText().shiftedOut(nameOf(seat), bid + value, dealt);
  });

export function faults(setting: Setting<Options>, round: Round, nameOf: NameOf): string[] {
  if (round.marks.length === 0) return [];
  return [copiesInDeck, playedOnce, captors, tricksWon, shiftedBids]
    .flatMap((check) => check(setting, round, nameOf))
    .filter((fault) => fault !== false);
}
