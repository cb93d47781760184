import { type Card, cardOf, type Kind, kindOf } from '../../../rules/skull-king/cards';
import { deckOf } from '../../../rules/skull-king/deck';
import { winningPlay } from '../../../rules/skull-king/trick';
import type { Event, FinishedTrick, View } from '../../../rules/skull-king/types';
import type { Glance, LastTrick, SeenCount } from '../../../tables/glance';
import type { NameOf } from '../../../tables/presenter';
import { cardText, skullKingGlance } from '../text';
import { cardName } from '../text/card-name';
import { tricksDone } from './progress';
import { markedCards, retellTrick } from './reasons';

/** One card of each special kind, the strongest first. */
// biome-ignore format: characters and Escapes, then the cards that change a trick
const COUNTED: Card[] = [
  'king', 'mate', 'navigator', 'tigress', 'mermaid', 'escape', 'loot',
  'kraken', 'whale', 'stingray', 'locker', 'plank', 'volley',
];

export const glance: Glance<View, Event> = { brief, recount, lastTrick, seen };

function brief(event: Event, view: View, nameOf: NameOf): string | undefined {
  return event.type === 'trickEnded' ? trickLine(event, tricksDone(view) + 1, nameOf) : undefined;
}

function trickLine(trick: FinishedTrick, number: number, nameOf: NameOf): string {
  const text = skullKingGlance();
  const winning = winningPlay(trick);
  return winning ? text.won(number, nameOf(winning.seat), cardName(winning.card)) : text.nobodyWon(number);
}

function recount(_event: Event | null, view: View, nameOf: NameOf): string[] {
  const first = tricksDone(view) - view.tricks.length + 1;
  return view.tricks.map((trick, index) => trickLine(trick, first + index, nameOf));
}

function lastTrick(view: View, nameOf: NameOf): LastTrick | null {
  const trick = view.tricks.at(-1);
  if (!trick) return null;
  return {
    title: skullKingGlance().trick(tricksDone(view)),
    result: retellTrick(trick, view.options, nameOf),
    cards: markedCards(trick),
  };
}

function seen(view: View): SeenCount[] {
  const played = [...view.tricks.flatMap(({ cards }) => cards), ...view.trick].map(({ card }) => cardOf(card));
  // Once a Smuggler has taken some of what the Seer saw, any of those cards may be in a hand.
  const undealt = view.seen?.length === view.undealtCount ? view.seen : [];
  const known = [...played, ...view.hand, ...view.discarded, ...undealt];
  const deck = deckOf(view.options, view.seats);
  const count = (cards: Card[], kind: Kind): number => cards.filter((card) => kindOf(card) === kind).length;
  return COUNTED.map((face) => {
    const kind = kindOf(face);
    const name = kind === 'pirate' ? cardText().pirate : cardName(face);
    return { face, name, seen: count(known, kind), of: count(deck, kind) };
  }).filter(({ of }) => of > 0);
}
