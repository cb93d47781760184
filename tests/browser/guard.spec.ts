import { homeText } from '../../src/text/first-screen';
import { guardText } from '../../src/text/guard';
import { button, chooseRules, expectTable, startSolo } from '../../tools/browser/lobby';
import { expect, expectAccessible, test } from './fixtures';
import { hand, nextQuestion } from './player';

const notice = (page) => page.locator('#guard');
const press = (page, name) => notice(page).getByRole('button', { name }).click();

/** Throws from a script of the game's own site, as a bug would. */
async function crash(page, source = 'throw new Error("planted <b>bug</b>")') {
  await page.route('**/planted.js', (route) => route.fulfill({ contentType: 'text/javascript', body: source }));
  await page.addScriptTag({ url: 'planted.js' });
}

test('an error in mid-game is explained, and every way on keeps the game', async ({ newPlayer, problems }) => {
  problems.allow(/planted/);
  const text = guardText.en;
  const { page } = await newPlayer({ params: { timescale: 20 } });
  await startSolo(page, { game: 'lobo-77', bots: 1 });
  await nextQuestion(page);
  const cards = await hand(page);

  await crash(page);
  await expect(notice(page)).toContainText(text.crash.title);
  await expect(notice(page)).toContainText('planted <b>bug</b>');
  await expectAccessible(page);
  await press(page, text.dismiss);
  await crash(page);
  await expect(notice(page), 'the same error does not nag').toHaveCount(0);

  await crash(page, 'Promise.reject(new Error("planted later"))');
  await press(page, text.reload);
  await expect(notice(page)).toHaveCount(0);
  await expect.poll(() => hand(page)).toEqual(cards);

  await crash(page);
  await press(page, text.home);
  await button(page, () => homeText().continueSolo).click();
  await expect.poll(() => hand(page)).toEqual(cards);
});

test("another script's error is not the game's", async ({ newPlayer, problems }) => {
  problems.allow(/planted/);
  const { page } = await newPlayer();
  await page.addScriptTag({ content: 'throw new Error("planted by a chat app")' });
  await expect.poll(() => problems.seen).toHaveLength(1);
  await expect(notice(page)).toHaveCount(0);
});

for (const [part, lang] of [
  ['index', 'ko'],
  ['stage', 'en'],
  ['lobo-77', 'ko'],
]) {
  test(`a failed download of ${part} is explained in ${lang}, and a reload mends it`, async ({
    newPlayer,
    problems,
  }) => {
    problems.allow(/ERR_FAILED|dynamically imported module/);
    const script = `**/assets/${part}-*.js`;
    const { page } = await newPlayer({ lang, prepare: (page) => page.route(script, (route) => route.abort()) });
    if (part === 'lobo-77') {
      await button(page, () => homeText().solo).click();
      await chooseRules(page, { game: part });
      await button(page, () => homeText().start).click();
    }
    await expect(notice(page)).toContainText(guardText[lang].download.title);
    await page.unroute(script);
    await press(page, guardText[lang].reload);
    await expect(notice(page)).toHaveCount(0);
    if (part === 'lobo-77') await expectTable(page);
    else await expect(button(page, () => homeText().solo)).toBeVisible();
  });
}

for (const lacking of ['color-mix(', ':has(']) {
  test(`an old browser, with no ${lacking}), is told what to do`, async ({ newPlayer }) => {
    const prepare = (page) =>
      page.addInitScript((lacking) => {
        CSS.supports = (...query) => !query.join().includes(lacking);
      }, lacking);
    const { page } = await newPlayer({ lang: 'ko', prepare });
    await expect(notice(page)).toContainText(guardText.ko.unsupported.body);
  });
}

test('a browser without JavaScript is told so', async ({ newPlayer }) => {
  const { page } = await newPlayer({ context: { javaScriptEnabled: false } });
  await expect(page.locator('noscript p').first()).toBeVisible();
});
