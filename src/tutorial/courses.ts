import type { GameId, Preset } from '../rules/game';
import type { Rng } from '../rules/random';
import type { Exercise, Lesson, Tutor } from './lesson';
import { drill as loboDrill } from './lobo-77/drill';
import { LESSONS } from './lobo-77/lessons';
import { tutor as loboTutor } from './lobo-77/tutor';
import { drill as skullKingDrill } from './skull-king/drill';
import { EXTRAS } from './skull-king/extras';
import { FURTHER } from './skull-king/further';
import { QUICK_START } from './skull-king/quick-start';
import { tutor as skullKingTutor } from './skull-king/tutor';

/** All that is taught of one game. */
export interface Course {
  tutor: Tutor;
  /** The quick start's come first. */
  lessons: Lesson[];
  drill(rng: Rng, preset: Preset): Exercise;
  /** The options that keep a first game short. */
  shortGame: object;
}

export const courses: Record<GameId, Course> = {
  'skull-king': {
    tutor: skullKingTutor,
    lessons: [...QUICK_START, ...FURTHER, ...EXTRAS],
    drill: skullKingDrill,
    shortGame: { schedule: '1-5' },
  },
  'lobo-77': { tutor: loboTutor, lessons: LESSONS, drill: loboDrill, shortGame: { ending: 'firstOut' } },
};

/** The lessons that follow one another with this one: the quick start, or the rest. */
export function seriesOf({ lessons }: Course, lesson: Lesson): Lesson[] {
  return lessons.filter(({ quickStart }) => quickStart === lesson.quickStart);
}
