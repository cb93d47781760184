import { gameName } from '../../../src/games';
import { fromPosition } from '../../../src/rules/skull-king/position';
import { historyText, learnText, reviewText, roomText, tableText } from '../../../src/text';
import { homeText, offerText, phoneText, ruleSetText } from '../../../src/text/first-screen';
import { positions } from '../../../tools/shots/positions';
import { courses } from '../../parts';
import { Learner, solve } from '../../tutorial/learner';
import { coachFaults, replyByTouch, waitToReply } from '../learner';
import { nextQuestion, playToEnd } from '../player';
import { expect, ONE_PER_SCRIPT, test } from './fixtures';

const ONE_EACH = [
  ['skull-king', 'en'],
  ['lobo-77', 'ko'],
] as const;

const AFTER_THE_SEER = fromPosition({
  options: { powers: true },
  hands: [['G2'], 1, 1],
  bids: [1, 0, 0],
  trick: ['seer', 'Y1', 'P1'],
});

for (const [game, lang] of ONE_EACH) {
  test(`a game of ${game} to its end, then its review and its history, in ${lang}`, async ({ newPhone }) => {
    const { page, open, press, says, look, visit } = await newPhone(lang);
    await press(homeText().solo);
    await page.locator(`input[value="${game}"]`).click();
    await press(ruleSetText().lengths.short);
    await press(homeText().start);
    await nextQuestion(page);
    await look('first-turn', '#stage canvas');
    await playToEnd(page, 'touch');
    await look('game-over', '.ranking');
    expect(await page.evaluate(() => document.querySelectorAll('.ranking > li').length)).toBe(4);

    await page.locator('.finale footer button', roomText().leave).click();
    await open();
    await press(homeText().history);
    await look('history', '.past-game');
    await says(phoneText().forgetsInAWeek);
    await visit(historyText().import, 'import');
    await page.locator('.past-game').click();
    await look('past-game');
    await visit(historyText().export, 'export');
    await visit(historyText().delete, 'delete');
    await press(reviewText().title);
    await look('review', '.mistakes');
    await press(historyText().replay);
    await look('replay', '.open-card');
  });

  test(`the quick start of ${game}, in ${lang}`, async ({ newPhone }) => {
    const { page, press, look } = await newPhone(lang);
    await press(gameName(game));
    const { tutor, lessons } = courses[game];
    for (const lesson of lessons.filter(({ quickStart }) => quickStart)) {
      const seat = (replies = []) => new Learner(tutor, 'house', lesson, replies);
      const learner = seat();
      for (const [step, reply] of solve(seat, ({ finished }) => finished).entries()) {
        await expect
          .poll(() => page.evaluate(() => document.querySelector('.speech p')?.textContent))
          .toBe(learner.said);
        await waitToReply(page, reply);
        if (step === 0) await look(`lesson-${lesson.id}`, '.speech');
        expect(await coachFaults(page), learner.said).toEqual([]);
        await replyByTouch(page, reply);
        learner.reply(reply);
      }
    }
    await look('lessons-done');
  });
}

for (const lang of ONE_PER_SCRIPT) {
  test(`the table at its fullest, and its dialogs, in ${lang}`, async ({ newPhone }) => {
    const { page, press, says, look, enter, close, visit, sitAt } = await newPhone(lang);
    for (const name of ['bidding', 'eightSeats', 'tenCards', 'loboAt76', 'roundScored', 'lateInTheGame']) {
      await sitAt(positions[name]());
      await nextQuestion(page);
      await look(name, '.plate');
    }
    await enter(tableText().scores, 'scores');
    await press(tableText().thisRound);
    await look('this-round');
    await close();
    await enter(tableText().menu, 'menu');
    await visit(offerText().rules, 'rules-at-table');
    await press(tableText().menu);
    await enter(roomText().leave, 'leave');
    await says(phoneText().forgetsInAWeek);
    await press(roomText().saveAndLeave);
    await page.locator('.home-menu nav button', offerText().learn).click();
    await enter(learnText().shortGame, 'replace-game');

    await sitAt({ game: 'skull-king', state: AFTER_THE_SEER });
    await look('undealt-cards');
  });
}
