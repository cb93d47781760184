import { numberBonus } from '../../../rules/skull-king/bonuses';
import {
  type Card,
  cardOf,
  type Face,
  isSecondCopy,
  isWild,
  isZeroOrTop,
  numberOf,
  type Special,
  suitOf,
} from '../../../rules/skull-king/cards';
import { presets } from '../../../rules/skull-king/options';
import { signed } from '../../../text/numbers';
import { cardText } from '.';

/** No two cards or faces have the same name. */
export function cardName(card: Card | Face): string {
  const { suits, numbered, specials, variants } = cardText();
  const suit = suitOf(card);
  if (!suit) return specials[card as Special];
  if (isWild(card)) return variants.wild(suits[suit]);
  const name = numbered(suits[suit], numberOf(card));
  if (isSecondCopy(card)) return variants.second(name, signed(numberBonus(card, presets.publisher)?.points ?? 0));
  if (!isZeroOrTop(card)) return name;
  if (card === cardOf(card)) return numbered(suits[suit], '0/14');
  return numberOf(card) === 0 ? name : variants.declared(name);
}
