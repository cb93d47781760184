import { MAX_SEATS } from '../../../rules/game';
import { bonusPoints } from '../../../rules/skull-king/bonuses';
import { CARDS, cardOf, type Face, SUITS, suitOf } from '../../../rules/skull-king/cards';
import { copiesOf } from '../../../rules/skull-king/deck';
import { facesIn } from '../../../rules/skull-king/follow';
import type { Options } from '../../../rules/skull-king/options';
import { judgeTrick, plankVictims, winningPlay } from '../../../rules/skull-king/trick';
import type { Bonus, FinishedTrick, Played } from '../../../rules/skull-king/types';
import type { Question, TrickJudge } from '../../../scorepad/contract';
import { signed } from '../../../text/numbers';
import { retellTrick } from '../table/reasons';
import { cardText, skullKingStory, skullKingTable } from '../text';
import { cardName } from '../text/card-name';
import { padTrickText } from '../text/scorepad';

const inTurn = (faces: string[]): Played[] => faces.map((card, seat) => ({ seat, card: card as Face }));
const nameOf = (seat: number): string => padTrickText().player(seat + 1);

function heaps(options: Options, faces: string[]): ReturnType<TrickJudge['heaps']> {
  const trick = inTurn(faces);
  const isFull = faces.length >= MAX_SEATS + Number(faces.includes('volley'));
  const offered = CARDS.flatMap((card) => {
    const inDeck = copiesOf(card, options, MAX_SEATS);
    const spent = isFull || trick.filter((played) => cardOf(played.card) === card).length >= inDeck;
    return inDeck > 0 ? facesIn(trick, card, options).map((face) => ({ face, spent, suit: suitOf(card) })) : [];
  });
  return [...SUITS, null].map((suit) => ({
    label: suit ? cardText().suits[suit] : padTrickText().specials,
    faces: offered.filter((each) => each.suit === suit).map(({ face, spent }) => ({ face, spent })),
  }));
}

function itemised(bonuses: Bonus[]): string {
  const { sheet } = skullKingTable();
  const kinds = [...new Set(bonuses.map((bonus) => bonus.for))];
  const items = kinds.map((kind) => {
    const alike = bonuses.filter((bonus) => bonus.for === kind);
    return `${sheet.captured(sheet.bonuses[kind], alike.length)} ${signed(bonusPoints(alike))}`;
  });
  return items.join(', ');
}

function linesOf(trick: FinishedTrick, options: Options): string[] {
  const [text, story] = [padTrickText(), skullKingStory()];
  const { winner, leads, bonuses, allies, locker } = trick.outcome;
  const won = bonuses.length > 0 ? text.bonus(bonusPoints(bonuses), itemised(bonuses)) : text.noBonus;
  return [
    retellTrick(trick, options, nameOf),
    winner === null ? story.leadsNext(nameOf(leads)) : won,
    locker && story.lockerIfExact(nameOf(locker.seat), bonusPoints(locker.bonuses)),
    winner !== null && allies.length > 0 && story.allied(nameOf(winner), allies.map(nameOf)),
  ].filter((line) => typeof line === 'string');
}

function judge(options: Options, faces: string[], answers: Record<string, number>): ReturnType<TrickJudge['judge']> {
  const text = padTrickText();
  const questions: Question[] = [];
  const cards = inTurn(faces);

  // A Volley adds nothing to the round's last trick, and the cards alone do not say which trick this is.
  const volley = faces.indexOf('volley');
  const mayAdd = volley >= 0 && volley < faces.length - 1 && faces.length > 2;
  if (mayAdd && faces.length <= MAX_SEATS)
    questions.push({ id: 'volley', label: text.volley, choices: text.volleyChoices });
  const isAdded = mayAdd && (!answers.volley || faces.length > MAX_SEATS);
  if (isAdded) cards[cards.length - 1].seat = volley;

  const victims = plankVictims(cards);
  if (victims.length > 1)
    questions.push({ id: 'plank', label: text.plank, choices: victims.map((place) => cardName(cards[place].card)) });

  const outcome = judgeTrick(cards, options, cards.length - Number(isAdded), victims[answers.plank ?? 0] ?? null);
  const winning = winningPlay({ cards, outcome });
  return { winner: winning ? cards.indexOf(winning) : null, lines: linesOf({ cards, outcome }, options), questions };
}

export const trick: TrickJudge<Options> = { heaps, judge };
