import { sum } from '../../rules/lists';
import { type Card, type Face, isNamedPirate, type Kind, kindOf, suitOf } from '../../rules/skull-king/cards';
import type { Event, FinishedTrick, View } from '../../rules/skull-king/types';
import { cardName, cardText } from '../../text/cards';
import { skullKingStory } from '../../text/skull-king-story';
import type { NameOf, Telling } from '../presenter';
import { bonusOf } from './table';

const nameOfCard = (card: Card | Face): string => cardName('skull-king', card);

export function tell(event: Event, view: View, nameOf: NameOf): Telling {
  const story = skullKingStory();
  switch (event.type) {
    case 'dealt':
      return { caption: story.dealt(event.round, event.cards), banner: story.roundBanner(event.round) };
    case 'bidsShown':
      return {
        caption: story.bidsShown(sum(event.bids), view.dealt),
        banner: story.chant,
      };
    case 'risksShown':
      return { caption: story.allIn(event.allOrNothing.flatMap((allIn, seat) => (allIn ? [nameOf(seat)] : []))) };
    case 'played':
      return { caption: story.played(nameOf(event.seat), nameOfCard(event.card)), quiet: true };
    case 'trickEnded':
      return {
        caption: tellTrick(event, nameOf),
        banner: trickBanner(event),
        tone: event.outcome.winner === view.seat ? 'good' : 'plain',
      };
    case 'powerGained':
      return { caption: story.powerGained(nameOf(event.seat), nameOfCard(event.pirate)) };
    case 'leaderChosen':
      return { caption: story.leaderChosen(nameOf(event.seat), nameOf(event.leader)) };
    case 'smuggled':
      return { caption: story.smuggled(nameOf(event.seat), event.count) };
    case 'staked':
      return { caption: story.staked(nameOf(event.seat), event.points) };
    case 'looked':
      return { caption: story.looked(nameOf(event.seat)) };
    case 'bidShifted':
      return { caption: (event.by === 0 ? story.bidKept : story.bidShifted)(nameOf(event.seat), event.bid) };
    case 'scored': {
      const own = event.scores[view.seat ?? -1];
      if (!own) return { caption: story.roundOver(event.round) };
      return { caption: story.scored(own.bid, own.won, own.points), tone: own.bid === own.won ? 'good' : 'bad' };
    }
    default:
      return {};
  }
}

function trickBanner({ outcome: { bonuses, allies } }: FinishedTrick): string | undefined {
  const points = sum(bonuses.map((bonus) => bonus.points));
  if (points > 0) return skullKingStory().bonus(points);
  return allies.length > 0 ? skullKingStory().alliance : undefined;
}

export function tellTrick(trick: FinishedTrick, nameOf: NameOf): string {
  const story = skullKingStory();
  const { winner, leads, why } = trick.outcome;
  const winning = trick.cards.find(({ seat }) => seat === winner);
  if (!winning) return (why === 'kraken' ? story.kraken : story.whaleNoNumber)(nameOf(leads));
  return story.wins(nameOf(winning.seat), nameOfCard(winning.card), reason(trick));
}

/** Names the strongest thing that the winner beat. */
function reason({ cards, outcome }: FinishedTrick): string {
  const { why } = skullKingStory();
  const { suits } = cardText();
  const beaten = cards.filter(({ seat }) => seat !== outcome.winner).map(({ card }) => card);
  const beat = (kind: Kind): boolean => beaten.some((card) => kindOf(card) === kind);
  const overNumbers = (line: () => string): string => (beat('number') ? line() : why.overEscapes());
  const firstSuit = cards.map(({ card }) => suitOf(card)).find((suit) => suit !== null) ?? 'black';
  switch (outcome.why) {
    case 'king':
      return beat('pirate') ? why.kingOverPirates() : overNumbers(why.kingOverNumbers);
    case 'pirate':
      if (beat('pirate')) return why.firstPirate();
      return beat('mermaid') ? why.pirateOverMermaid() : overNumbers(why.pirateOverNumbers);
    case 'mermaid':
      return beat('mermaid') ? why.firstMermaid() : overNumbers(why.mermaidOverNumbers);
    case 'black':
      if (firstSuit === 'black' || beaten.some((card) => suitOf(card) === 'black'))
        return overNumbers(why.highestBlack);
      return why.blackOver(suits[firstSuit]);
    case 'suit':
      return overNumbers(() => why.highestOf(suits[firstSuit]));
    case 'mermaidTakesKing':
    case 'firstEscape':
      return why[outcome.why]();
    default:
      return why.whale();
  }
}

export function explain(face: string, view: View): string {
  const { cards, powers } = skullKingStory();
  const card = face as Card | Face;
  const [kind, suit, bonus] = [kindOf(card), suitOf(card), bonusOf(card, view)];
  if (view.options.powers && isNamedPirate(card)) return powers[card];
  if (kind !== 'number') return cards[kind]();
  const rank = suit === null || suit === 'black' ? cards.black : cards.colour(cardText().suits[suit]);
  return bonus ? `${rank} ${cards.top(bonus)}` : rank;
}
