import { expect, test } from '@playwright/test';
import { openStudio } from '../../tools/art/studio';

/** Every picture's pixels as text, by name. `strip` keeps only that many columns from the left. */
function prints(page, pattern, strip = 0) {
  return page.evaluate(
    ({ pattern, strip }) => {
      const print = (name) => {
        const ctx = window.easel.paint(name);
        if (strip) ctx.clearRect(strip, 0, ctx.canvas.width, ctx.canvas.height);
        return [name, ctx.canvas.toDataURL()];
      };
      return window.easel.names.filter((name) => pattern.test(name)).map(print);
    },
    { pattern, strip },
  );
}

function twins(named) {
  return named.filter(([name, print]) => named.find(([, other]) => other === print)[0] !== name).map(([name]) => name);
}

test.beforeEach(({ page }) => openStudio(page));

test('every picture is unlike the others, and the same each time', async ({ page }) => {
  const first = await prints(page, /./);
  expect(first.length).toBeGreaterThan(130);
  expect(twins(first)).toEqual([]);
  const again = await prints(page, /./);
  expect(first.filter(([, print], at) => print !== again[at][1]).map(([name]) => name)).toEqual([]);
});

test('the strip that shows in a hand tells all cards apart', async ({ page }) => {
  expect(twins(await prints(page, /^(skull-king|lobo-77)\//, 28))).toEqual([]);
});

test('cards have clear corners, and cards and tables have no holes', async ({ page }) => {
  const faults = await page.evaluate(() =>
    window.easel.names.filter((name) => {
      const isCard = /^(skull-king|lobo-77)\//.test(name);
      if (!isCard && !name.startsWith('table/')) return false;
      const ctx = window.easel.paint(name);
      const inset = isCard ? 3 : 0;
      const { data } = ctx.getImageData(inset, inset, ctx.canvas.width - inset * 2, ctx.canvas.height - inset * 2);
      const hasHole = data.some((value, at) => at % 4 === 3 && value < 250);
      return hasHole || (isCard && ctx.getImageData(0, 0, 1, 1).data[3] > 0);
    }),
  );
  expect(faults).toEqual([]);
});

test('cream text has a contrast of 4.5 anywhere on a table but its stars', async ({ page }) => {
  const tables = await page.evaluate(() => window.easel.names.filter((name) => name.startsWith('table/')));
  expect(tables).toHaveLength(6);
  for (const name of tables) {
    const tooLight = await page.evaluate((table) => {
      const linear = (value) => ((value / 255 + 0.055) / 1.055) ** 2.4;
      const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
      const limit = (luminance([0xfb, 0xf3, 0xdf]) + 0.05) / 4.5 - 0.05;
      const { data } = window.easel.paint(table).getImageData(0, 0, 360, 640);
      return data.filter((_, at) => at % 4 === 0 && luminance(data.subarray(at, at + 3)) > limit).length;
    }, name);
    expect(tooLight, name).toBeLessThan(100);
  }
});

test('the logo and named cards follow the language, in the bundled fonts', async ({ page }) => {
  const lettered = /^(logo|skull-king\/(king|seer)|lobo-77\/reverse)$/;
  const english = await prints(page, lettered);
  await page.evaluate(() => window.easel.prepare('ko'));
  expect(english).toHaveLength(4);
  expect(twins([...english, ...(await prints(page, lettered)).map(([name, print]) => [`ko ${name}`, print])])).toEqual(
    [],
  );
  const loaded = await page.evaluate(() =>
    [...document.fonts].filter((font) => font.status === 'loaded').map((font) => font.family),
  );
  expect(new Set(loaded)).toEqual(new Set(['Lilita One', 'Noto Sans KR', 'Noto Sans KR Rest']));
});
