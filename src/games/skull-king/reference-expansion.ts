import { MIN_SEATS } from '../../rules/game';
import { bonusValues } from '../../rules/skull-king/bonuses';
import type { Card } from '../../rules/skull-king/cards';
import { copiesOf } from '../../rules/skull-king/deck';
import type { Options } from '../../rules/skull-king/options';
import { kitText } from '../../text/first-screen';
import { type Chapter, only } from '../../tutorial/reference';
import { explainKind } from './table/explain';
import { cardText, optionText, skullKingReference } from './text';

/** Without `seats`, a table of any size is meant. */
export function expansionChapter(options: Options, seats?: number): Chapter {
  const text = skullKingReference().expansion;
  const withIt = { ...options, expansion: true };
  const players = options.ghost ? MIN_SEATS : seats;
  const isDealt = (card: Card): boolean => copiesOf(card, withIt, players ?? MIN_SEATS + 1) > 0;
  const about = (card: 'mate' | 'stingray' | 'locker' | 'plank' | 'volley', ...finePrint: (string | false)[]) => {
    const words = [kitText().labelled(cardText().specials[card], explainKind(card, withIt)), ...finePrint].filter(
      Boolean,
    );
    return only(isDealt(card), { cards: [card], text: words.join(' ') });
  };
  const pays = bonusValues(options);
  return {
    title: optionText().expansion.label,
    note: text.note,
    unused: !options.expansion,
    entries: [
      { cards: ['G7x', 'G8x'], text: text.fives(pays.secondSeven, pays.secondEight) },
      ...only(isDealt('Y0'), { cards: ['Y0'], text: text.zeroOrTop }),
      ...only(isDealt('wild'), { cards: ['wild'], text: text.wild }),
      { cards: ['enforcer'], text: text.enforcer },
      ...about('mate', text.mate, options.powers && text.matePowers),
      ...about('stingray', text.stingray, (options.kraken || options.whale) && text.lastMonster),
      ...about('locker'),
      ...about('plank', text.plank),
      ...about('volley', text.volley, options.ghost && text.ghostVolley),
      { text: text.order },
      ...only((players ?? MIN_SEATS) === MIN_SEATS, { text: text.twoPlayers }),
    ],
  };
}
