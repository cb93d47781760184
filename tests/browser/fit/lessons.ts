import { expect } from '@playwright/test';
import { placeFormat } from '../../../src/tutorial/place';
import { courses } from '../../parts';
import { Learner, solve } from '../../tutorial/learner';
import { coachSays, replyByTouch, waitToReply } from '../learner';
import type { Tour, Visit } from './tour';

async function open({ page }: Visit, game: string, at: object) {
  const place = JSON.stringify({ version: placeFormat.version, data: { game, preset: 'house', at } });
  await page.evaluate((item) => sessionStorage.setItem('eleven-seas:learning', item), place);
  await page.reload();
  await coachSays(page).waitFor();
}

/** Measures each step at which the learner is asked for something. */
async function takeLesson(visit: Visit, game: string, lesson) {
  const { page, measure } = visit;
  await open(visit, game, { lesson: lesson.id });
  const seat = (replies = []) => new Learner(courses[game].tutor, 'house', lesson, replies);
  const learner = seat();
  for (const [step, reply] of solve(seat, ({ finished }) => finished).entries()) {
    if (reply) {
      await expect(coachSays(page)).toHaveText(learner.said);
      await waitToReply(page, reply);
      await measure(`${game} ${lesson.id} ${step}`);
      await replyByTouch(page, reply);
    }
    learner.reply(reply);
  }
}

export const LESSON_TOURS: Record<string, Tour> = {};

for (const [game, { lessons }] of Object.entries(courses)) {
  for (const lesson of lessons) {
    LESSON_TOURS[`the lesson ${lesson.id} of ${game}`] = {
      player: { params: { timescale: 4 } },
      screens: { [`after ${game} ${lesson.id}`]: (visit) => takeLesson(visit, game, lesson) },
    };
  }
  LESSON_TOURS[`the drill of ${game}`] = {
    screens: { [`${game} drill`]: (visit) => open(visit, game, { streak: 12 }) },
  };
}
