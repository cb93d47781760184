// What each card ranks and pays in a trick, by code.
import { bonusValues, needsExactBid, numberBonus } from '../../../rules/skull-king/bonuses';
import { CARDS, type Kind, kindOf } from '../../../rules/skull-king/cards';
import { leavesSuitOpen } from '../../../rules/skull-king/follow';
import type { Options } from '../../../rules/skull-king/options';
import { BLACK, codeOf, numberOf, suitOf, tabulate } from './codes';

/** How many ranks a suit takes up, from its 0. */
export const SPAN = 1 + Math.max(...CARDS.map((card) => numberOf(codeOf(card))));

/** The higher rank wins, and a negative one never does. Numbers come above Escapes, and black above the others. */
export const RANKS: Record<Exclude<Kind, 'number'> | 'charmingMermaid', number> = {
  whale: -1,
  kraken: -1,
  stingray: -1,
  locker: -1,
  plank: -1,
  volley: -1,
  escape: 0,
  loot: 0,
  mermaid: 2 * SPAN + 1,
  pirate: 2 * SPAN + 2,
  tigress: 2 * SPAN + 2,
  mate: 2 * SPAN + 3,
  king: 2 * SPAN + 4,
  charmingMermaid: 2 * SPAN + 5,
};

export const RANK = tabulate((card) => {
  const [kind, code] = [kindOf(card), codeOf(card)];
  return kind === 'number' ? 1 + numberOf(code) + (suitOf(code) === BLACK ? SPAN : 0) : RANKS[kind];
});

/** The part of a trick's rules that the options decide. */
export interface Edition {
  values: ReturnType<typeof bonusValues>;
  /** What a number pays its captor, and the part of that which needs an exact bid. */
  pays: Int8Array;
  paysIfExact: Int8Array;
  leavesOpen: Int8Array;
}

const editions = new Map<string, Edition>();

/** Kept, since tabulating takes longer than all the rest of a normal bot's decision. */
export function editionFor(options: Options): Edition {
  const key = `${options.topNumber} ${options.bonuses} ${options.suitSetBy}`;
  const edition = editions.get(key) ?? {
    values: bonusValues(options),
    pays: tabulate((card) => numberBonus(card, options)?.points ?? 0),
    paysIfExact: tabulate((card) => {
      const bonus = numberBonus(card, options);
      return bonus && needsExactBid(bonus) ? bonus.points : 0;
    }),
    leavesOpen: tabulate((card) => leavesSuitOpen(card, options)),
  };
  editions.set(key, edition);
  return edition;
}
