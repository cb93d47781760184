import { kitText } from '../../../src/text/first-screen';
import '../../../tools/load-games';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Language, language } from '../../../src/text/catalogue';
import { layoutFaults, smallFields } from '../../../tools/browser/layout-faults';
import { DIST } from '../../../tools/build/build-game';
import { serveSite } from '../../../tools/serve/site';
import { holdStill } from '../../../tools/shots/moments';
import { storageFor } from '../../../tools/shots/sit-at';
import { launchWebKit } from '../../../tools/webkit/launch';
import { test as base, expect } from '../fixtures';

export { expect };

/** It is scripts that engines set differently. `fit.spec.ts` tries the length of every language's words. */
export const ONE_PER_SCRIPT: Language[] = ['en', 'ko'];

const UPRIGHT = { width: 360, height: 640 };
/** Everything is looked at upright, and at one more size in each language. */
const otherSizeFor = (lang: Language) => (lang === 'en' ? { width: 1280, height: 720 } : { width: 640, height: 360 });

/** Passes the mouse off as a finger, and keeps all that is said. WebDriver cannot run it first, so the page holds it. */
function asIPhone() {
  Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
  Object.defineProperty(PointerEvent.prototype, 'pointerType', { value: 'touch' });
  window.said = new Set();
  const note = () => window.said.add(document.querySelector('#app')?.textContent);
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
}

function phoneOf(page, lang: Language, siteUrl: string, shots: string) {
  const open = (hash = '') => page.goto(`${siteUrl}?lang=${lang}&renderer=canvas&timescale=20${hash}`);
  const press = (name: string) => page.locator('button, summary, .choice-option', name).click();
  const dialogs = () =>
    page.evaluate(() => [...document.querySelectorAll('dialog[open] h2')].map((h) => h.textContent));

  async function says(...sentences: string[]) {
    for (const each of sentences) await expect.poll(() => page.locator('body').innerText()).toContain(each);
  }

  /** Which of these the page has shown since it loaded, however briefly. */
  const hasSaid = (sentences: string[]) =>
    page.evaluate((all) => all.filter((each) => [...window.said].some((text) => text?.includes(each))), sentences);

  /** Waits for `selector`, checks the layout and saves a picture of it. */
  async function look(name: string, selector = 'dialog[open]') {
    await page.locator(selector).waitFor();
    for (const size of [otherSizeFor(lang), UPRIGHT]) {
      await page.setViewportSize(size);
      await holdStill(page);
      const shot = `${name}-${size.width}x${size.height}-${lang}`;
      writeFileSync(join(shots, `${shot}.png`), await page.screenshot());
      const crash = await page.evaluate(() => document.querySelector('#guard code')?.textContent);
      expect(crash, shot).toBeNull();
      expect.soft([...(await page.evaluate(layoutFaults)), ...(await page.evaluate(smallFields))], shot).toEqual([]);
    }
  }

  /** Presses a button, and looks at the dialog that it opens. */
  async function enter(button: string, name: string) {
    const before = await dialogs();
    await press(button);
    await expect.poll(async () => (await dialogs()).filter((title) => !before.includes(title))).not.toEqual([]);
    await look(name);
  }

  async function close() {
    const before = await dialogs();
    await press(kitText().close);
    await expect.poll(dialogs).not.toEqual(before);
  }

  async function visit(button: string, name: string) {
    await enter(button, name);
    await close();
  }

  /** A game saves as its page goes away, so the storage is written from another page of the site. */
  async function reopenAfter(change, argument?) {
    await page.goto(`${siteUrl}licenses.txt`);
    await page.evaluate(change, argument);
    await open();
  }

  const openInNewTab = () => reopenAfter(() => sessionStorage.removeItem('eleven-seas:open-slot'));

  async function sitAt(position) {
    const save = (items) => {
      Object.assign(localStorage, items);
      sessionStorage.setItem('eleven-seas:open-slot', 'solo');
    };
    await reopenAfter(save, await storageFor(position));
    await page.locator('.plate').waitFor();
    await page.locator('#stage canvas').waitFor();
  }

  return { page, open, openInNewTab, press, says, hasSaid, look, enter, close, visit, sitAt };
}

export const test = base.extend({
  installable: [false, { option: true }],

  site: async ({ installable }, use, { outputDir }) => {
    const directory = join(outputDir, 'site');
    cpSync(DIST, directory, { recursive: true });
    const index = join(directory, 'index.html');
    writeFileSync(index, readFileSync(index, 'utf8').replace('</title>', `</title><script>(${asIPhone})()</script>`));
    const site = await serveSite({ directory, installable });
    await use(site);
    site.close();
  },

  newPhone: async ({ site, problems: _ }, use, { project }) => {
    const shots = join(project.outputDir, 'shots');
    mkdirSync(shots, { recursive: true });
    const browsers = [];
    await use(async (lang: Language, { hash = '', userAgent = undefined } = {}) => {
      language.value = lang;
      const browser = await launchWebKit(userAgent);
      browsers.push(browser);
      await browser.page.setViewportSize(UPRIGHT);
      const phone = phoneOf(browser.page, lang, site.url, shots);
      await phone.open(hash);
      return phone;
    });
    await Promise.all(browsers.map((browser) => browser.close()));
  },
});
