// What a hint adds to its reason about this very hand: what can stop the card, and which cards win or endanger the bid.
import type { Forecast } from '../../../bots/forecast';
import type { Seat } from '../../../rules/game';
import { sum, without } from '../../../rules/lists';
import { type Card, cardOf, type Face, isMonster, kindOf, suitOf } from '../../../rules/skull-king/cards';
import { deckOf } from '../../../rules/skull-king/deck';
import { facesIn, leadSuit } from '../../../rules/skull-king/follow';
import { playingOrder } from '../../../rules/skull-king/order';
import { forcedPlay, playsOf } from '../../../rules/skull-king/state';
import { judgeTrick, plankVictims } from '../../../rules/skull-king/trick';
import type { Move, Played, View } from '../../../rules/skull-king/types';

/** A card, or any of several of a kind. */
export type Threat = Card | 'pirate' | 'monster';

export type Aside =
  /** No card that is still out can take this trick from it. */
  | { type: 'sureToWin' }
  | { type: 'onlyThreats'; threats: Threat[] }
  /** The seat plays later, and has shown that it has none of the suit. */
  | { type: 'mayTrump'; seat: Seat }
  /** The likeliest first, and no more of them than tricks are wanted. */
  | { type: 'shouldWin' | 'shouldWinLater'; cards: Card[] }
  /** No card should win, and this one is the likeliest to. */
  | { type: 'bestHope' | 'bestHopeLater'; card: Card }
  /** The likeliest to win of the cards that are not needed to. */
  | { type: 'oneTooMany'; card: Card }
  | { type: 'allShouldLose' | 'restShouldLose' };

/** A card's chance of taking a trick, from which it should, is a hope, or is a danger. */
const CHANCES = { should: 0.6, hope: 0.2, danger: 0.1 };
/** Cards "should lose" if they take fewer tricks than this between them. */
const FEW_TRICKS = 0.2;
const MOST_THREATS = 3;

/** How the hand is to bring `wanted` tricks: all of it after a bid, and the rest of it after a card. */
export function planOf({ hand }: View, { move, cardWins }: Forecast<Move>, wanted: number): Aside[] {
  const played = move.type === 'play' ? hand.lastIndexOf(cardOf(move.card)) : -1;
  const isLater = played >= 0;
  const ranked = (cardWins ?? [])
    .flatMap((wins, place) => (place === played ? [] : { card: hand[place], wins }))
    .sort((a, b) => b.wins - a.wins);
  if (wanted < 0 || wanted > ranked.length || ranked.length === 0) return [];
  const winners = ranked.slice(0, wanted).flatMap(({ card, wins }) => (wins >= CHANCES.should ? card : []));
  if (wanted > 0 && winners.length === 0) {
    const [{ card, wins }] = ranked;
    return wins >= CHANCES.hope ? [{ type: isLater ? 'bestHopeLater' : 'bestHope', card }] : [];
  }
  const spare = winners.length === wanted ? ranked[wanted] : undefined;
  const isDanger = spare && spare.wins >= CHANCES.danger && !winners.includes(spare.card);
  const danger: Aside[] = isDanger ? [{ type: 'oneTooMany', card: spare.card }] : [];
  if (wanted > 0) return [{ type: isLater ? 'shouldWinLater' : 'shouldWin', cards: [...new Set(winners)] }, ...danger];
  const shouldLose = !isDanger && sum(ranked.map(({ wins }) => wins)) < FEW_TRICKS;
  return shouldLose ? [{ type: isLater ? 'restShouldLose' : 'allShouldLose' }] : danger;
}

/** What can still take the trick from a card that would be winning it. Nothing is said if much can. */
export function threatsTo(view: View, card: Face): Aside[] {
  const { options, handSizes } = view;
  const seat = view.seat as Seat;
  const trick = [...view.trick, { seat, card }];
  const later = playingOrder(view).slice(trick.length);
  const loses = (cards: Played[]) =>
    [null, ...plankVictims(cards)].some((walks) => judgeTrick(cards, options, handSizes.length, walks).winner !== seat);
  if (loses(trick)) return [];
  const beaters = (later.length > 0 ? cardsOut(view) : []).filter((other) =>
    facesIn(trick, other, options).some((face) => loses([...trick, { seat: later[0], card: face }])),
  );
  if (beaters.length === 0) return [{ type: 'sureToWin' }];
  const threats = [...new Set(beaters.map((other) => threatOf(other, beaters)))];
  if (threats.length <= MOST_THREATS) return [{ type: 'onlyThreats', threats }];
  const suit = suitOf(card);
  const canBeTrumped =
    leadSuit(trick, options) === suit && suit !== 'black' && !trick.some((each) => isMonster(each.card));
  const trumper = later.find((other) => isOutOf(view, other, suit) && !isOutOf(view, other, 'black'));
  const isBlackOut = beaters.some((other) => suitOf(other) === 'black');
  return canBeTrumped && isBlackOut && trumper !== undefined ? [{ type: 'mayTrump', seat: trumper }] : [];
}

/** Those that another hand may hold. What the Seer saw counts too once a Smuggler has been at it. */
function cardsOut(view: View): Card[] {
  const undealt = view.smuggler ? [] : (view.seen ?? []);
  const known = [...view.hand, ...view.discarded, ...undealt, ...playsOf(view).map(({ card }) => cardOf(card))];
  return without(deckOf(view.options, view.seats), known);
}

function threatOf(card: Card, all: Card[]): Threat {
  const isPirate = (other: Card) => other === 'tigress' || kindOf(other) === 'pirate';
  if (isPirate(card) && all.filter(isPirate).length > 1) return 'pirate';
  return isMonster(card) && all.filter(isMonster).length > 1 ? 'monster' : card;
}

/** The ghost and a forced card need not follow, and a Smuggler may have drawn anything since. */
function isOutOf(view: View, seat: Seat, suit: ReturnType<typeof suitOf>): boolean {
  if (seat >= view.seats || view.smuggler?.seat === seat) return false;
  return view.tricks.some(({ cards }, index) =>
    cards.some(
      (play, place) =>
        play.seat === seat &&
        play !== forcedPlay(view, index) &&
        leadSuit(cards.slice(0, place), view.options) === suit &&
        ![suit, null].includes(suitOf(play.card)),
    ),
  );
}
