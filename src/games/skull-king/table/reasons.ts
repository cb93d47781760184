// Why a trick ended as it did.
import { isMonster, type Kind, kindOf, numberOf, suitOf } from '../../../rules/skull-king/cards';
import { leadSuit } from '../../../rules/skull-king/follow';
import type { Options } from '../../../rules/skull-king/options';
import { cardsLeft, winningPlay } from '../../../rules/skull-king/trick';
import type { FinishedTrick, Played } from '../../../rules/skull-king/types';
import type { NameOf, PastPlay } from '../../../tables/presenter';
import { cardText, skullKingStory } from '../text';
import { cardName } from '../text/card-name';

export function sentences(...said: (string | false | null | undefined)[]): string | undefined {
  return said.filter(Boolean).join(' ') || undefined;
}

/** Who won it, or that nobody did, and why. */
export function tellTrick(trick: FinishedTrick, options: Options, nameOf: NameOf): string {
  const story = skullKingStory();
  const { why } = trick.outcome;
  const winning = winningPlay(trick);
  if (winning) return story.wins(nameOf(winning.seat), cardName(winning.card), reason(trick, winning, options));
  return why === 'kraken' || why === 'whaleNoNumber' || why === 'stingrayNoNumber' ? story[why] : story.noCardCanWin;
}

export function monstersIn({ cards }: FinishedTrick): Played[] {
  return cards.filter(({ card }) => isMonster(card));
}

export function tellLocker(trick: FinishedTrick): string | null {
  const monsters = monstersIn(trick).map(({ card }) => cardName(card));
  return trick.outcome.locker && skullKingStory().swallowed(monsters);
}

/** For a player who looks back at a trick: first the cards that were removed from it, and then the result. */
export function retellTrick(trick: FinishedTrick, options: Options, nameOf: NameOf): string {
  const { walks } = trick.outcome;
  const walked = walks !== null && skullKingStory().walkedEarlier(cardName(trick.cards[walks].card));
  return sentences(walked, tellLocker(trick), tellTrick(trick, options, nameOf)) ?? '';
}

/** A trick's cards in the order of play, with the one that wins and those that were removed. */
export function markedCards(trick: FinishedTrick): (PastPlay['cards'][number] & Pick<Played, 'seat'>)[] {
  const [winning, left] = [winningPlay(trick), cardsLeft(trick.cards, trick.outcome)];
  return trick.cards.map((played) => ({
    seat: played.seat,
    face: played.card,
    winning: played === winning,
    ...(!left.includes(played) && { struck: true }),
  }));
}

/** Names the strongest thing that the winner beat. */
function reason({ cards, outcome }: FinishedTrick, winning: Played, options: Options): string {
  const { why } = skullKingStory();
  const { suits } = cardText();
  const beaten = cardsLeft(cards, outcome).flatMap((played) => (played === winning ? [] : played.card));
  const beat = (...kinds: Kind[]): boolean => beaten.some((card) => kinds.includes(kindOf(card)));
  const overNumbers = (line: string): string =>
    beat('number') ? line : beat('escape', 'loot') ? why.overEscapes : why.unopposed;
  const equals = beaten.filter((card) => kindOf(card) === 'number' && numberOf(card) === numberOf(winning.card));
  const hasTwin = equals.some((card) => suitOf(card) === suitOf(winning.card));
  const firstSuit = cards.map(({ card }) => suitOf(card)).find((suit) => suit !== null) ?? 'black';
  switch (outcome.why) {
    case 'king':
    case 'mate':
      if (beat('mate')) return why.kingOverMate;
      return beat('pirate') ? why.kingOverPirates : overNumbers(why.kingOverNumbers);
    case 'pirate':
      if (beat('pirate')) return why.firstPirate;
      return beat('mermaid') ? why.pirateOverMermaid : overNumbers(why.pirateOverNumbers);
    case 'mermaid':
      return beat('mermaid') ? why.firstMermaid : overNumbers(why.mermaidOverNumbers);
    case 'black':
      if (hasTwin) return why.firstOfEquals;
      if (firstSuit === 'black' || beaten.some((card) => suitOf(card) === 'black'))
        return overNumbers(why.highestBlack);
      return why.blackOver(suits[firstSuit]);
    case 'suit':
      if (hasTwin) return why.firstOfEquals;
      // A Pirate or a monster that left no suit to follow may since have been removed.
      return overNumbers((leadSuit(cards, options) === 'none' ? why.highestOfFirst : why.highestOf)(suits[firstSuit]));
    case 'mermaidTakesKing':
    case 'mermaidTakesMate':
      return why[outcome.why];
    case 'firstEscape':
      if (cards.every(({ card }) => ['escape', 'loot'].includes(kindOf(card)))) return why.firstEscape;
      return beat('escape', 'loot') ? why.firstToFlee : why.unopposed;
    case 'stingray':
      return equals.length > 0 ? why.stingrayFirstOfEquals : why.stingray;
    default:
      return equals.length > 0 ? why.whaleFirstOfEquals : why.whale;
  }
}
