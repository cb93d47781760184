import type { Page } from '@playwright/test';

/**
 * Plays this page's Skull King seat through its buttons, from inside the page, until `selector` matches something.
 * Driving it from outside would put Playwright's own scripts into the measurements.
 */
export function playUntil(page: Page, selector: string): Promise<void> {
  return page.evaluate((goal) => {
    const press = (button: string): boolean => {
      const found = document.querySelector<HTMLElement>(button);
      found?.click();
      return found !== null;
    };
    return new Promise<void>((resolve) => {
      const timer = setInterval(() => {
        if (document.querySelector(goal)) {
          clearInterval(timer);
          return resolve();
        }
        [
          '[data-anchor="summary"] [data-move]',
          '.console [data-anchor="confirm"]:enabled',
          '.console [data-move]',
          '.hand-card[data-playable="true"]',
        ].some(press);
      }, 40);
    });
  }, selector);
}

export const BIDDING = '.console[data-kind="numbers"]';
export const MY_TURN = '.console[data-kind="turn"]';
export const STANDINGS = '[data-anchor="standings"]';
