import { GAME_IDS } from '../../src/rules/games';
import { skullKing } from '../../src/rules/skull-king';
import { fromPosition } from '../../src/rules/skull-king/position';
import { LANGUAGES } from '../../src/text/catalogue';
import { expectTable } from '../../tools/browser/lobby';
import { asRegular, MOMENTS, reach } from '../../tools/shots/moments';
import { positions } from '../../tools/shots/positions';
import { sitAt } from '../../tools/shots/sit-at';
import { expect, expectAccessible, longIf, test } from './fixtures';
import { hand, playToEnd, standings, takeTurn } from './player';

const still = { context: { reducedMotion: 'reduce' } } as const;

/** Presses Tab until the focus is on the element, and checks that it shows. */
async function tabTo(page, target) {
  await expect(target).toBeAttached();
  for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
    expect(presses).toBeLessThan(40);
    await page.keyboard.press('Tab');
  }
  const outline = (element) => getComputedStyle(element.closest('.focus-within') ?? element).outlineStyle;
  expect(await target.evaluate(outline)).toBe('solid');
}

for (const game of GAME_IDS) {
  test(`a whole game of ${game} by keyboard alone`, longIf(game === 'lobo-77'), async ({ newPlayer }) => {
    test.slow();
    const { page } = await newPlayer({ params: { timescale: 40 } });
    await tabTo(page, page.getByRole('button', { name: 'Play solo' }));
    await page.keyboard.press('Enter');
    await tabTo(page, page.locator('input[value="skull-king"]'));
    if (game === 'lobo-77') await page.keyboard.press('ArrowRight');
    await tabTo(page, page.getByRole('button', { name: 'Start' }));
    await page.keyboard.press('Enter');
    await expectTable(page);
    await expect(page.locator('main.table')).toHaveAttribute('data-game', game);

    await playToEnd(page, 'keyboard');
    expect(await standings(page)).toHaveLength(4);
    await expect(page.locator('[data-anchor="standings"] :focus')).toBeVisible();
    await expectAccessible(page);
  });
}

test('a screen reader hears the hand, each play and each result', async ({ newPlayer }) => {
  const { page } = await newPlayer({ params: { timescale: 4 } });
  await sitAt(page, positions.eightSeats());
  const heard = page.getByRole('log');
  await expect(heard).toContainText('Your hand: Green 9, Yellow 2, Yellow 12, Black 4, Tigress, Skull King.');
  await expect(heard).toContainText('Your turn! Play yellow or a special card.');
  await page.getByRole('button', { name: 'Green 9, cannot be played' }).press('Enter');
  await expect(heard).toContainText('Yellow was led and you hold some');
  await takeTurn(page, 'keyboard');
  await expect(heard).toContainText('plays Skull King.');
  await expect(heard).toContainText('wins with Mermaid: a Mermaid takes the Skull King.');
});

test('the last trick and the cards seen come by key and by tap, and are read out', async ({ newPlayer }) => {
  const { page } = await newPlayer({ ...still, prepare: asRegular });
  const opening = fromPosition({
    hands: [
      ['G1', 'Y1', 'king'],
      ['G2', 'Y2', 'seer'],
    ],
    bids: [1, 1],
    options: { powers: false },
  });
  const led = skullKing.play(opening, 0, { type: 'play', card: 'king' });
  await sitAt(page, { game: 'skull-king', state: skullKing.play(led, 1, { type: 'play', card: 'seer' }) });
  const cards = page.locator('.last-trick-card');
  await expect(page.getByRole('list', { name: 'What just happened' })).toHaveText(/^Trick 1: .*, with Skull King$/);
  await expect(page.getByRole('img', { name: /Skull King 1 of 1, Pirate 1 of 5, Tigress 0 of 1/ })).toBeVisible();
  await page.keyboard.press('c');
  await expect(page.locator('.seen [aria-live]')).toContainText('Pirate 1 of 5');

  await page.getByRole('button', { name: 'Green 1' }).focus();
  await page.keyboard.press('l');
  await expect(page.locator('[data-anchor="last-trick-words"]')).toHaveText(/^Trick 1.*: Seer\..*he beats Pirates/);
  await expect(cards).toHaveText(['Won', '']);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(cards).toHaveCount(0);

  await tabTo(page, page.getByRole('button', { name: 'Last trick' }));
  await page.keyboard.press('Enter');
  await expect(cards).toHaveCount(2);
  await page.getByRole('button', { name: 'Green 1' }).click({ force: true });
  await expect(cards).toHaveCount(0);
  expect(await hand(page)).toEqual(['G1', 'Y1']);
});

const screenFor = (lang) => (lang === 'en' ? { width: 1280, height: 720 } : { width: 360, height: 640 });

for (const lang of LANGUAGES) {
  test(`axe finds nothing on the staged moments, in ${lang}`, longIf(lang !== 'ko'), async ({ newPlayer }) => {
    const { page } = await newPlayer({ ...still, lang, viewport: screenFor(lang) });
    for (const moment of Object.keys(MOMENTS)) {
      await reach(page, moment, lang);
      await expectAccessible(page);
    }
    await sitAt(page, positions.roundScored());
    await expectAccessible(page);
  });
}

test('axe finds nothing behind any button of the home screen or the table’s bar', async ({ newPlayer }) => {
  const { page } = await newPlayer(still);
  const opened = page.locator('dialog[open], main:not(.home, .table)');
  const visit = async (buttons) => {
    await expect(buttons.first()).toBeVisible();
    const count = await buttons.count();
    for (let index = 0; index < count; index++) {
      await buttons.nth(index).click();
      await expect(opened).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(opened).toHaveCount(0);
    }
  };
  await visit(page.locator('.home :is(.home-pages button, .home-profile, [title="Settings"])'));
  await page.getByRole('button', { name: 'Play solo' }).click();
  await page.getByRole('button', { name: 'More rules' }).click();
  await expectAccessible(page);

  await sitAt(page, positions.lateInTheGame());
  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('.caption[data-tone="good"]')).toBeVisible();
  await expectAccessible(page);
  await visit(page.locator('.table-tools :is([data-anchor="scores"], [data-anchor="menu"])'));
  await page.keyboard.press('s');
  await page.getByRole('radio', { name: 'This round' }).check();
  await expectAccessible(page);
});
