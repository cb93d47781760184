import { writeFileSync } from 'node:fs';
import {
  homeText,
  kitText,
  offerText,
  phoneText,
  ruleSetText,
  serverText,
  settingsText,
} from '../../../src/text/first-screen';
import { expect, ONE_PER_SCRIPT, test } from './fixtures';

for (const lang of ONE_PER_SCRIPT) {
  test(`the home screen, its dialogs, the history and the lessons, in ${lang}`, async ({ newPhone }) => {
    const { page, press, says, look, enter, close, visit } = await newPhone(lang);
    await look('home', '#stage canvas');
    await page.locator('.home-profile').click();
    await look('profile');
    await close();

    await enter(settingsText().title, 'settings');
    await says(phoneText().silentSwitch);
    await visit(serverText().title, 'servers');
    await close();

    await enter(homeText().solo, 'solo');
    await visit(ruleSetText().moreRules, 'more-rules');
    await page.locator('input[value="lobo-77"]').click();
    await visit(ruleSetText().moreRules, 'more-rules-lobo');
    await close();

    await visit(homeText().join, 'join');
    await visit(offerText().rules, 'reference');
    await visit(homeText().credits, 'credits');
    await press(homeText().history);
    await look('no-history', '.logbook');
    await press(kitText().back);
    await press(offerText().learn);
    await look('learn', '.learn');
  });

  test(`the daily deal, the voyage and the scorepad, in ${lang}`, async ({ newPhone }) => {
    const { page, press, look, close } = await newPhone(lang);
    await press(homeText().daily);
    await look('daily', '.week');
    await press(kitText().back);

    await press(homeText().voyage);
    await look('voyage', '.chart');
    await page.locator('[data-sea]').click();
    await look('sea', '.sea-dialog');
    await close();
    await press(kitText().back);

    await press(homeText().scorepad);
    await look('scorepad-setup', '.pad-setup');
    await press(homeText().start);
    await look('scorepad-round', '.pad-tools');
  });
}

test('the logo is painted in the game’s own font from the start', async ({ newPhone }) => {
  const { page } = await newPhone('en');
  const logo = () =>
    page.evaluate(() => {
      const canvas = document.querySelector('h1 canvas');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return [...data.filter((_, index) => index % 4 === 1)];
    });
  await page.locator('#stage canvas').waitFor();
  const first = await logo();
  writeFileSync(test.info().outputPath('logo.png'), await page.screenshot());
  for (const other of ['ko', 'en']) {
    await page.evaluate((code) => {
      const menu = document.querySelector('.language-menu select');
      menu.value = code;
      menu.dispatchEvent(new Event('change'));
    }, other);
    await page.locator(`html[lang=${other}]`).waitFor();
  }
  // Edges are not smoothed alike from one painting to the next.
  const changed = (await logo()).filter((green, index) => Math.abs(green - first[index]) > 100);
  expect(changed.length / first.length, 'the share of it that painting it again changes').toBeLessThan(0.002);
});
