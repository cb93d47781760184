import { onDemand } from '../../lib/on-demand';
import { type Options, OptionsSchema, presets } from '../../rules/skull-king/options';
import type { State } from '../../rules/skull-king/state';
import type { Event, Move, View } from '../../rules/skull-king/types';
import type { GameDefinition } from '../definition';
import { boxWords, courseWords, playWords, referenceWords, seaWords } from './text';
import { NAME } from './text/name';

export const skullKing: GameDefinition<Options, State, Move, View, Event> = {
  id: 'skull-king',
  name: NAME,
  options: { schema: OptionsSchema, presets },
  daily: { options: { ...presets.house, schedule: 'fives' }, bots: ['normal', 'hard', 'normal'] },
  ruleBook: onDemand(async () => (await import('./rule-book')).ruleBook, boxWords),
  art: onDemand(async () => (await import('./art')).art, boxWords),
  rules: onDemand(async () => (await import('../../rules/skull-king')).skullKing),
  table: onDemand(() => import('./table'), boxWords, playWords),
  bots: onDemand(async () => (await import('./bots')).bots, playWords),
  course: onDemand(async () => (await import('./lessons')).course, boxWords, playWords, courseWords),
  reference: onDemand(() => import('./reference'), boxWords, playWords, referenceWords),
  scorepad: onDemand(async () => (await import('./scorepad')).load(), boxWords, playWords),
  seas: onDemand(async () => (await import('./voyage/seas')).SEAS, seaWords),
};
