import { onDemand } from '../../lib/on-demand';
import { type Options, OptionsSchema, presets } from '../../rules/lobo-77/options';
import type { State } from '../../rules/lobo-77/state';
import type { Event, Move, View } from '../../rules/lobo-77/types';
import type { GameDefinition } from '../definition';
import { boxWords, courseWords, playWords, referenceWords, seaWords } from './text';

export const lobo77: GameDefinition<Options, State, Move, View, Event> = {
  id: 'lobo-77',
  name: { en: 'Lobo 77', ko: '로보 77', de: 'Lobo 77', fr: 'Lobo 77' },
  options: { schema: OptionsSchema, presets },
  hasAssists: true,
  // Three cannot use up the deck in a round, and nobody is dealt short, so no play shifts a later deal.
  daily: {
    options: { ...presets.house, calls: false, lostSlot: 'never', ending: 'firstOut' },
    bots: ['normal', 'hard'],
  },
  dealsFollowPlay: true,
  ruleBook: onDemand(async () => (await import('./rule-book')).ruleBook, boxWords),
  art: onDemand(async () => (await import('./art')).art, boxWords),
  rules: onDemand(async () => (await import('../../rules/lobo-77')).lobo77),
  table: onDemand(() => import('./table'), boxWords, playWords),
  bots: onDemand(async () => (await import('./bots')).bots, playWords),
  course: onDemand(async () => (await import('./lessons')).course, boxWords, playWords, courseWords),
  reference: onDemand(() => import('./reference'), boxWords, playWords, referenceWords),
  seas: onDemand(async () => (await import('./voyage/seas')).SEAS, seaWords),
};
