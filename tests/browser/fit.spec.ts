// No text is cut off, overlaps or stays untranslated on the smallest phone, in any language. The screens are listed in fit/.
import { LANGUAGES } from '../../src/text/catalogue';
import { guardText } from '../../src/text/guard';
import { positions } from '../../tools/shots/positions';
import { sitAt } from '../../tools/shots/sit-at';
import { HOME_TOURS } from './fit/home';
import { LESSON_TOURS } from './fit/lessons';
import { PROGRESS_TOURS } from './fit/progress';
import { ROOM_TOURS } from './fit/room';
import { SCOREPAD_TOURS } from './fit/scorepad';
import { SOFA_TOURS } from './fit/sofa';
import { TABLE_TOURS } from './fit/table';
import { faultsInEveryLanguage, faultsOn, SMALLEST, speak, type Visit } from './fit/tour';
import { expect, LONG, longIf, test } from './fixtures';

const TOURS = {
  ...HOME_TOURS,
  ...TABLE_TOURS,
  ...ROOM_TOURS,
  ...SOFA_TOURS,
  ...SCOREPAD_TOURS,
  ...LESSON_TOURS,
  ...PROGRESS_TOURS,
};
const PHONE = { viewport: SMALLEST, context: { reducedMotion: 'reduce', hasTouch: true } } as const;

for (const [title, { isQuick, player, screens }] of Object.entries(TOURS)) {
  test(`every language fits ${title}`, longIf(!isQuick), async ({ newPlayer }) => {
    test.slow();
    const { page } = await newPlayer({ ...PHONE, ...player, context: { ...PHONE.context, ...player?.context } });
    const dialogs = () => page.locator('dialog[open] h2').allTextContents();
    const visit: Visit = {
      page,
      newPlayer,
      press: (name) => page.getByRole('button', { name }).last().click(),
      async enter(name) {
        const before = await dialogs();
        await visit.press(name);
        await expect.poll(async () => (await dialogs()).filter((each) => !before.includes(each))).not.toEqual([]);
      },
      async close(times = 1) {
        for (let closed = 0; closed < times; closed++) {
          const before = await dialogs();
          await page.keyboard.press('Escape');
          await expect.poll(dialogs).not.toEqual(before);
        }
      },
      async measure(name) {
        expect.soft(await faultsInEveryLanguage(page, name)).toEqual([]);
      },
    };
    for (const [name, reach] of Object.entries(screens)) {
      await test.step(name, async () => {
        await reach(visit);
        await visit.measure(name);
      });
    }
  });
}

test('every language fits the notice of a crash', LONG, async ({ newPlayer, problems }) => {
  problems.allow(/planted/);
  const { page } = await newPlayer(PHONE);
  await page.locator('.home').waitFor();
  for (const code of LANGUAGES) {
    await speak(page, code);
    const body = `throw new Error("planted in ${code}")`;
    await page.route(`**/${code}.js`, (route) => route.fulfill({ contentType: 'text/javascript', body }));
    await page.addScriptTag({ url: `${code}.js` });
    await expect(page.locator('#guard')).toContainText(guardText[code].crash.title);
    expect(await faultsOn(page)).toEqual([]);
    await page.getByRole('button', { name: guardText[code].dismiss }).click();
  }
});

test('a long word is caught, wherever it is planted', LONG, async ({ newPlayer }) => {
  const { page } = await newPlayer(PHONE);
  async function expectCaught(selector: string) {
    const place = page.locator(selector).first();
    const swap = (words: string) =>
      place.evaluate((element, text) => {
        const node = [...element.childNodes].findLast((child) => child instanceof Text);
        const before = node.data;
        node.data = text;
        return before;
      }, words);
    const before = await swap('Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenkasse');
    expect(await faultsOn(page), selector).not.toEqual([]);
    await swap(before);
    expect(await faultsOn(page), selector).toEqual([]);
  }
  for (const selector of ['.home-menu > .button', '.home-pages .button', '.home-unofficial'])
    await expectCaught(selector);
  await sitAt(page, positions.bidding());
  for (const selector of ['.table-status h1', '.caption p', '[data-anchor="confirm"]']) await expectCaught(selector);
});
