import { chest, jollyRoger } from '../../../art/figures/gear';
import { escapeBoat, king, kraken } from '../../../art/figures/legends';
import { ship } from '../../../art/figures/ship';
import { type Options, presets } from '../../../rules/skull-king/options';
import type { Event, View } from '../../../rules/skull-king/types';
import type { Sea } from '../../sea';
import { seaText } from '../text';
import { earnBonuses, makeBidOf, makeBids, makeZero, shareLoot, stayClose, usePower, winAllOrNothing } from './goals';

const fives: Options = { ...presets.house, schedule: 'fives' };
const extras = { loot: true, kraken: true, whale: true };

export const SEAS: Sea<Options, View, Event>[] = [
  {
    id: 'harbour',
    number: 1,
    words: () => seaText().harbour,
    emblem: ship(),
    options: { ...presets.house, schedule: '1-5' },
    rivals: [['boaster', 'easy']],
    passPlace: 1,
    goals: [makeBids(3), makeBidOf(2)],
  },
  {
    id: 'doldrums',
    number: 3,
    words: () => seaText().doldrums,
    emblem: escapeBoat,
    options: { ...fives, schedule: 'falling', zeroFailed: 'cardsDealt' },
    rivals: [
      ['shy', 'normal'],
      ['wary', 'normal'],
      ['hasty', 'easy'],
    ],
    passPlace: 2,
    goals: [makeZero, stayClose],
  },
  {
    id: 'deep',
    number: 5,
    words: () => seaText().deep,
    emblem: kraken,
    options: { ...fives, ...extras },
    rivals: [
      ['hunter', 'easy'],
      ['hoarder', 'easy'],
      ['steady', 'easy'],
    ],
    passPlace: 1,
    goals: [makeBids(3), shareLoot],
  },
  {
    id: 'cove',
    number: 7,
    words: () => seaText().cove,
    emblem: jollyRoger,
    options: { ...fives, powers: true },
    rivals: [
      ['spoiler', 'normal'],
      ['boaster', 'normal'],
      ['hunter', 'easy'],
    ],
    passPlace: 1,
    goals: [usePower, earnBonuses(30)],
  },
  {
    id: 'reef',
    number: 9,
    words: () => seaText().reef,
    emblem: chest,
    options: { ...fives, scoring: 'evenStakes', allOrNothing: true },
    rivals: [
      ['hoarder', 'normal'],
      ['shy', 'normal'],
      ['wary', 'normal'],
    ],
    passPlace: 1,
    goals: [winAllOrNothing(2), makeBids(4)],
  },
  {
    id: 'throne',
    number: 11,
    words: () => seaText().throne,
    emblem: king,
    options: { ...presets.publisher, ...extras, schedule: 'fives', powers: true, expansion: true },
    rivals: [
      ['steady', 'hard'],
      ['hoarder', 'hard'],
      ['spoiler', 'hard'],
      ['hunter', 'hard'],
    ],
    passPlace: 1,
    goals: [makeBids(4), earnBonuses(30)],
  },
];
