import * as v from 'valibot';
import type { Preset } from '../game';
import { SCHEDULES, type Schedule } from './schedules';

export const OptionsSchema = v.object({
  schedule: v.picklist(Object.keys(SCHEDULES) as Schedule[]),
  topNumber: v.picklist([13, 14]),
  /** A made zero bid pays 10 for each card of this. */
  zeroMade: v.picklist(['roundSize', 'cardsDealt']),
  /** A failed zero bid costs 10 for each of these. */
  zeroFailed: v.picklist(['tricksWon', 'cardsDealt']),
  firstLead: v.picklist(['lastTrick', 'rotates']),
  krakenLead: v.picklist(['nextPlayer', 'wouldHaveWon']),
  tie: v.picklist(['shared', 'extraRound']),
  loot: v.boolean(),
  kraken: v.boolean(),
  whale: v.boolean(),
  scoring: v.picklist(['classic', 'evenStakes']),
  allOrNothing: v.boolean(),
  powers: v.boolean(),
  ghost: v.boolean(),
  expansion: v.boolean(),
  /** Whose table of bonuses pays for the base game's cards. */
  bonuses: v.picklist(['standard', 'schmidt']),
  /** With `firstCard`, a character or monster that comes before any number leaves no suit to follow. */
  suitSetBy: v.picklist(['firstCard', 'firstNumber']),
});
export type Options = v.InferOutput<typeof OptionsSchema>;

const house: Options = {
  schedule: '1-10',
  topNumber: 13,
  zeroMade: 'roundSize',
  zeroFailed: 'tricksWon',
  firstLead: 'lastTrick',
  krakenLead: 'nextPlayer',
  tie: 'shared',
  loot: false,
  kraken: false,
  whale: false,
  scoring: 'classic',
  allOrNothing: false,
  powers: false,
  ghost: false,
  expansion: false,
  bonuses: 'standard',
  suitSetBy: 'firstCard',
};

export const presets: Record<Preset, Options> = {
  house,
  publisher: {
    ...house,
    topNumber: 14,
    zeroMade: 'cardsDealt',
    zeroFailed: 'cardsDealt',
    firstLead: 'rotates',
    krakenLead: 'wouldHaveWon',
    tie: 'extraRound',
  },
  schmidt: {
    ...house,
    zeroMade: 'cardsDealt',
    zeroFailed: 'cardsDealt',
    firstLead: 'rotates',
    bonuses: 'schmidt',
    suitSetBy: 'firstNumber',
  },
};

export type Conflict = {
  reason: 'ghostNeedsTwo' | 'ghostWithoutLoot' | 'allOrNothingNeedsEvenStakes' | 'expansionNeedsFourteen';
};

export function conflicts(options: Options, seats: number): Conflict[] {
  const found: Conflict[] = [];
  if (options.ghost && seats !== 2) found.push({ reason: 'ghostNeedsTwo' });
  if (options.ghost && options.loot) found.push({ reason: 'ghostWithoutLoot' });
  if (options.allOrNothing && options.scoring !== 'evenStakes') found.push({ reason: 'allOrNothingNeedsEvenStakes' });
  if (options.expansion && options.topNumber !== 14) found.push({ reason: 'expansionNeedsFourteen' });
  return found;
}
