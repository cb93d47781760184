import { createRequire } from 'node:module';
import type { Page } from '@playwright/test';

const fileOf = (weight: number): string =>
  createRequire(import.meta.url).resolve(`@fontsource/noto-sans-kr/files/noto-sans-kr-korean-${weight}-normal.woff2`);

/** Players' names are set in a phone's own font. This stands in for it, as a computer may have none for Korean. */
export async function lendKoreanFont(page: Page): Promise<void> {
  const weights = [400, 700];
  for (const weight of weights)
    await page.route(`**/lent-${weight}`, (route) => route.fulfill({ path: fileOf(weight) }));
  await page.addInitScript((weights) => {
    for (const weight of weights) {
      const font = new FontFace('Malgun Gothic', `url(lent-${weight})`, {
        weight: `${weight}`,
        unicodeRange: 'U+3000-D7AF',
      });
      document.fonts.add(font);
      font.load();
    }
  }, weights);
}
