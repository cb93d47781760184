import type { Browser, BrowserContext, BrowserContextOptions, Frame, Page } from '@playwright/test';
import type { Language } from '../../src/text/catalogue';
import { serveStorePage } from './store-page';

export interface PlayerOptions {
  /** The browser's language, from which the game picks its own. */
  lang?: Language;
  viewport?: { width: number; height: number };
  /** URL parameters. `renderer` is `canvas` unless given, because headless WebGL is slow. */
  params?: Record<string, string | number>;
  /** An address to open in place of the home page, such as an invitation link. */
  url?: string;
  /** Plays inside a cross-site frame, as on itch.io. */
  framed?: boolean;
  /** Makes every touch of web storage throw, as some browsers do in such a frame. */
  blockStorage?: boolean;
  /** Anything else Playwright can set: `hasTouch`, `deviceScaleFactor`, `serviceWorkers`, `userAgent`… */
  context?: BrowserContextOptions;
  /** Runs before the game is opened. */
  prepare?(page: Page): unknown;
}

export interface Player {
  context: BrowserContext;
  page: Page;
  /** Where the game is: the page's main frame, or the store page's inner one. */
  frame: Frame;
}

const LOCALES: Record<Language, string> = { en: 'en-US', ko: 'ko-KR', de: 'de-AT', fr: 'fr-CA' };

// Tools run under tsx, which wraps named functions in a helper that must also exist where `evaluate` sends them.
export const TSX_HELPER = 'globalThis.__name ??= (target) => target';

function denyStorage(): void {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  }
}

/** Opens the game for one person, with storage of their own and working WebRTC. */
export async function openPlayer(browser: Browser, siteUrl: string, options: PlayerOptions = {}): Promise<Player> {
  const context = await browser.newContext({
    locale: LOCALES[options.lang ?? 'en'],
    viewport: options.viewport ?? { width: 360, height: 640 },
    deviceScaleFactor: 1,
    serviceWorkers: 'block',
    // Chromium hides its addresses from WebRTC behind multicast names unless the page may use the microphone.
    permissions: ['microphone'],
    ...options.context,
  });
  await context.addInitScript(TSX_HELPER);
  if (options.blockStorage) await context.addInitScript(denyStorage);
  const page = await context.newPage();
  await options.prepare?.(page);

  const url = new URL(options.url ?? '', siteUrl);
  for (const [name, value] of Object.entries({ renderer: 'canvas', ...options.params })) {
    url.searchParams.set(name, String(value));
  }
  if (!options.framed) {
    await page.goto(url.href);
    return { context, page, frame: page.mainFrame() };
  }
  const store = await serveStorePage(url.href);
  context.on('close', store.close);
  await page.goto(store.url);
  return {
    context,
    page,
    get frame() {
      return page.mainFrame().childFrames()[0];
    },
  };
}
