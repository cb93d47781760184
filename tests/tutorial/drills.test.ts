import { describe, expect, test } from 'vitest';
import { COMMON_PRESETS } from '../../src/rules/game';
import { GAME_IDS } from '../../src/rules/games';
import { createRng, deriveSeed } from '../../src/rules/random';
import { courses } from '../parts';
import { Learner } from './learner';

const DEALS = 150;

describe.each(GAME_IDS)('the %s drill', (game) => {
  const { tutor, drill } = courses[game];

  test.each(COMMON_PRESETS)(
    'under %s rules, each position can be got right and wrong, and the streak counts',
    (preset) => {
      const learner = new Learner(tutor, preset, drill(createRng(deriveSeed(game)), preset));
      const { coach } = learner;
      const positions = new Set<string>();
      let [streak, longest] = [0, 0];
      for (let dealt = 0; dealt < DEALS; dealt++) {
        positions.add(JSON.stringify(coach.practice.view));
        let flawless = true;
        while (coach.ask?.type !== 'next') {
          const right = learner.replies.some((reply) => {
            learner.reply(reply);
            if (coach.ask?.type !== 'retry') return true;
            flawless = false;
            expect(learner.said).toMatch(/^No\. |^Not |too: |costs a life/);
            expect(coach.streak.value).toBe(0);
            learner.reply({ type: 'retry' });
            return false;
          });
          expect(right).toBe(true);
        }
        streak = flawless ? streak + 1 : 0;
        longest = Math.max(longest, streak);
        expect(coach.streak.value).toBe(streak);
        learner.reply({ type: 'next' });
      }
      expect(positions.size).toBe(DEALS);
      expect(longest).toBeGreaterThan(0);
      expect(longest).toBeLessThan(DEALS);
      expect(learner.finished).toBe(false);
    },
  );
});
