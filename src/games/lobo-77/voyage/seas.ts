import { compass, lifeBuoy, skull, spyglass } from '../../../art/figures/gear';
import { wolfHead } from '../../../art/figures/wolves';
import { type Options, presets } from '../../../rules/lobo-77/options';
import type { Event, View } from '../../../rules/lobo-77/types';
import type { Sea } from '../../sea';
import { seaText } from '../text';
import { avoidElevens, bustByDouble, causeBusts, keepTokens, keepWits, reach, saveMinusTen } from './goals';

const plain: Options = { ...presets.house, calls: false, lostSlot: 'never', ending: 'firstOut' };

export const SEAS: Sea<Options, View, Event>[] = [
  {
    id: 'shallows',
    number: 2,
    words: () => seaText().shallows,
    emblem: lifeBuoy,
    options: plain,
    rivals: [
      ['shy', 'easy'],
      ['boaster', 'easy'],
    ],
    passPlace: 2,
    goals: [avoidElevens, saveMinusTen(67)],
  },
  {
    id: 'fog',
    number: 4,
    words: () => seaText().fog,
    emblem: spyglass,
    options: { ...presets.house, ending: 'firstOut' },
    rivals: [
      ['hasty', 'easy'],
      ['shy', 'normal'],
    ],
    passPlace: 1,
    goals: [keepWits, reach(76)],
  },
  {
    id: 'rocks',
    number: 6,
    words: () => seaText().rocks,
    emblem: skull(),
    options: { ...plain, standingCosts: true },
    rivals: [
      ['wary', 'normal'],
      ['hasty', 'normal'],
    ],
    passPlace: 1,
    goals: [avoidElevens, causeBusts(2)],
  },
  {
    id: 'storm',
    number: 8,
    words: () => seaText().storm,
    emblem: compass,
    options: { ...plain, afterDouble: 'noLimit' },
    rivals: [
      ['boaster', 'normal'],
      ['hoarder', 'normal'],
      ['shy', 'normal'],
    ],
    passPlace: 1,
    goals: [bustByDouble, keepTokens(2)],
  },
  {
    id: 'den',
    number: 10,
    words: () => seaText().den,
    emblem: wolfHead(),
    options: { ...presets.publisher, ending: 'firstOut' },
    rivals: [
      ['hunter', 'hard'],
      ['spoiler', 'hard'],
      ['steady', 'hard'],
    ],
    passPlace: 1,
    goals: [causeBusts(3), keepTokens(2)],
  },
];
