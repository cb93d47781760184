import { skullKingTable } from '../../src/games/skull-king/text';
import { captainText, chatText, roomText, tableText } from '../../src/text';
import { LANGUAGE_NAMES, LANGUAGES, language } from '../../src/text/catalogue';
import { homeText, settingsText } from '../../src/text/first-screen';
import { button, createRoom, joinRoom, STILL, startGame } from '../../tools/browser/lobby';
import { positions } from '../../tools/shots/positions';
import { sitAt } from '../../tools/shots/sit-at';
import { expect, expectAccessible, LONG, test } from './fixtures';
import { hand, playToEnd, standings } from './player';

function wordsIn<Words>(code, read: () => Words): Words {
  language.value = code;
  const words = read();
  language.value = 'en';
  return words;
}

test('the browser’s list picks the language, and a choice at the table outlasts a reload', async ({ newPlayer }) => {
  const speaks = "Object.defineProperty(navigator, 'languages', { value: ['gsw-CH', 'fr-CH', 'de-CH'] })";
  const { page } = await newPlayer({ ...STILL, prepare: (page) => page.addInitScript(speaks) });
  await expect(page.getByRole('button', { name: wordsIn('fr', homeText).solo })).toBeVisible();
  await expect(page.getByRole('option')).toHaveText(Object.values(LANGUAGE_NAMES));

  await sitAt(page, positions.bidding());
  const cards = await hand(page);
  await button(page, () => tableText().menu).click();
  await button(page, () => tableText().settings).click();
  await page.getByRole('combobox', { name: wordsIn('fr', settingsText).language }).selectOption('de');
  await expect(page.getByRole('dialog', { name: wordsIn('de', settingsText).title })).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('[data-anchor="status"]')).toContainText('Runde 7');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  expect(await hand(page)).toEqual(cards);
});

test('a language that does not download leaves the menu as it was', LONG, async ({ newPlayer, problems }) => {
  problems.allow(/ERR_FAILED|Failed to fetch/);
  const { page } = await newPlayer({ lang: 'de' });
  await page.route('**/*.fr.js', (route) => route.abort());
  await page.locator('.language-menu select').selectOption('fr');
  await expect(page.locator('#guard')).toHaveAttribute('lang', 'de');
  await expect(page.locator('.language-menu select')).toHaveValue('de');
});

test('everyone at one table reads their own language, and fetches no other', LONG, async ({ newPlayer }) => {
  const pages = [];
  for (const lang of LANGUAGES.toReversed()) pages.push((await newPlayer({ ...STILL, lang })).page);
  const readers = LANGUAGES.toReversed().map((code, at) => ({ code, page: pages[at] }));
  const [host, ...guests] = pages;
  const room = await createRoom(host, { options: { schedule: 'single' }, bots: 1 });
  for (const [at, guest] of guests.entries()) await joinRoom(guest, room, `Guest ${at}`);
  await startGame(host, ...guests);

  for (const { code, page } of readers) {
    const table = page.locator('main.table');
    await expect(table).toContainText(wordsIn(code, skullKingTable).ask.bid);
    await expect(table).toContainText(new RegExp(Object.values(wordsIn(code, captainText).names).join('|')));
  }
  const heard = readers
    .slice(1)
    .map(({ code, page }) =>
      page.getByText(wordsIn(code, chatText).reactions.cry).first().waitFor({ state: 'attached' }),
    );
  await button(host, () => chatText().title).click();
  await button(host.getByRole('dialog'), () => chatText().reactions.cry).click();
  await Promise.all(heard);
  if (await host.getByRole('dialog').isVisible()) await host.keyboard.press('Escape');

  await Promise.all(pages.map((page) => playToEnd(page)));
  for (const { code, page } of readers) {
    expect(await standings(page)).toEqual(await standings(host));
    await expect(page.getByRole('button', { name: wordsIn(code, roomText).leave }).first()).toBeVisible();
    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const languages = fetched.flatMap((name) => /\.([a-z]{2})\.js$/.exec(name)?.[1] ?? []);
    expect([...new Set(languages)]).toEqual([code]);
  }
});
