import { chromium, type Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { Language } from '../../src/text/catalogue';
import { launchOptions } from '../browser/chromium';
import { fonts } from '../vite/fonts';
import { icons } from '../vite/icons';

export interface Studio {
  /** One of the pictures that easel.ts names, as a PNG. */
  picture(name: string, scale?: number): Promise<Buffer>;
}

/** Loads the game's painters and fonts into a blank page, as `window.easel`. No server is needed. */
export async function openStudio(page: Page, language: Language = 'en'): Promise<Studio> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [icons(), fonts()],
    build: { write: false, lib: { entry: 'tools/art/easel.ts', formats: ['iife'], name: 'studio' } },
  })) as Rolldown.RolldownOutput[];
  for (const file of output) {
    if (file.type === 'chunk') await page.addScriptTag({ content: file.code });
    else await page.addStyleTag({ content: String(file.source) });
  }
  await page.evaluate((chosen) => window.easel.prepare(chosen), language);
  return {
    async picture(name, scale = 1) {
      const url = await page.evaluate((of) => window.easel.paint(of.name, of.scale).canvas.toDataURL(), {
        name,
        scale,
      });
      return Buffer.from(url.split(',')[1], 'base64');
    },
  };
}

export async function withStudio<Result>(
  use: (studio: Studio) => Promise<Result>,
  language?: Language,
): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  try {
    return await use(await openStudio(await browser.newPage(), language));
  } finally {
    await browser.close();
  }
}
