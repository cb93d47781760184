import { homeText, offerText } from '../../src/text/first-screen';
import { button, crew, gather, STILL, startSolo } from '../../tools/browser/lobby';
import { expect, test } from './fixtures';
import { nextQuestion } from './player';

test('on the smallest phone the home screen fits, and one thing on it is gold', async ({ newPlayer }) => {
  const { page } = await newPlayer({ ...STILL, viewport: { width: 360, height: 520 } });
  const gold = page.locator('.home .button-primary');
  await expect(gold).toHaveText(['Skull King', 'Lobo 77']);
  for (const each of await page.getByRole('button').all()) await expect(each).toBeInViewport({ ratio: 1 });

  await button(page, () => offerText().decline).click();
  await expect(gold).toHaveText([homeText().solo]);

  await startSolo(page);
  await nextQuestion(page);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(gold).toHaveText([`${homeText().continueSolo} · Skull King`]);
});

test('new friends who drew the same face get one each', async ({ newPlayer }) => {
  const drawFirstFace = () => {
    const { random } = Math;
    Math.random = () => (document.querySelector('.home, .lobby, .wait-screen') ? random() : 0);
  };
  const { players } = await gather(
    newPlayer,
    3,
    {},
    { ...STILL, prepare: (page) => page.addInitScript(drawFirstFace) },
  );
  const faces = crew(players[0].page).locator('canvas.avatar');
  await expect.poll(() => faces.evaluateAll((all) => new Set(all.map((face) => face.toDataURL())).size)).toBe(3);
});
