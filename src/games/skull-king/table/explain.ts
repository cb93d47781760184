// What a card does, under the options in force.
import { bonusValues, numberBonus } from '../../../rules/skull-king/bonuses';
import {
  type Card,
  cardOf,
  type Face,
  isMonster,
  isNamedPirate,
  isZeroOrTop,
  type Kind,
  kindOf,
  needsUndealt,
  type Pirate,
  suitOf,
  worksAfterLastTrick,
} from '../../../rules/skull-king/cards';
import { leadSuit } from '../../../rules/skull-king/follow';
import type { Options } from '../../../rules/skull-king/options';
import type { View } from '../../../rules/skull-king/types';
import { cardText, skullKingStory } from '../text';
import { isLastTrick } from './progress';
import { sentences } from './reasons';

export function explain(face: string, view: View): string {
  const { cards } = skullKingStory();
  const { options } = view;
  const card = face as Card | Face;
  const kind = kindOf(card);
  if (kind === 'number') return explainNumber(card, view);
  if (options.powers && isNamedPirate(card)) return explainPower(card, view);
  if (kind === 'volley' && isLastTrick(view)) return cards.lateVolley;
  return (
    sentences(explainKind(kind, options), isMonster(card) && monsterCount(options) > 1 && cards.laterMonster) ?? ''
  );
}

export function monsterCount({ kraken, whale, expansion }: Options): number {
  return [kraken, whale, expansion].filter(Boolean).length;
}

/** What holds of a special card wherever it is. */
export function explainKind(kind: Exclude<Kind, 'number'>, options: Options): string {
  const { cards } = skullKingStory();
  const pays = bonusValues(options);
  const forMate = options.expansion ? pays.mate : null;
  switch (kind) {
    case 'king':
      return cards.king(pays.pirate, forMate);
    case 'mermaid':
      return cards.mermaid(pays.king, forMate);
    case 'pirate':
      return cards.pirate(pays.mermaid, options.expansion);
    case 'mate':
      return options.powers ? cards.mateWithPowers : cards.mate;
    case 'tigress':
      return sentences(cards.tigress, pays.fleeingTigress > 0 && cards.tigressPays(pays.fleeingTigress)) ?? '';
    case 'escape':
      return options.expansion ? cards.escapeInExpansion : cards.escape;
    case 'locker':
      return cards.locker(pays.monster);
    default:
      return cards[kind];
  }
}

function explainNumber(card: Card | Face, { options, trick }: View): string {
  const { cards } = skullKingStory();
  const { suits } = cardText();
  const [suit, bonus] = [suitOf(card), numberBonus(card, options)];
  if (suit === null) {
    const lead = leadSuit(trick, options);
    if (lead === 'black') return cards.wildOnBlack;
    return lead === 'open' || lead === 'none' ? cards.wild : cards.wildFollows(suits[lead]);
  }
  if (isZeroOrTop(card) && card === cardOf(card)) return cards.zeroOrTop;
  const rank = suit === 'black' ? cards.black : cards.colour(suits[suit]);
  return sentences(rank, bonus && cards.top(bonus.points)) ?? '';
}

function explainPower(pirate: Pirate, view: View): string {
  const { powers, limitedPowers } = skullKingStory();
  if (!worksAfterLastTrick(pirate) && isLastTrick(view)) return limitedPowers.lastTrick;
  if (needsUndealt(pirate) && view.undealtCount === 0) return limitedPowers.noneUndealt;
  return pirate === 'smuggler' && view.undealtCount === 1 ? limitedPowers.oneUndealt : powers[pirate];
}
