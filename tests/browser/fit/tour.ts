import type { Page } from '@playwright/test';
import { LANGUAGES, type Language } from '../../../src/text/catalogue';
import { layoutFaults, smallFields, unfitWords } from '../../../tools/browser/layout-faults';
import { holdStill } from '../../../tools/shots/moments';
import type { Player, PlayerOptions } from '../fixtures';

export const SMALLEST = { width: 360, height: 520 };

export interface Visit {
  /** In English whenever an entry runs. */
  page: Page;
  /** Presses the last button whose name holds these words. */
  press(name: string): Promise<void>;
  /** Presses a button, and waits for the dialog that it opens. */
  enter(name: string): Promise<void>;
  /** Closes the top dialog, this many times. */
  close(times?: number): Promise<void>;
  /** For an entry that passes through several screens: measures this one now. */
  measure(name: string): Promise<void>;
  newPlayer(options?: PlayerOptions): Promise<Player>;
}

/** Screens that one page visits in order. Each entry leads on from the one before, and returns once its screen shows. */
export interface Tour {
  /** Part of `npm test`. */
  isQuick?: true;
  player?: PlayerOptions;
  screens: Record<string, (visit: Visit) => Promise<unknown>>;
}

/** The screens that `shots` stages. */
export function staged(shots: Record<string, (page: Page) => Promise<void>>): Tour['screens'] {
  return Object.fromEntries(Object.entries(shots).map(([name, reach]) => [name, ({ page }: Visit) => reach(page)]));
}

/** A page follows its browser's language until its player chooses one, so this works under any dialog. */
export async function speak(page: Page, code: Language): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, code);
  await page.waitForFunction((tag) => document.documentElement.lang === tag, code);
}

export async function faultsOn(page: Page): Promise<string[]> {
  await holdStill(page);
  return (await Promise.all([layoutFaults, unfitWords, smallFields].map((find) => page.evaluate(find)))).flat();
}

/** The words on the page and in its labels, but for what players typed, what was said earlier, and what has a `lang`. */
function ownWords(): string[] {
  const labels = ['aria-label', 'title', 'placeholder', 'alt'];
  return [...document.querySelectorAll('#app *')]
    .filter((element) => !element.closest('.player-text, textarea, #app [lang], [role="log"], .toasts'))
    .flatMap((element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...labels.map((label) => element.getAttribute(label) ?? ''),
    ])
    .filter((words) => /[a-z]{3}/.test(words) && !words.includes('example.com'));
}

/** Measures what the page shows in each language, and leaves it in English. `FIT_SHOTS` names a folder for pictures. */
export async function faultsInEveryLanguage(page: Page, screen: string): Promise<string[]> {
  const faults = [];
  let unchanged: string[] | undefined;
  for (const code of LANGUAGES.toReversed()) {
    await speak(page, code);
    faults.push(...(await faultsOn(page)).map((fault) => `${screen}, in ${code}: ${fault}`));
    const words = await page.evaluate(ownWords);
    unchanged = (unchanged ?? words).filter((each) => words.includes(each));
    const folder = process.env.FIT_SHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${screen.replace(/\W+/g, '-')}-${code}.png` });
  }
  return [...faults, ...new Set(unchanged.map((words) => `${screen}: "${words}" is the same in every language`))];
}
