// Films a moment by stepping a fake clock, which must be installed on the page's context.
import type { Page } from '@playwright/test';
import { type MomentScenario, markOf, setOff, sitBefore } from './big-moments';
import { holdStill } from './moments';

export const STEP_MS = 50;
const LONGEST_WAIT_MS = 10_000;
/** The entrance, the wind-up, the blow, and three of what follows. */
const FRAMES_MS = [150, 300, 400, 600, 850, 1200];

/** The moment's frames side by side, as a PNG. */
export async function filmStrip(page: Page, scenario: MomentScenario): Promise<Buffer> {
  return sideBySide(page, await film(page, scenario, FRAMES_MS));
}

/** What a page with reduced motion shows instead. */
export async function filmStill(page: Page, scenario: MomentScenario): Promise<Buffer> {
  const [still] = await film(page, scenario, [FRAMES_MS[2]]);
  return still;
}

async function stopBefore(page: Page, scenario: MomentScenario): Promise<void> {
  await sitBefore(page, scenario);
  await holdStill(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
}

const frameOf = (page: Page): Promise<Buffer> => page.screenshot({ animations: 'disabled' });

/** Steps the clock until the moment is on, or until it is off. */
async function* stepsUntil(page: Page, scenario: MomentScenario, isOn: boolean): AsyncGenerator<void> {
  for (let waited = 0; (await page.locator(markOf(scenario)).count()) > 0 !== isOn; waited += STEP_MS) {
    if (waited > LONGEST_WAIT_MS) throw new Error(`The moment "${scenario.moment}" never ${isOn ? 'came' : 'ended'}`);
    await page.clock.fastForward(STEP_MS);
    yield;
  }
}

/** A screenshot at each of these times after the moment's first frame. */
export async function film(page: Page, scenario: MomentScenario, times: number[]): Promise<Buffer[]> {
  await stopBefore(page, scenario);
  await setOff(page);
  for await (const _ of stepsUntil(page, scenario, true));
  const frames: Buffer[] = [];
  let now = 0;
  for (const time of times) {
    for (; now < time; now += STEP_MS) await page.clock.fastForward(STEP_MS);
    frames.push(await frameOf(page));
  }
  await page.clock.resume();
  return frames;
}

/** The table before the move, and then a screenshot at every step until the moment is over. */
export async function filmWhole(page: Page, scenario: MomentScenario): Promise<Buffer[]> {
  await stopBefore(page, scenario);
  const frames = [await frameOf(page)];
  await setOff(page);
  for (const isOn of [true, false])
    for await (const _ of stepsUntil(page, scenario, isOn)) frames.push(await frameOf(page));
  await page.clock.resume();
  return frames;
}

async function sideBySide(page: Page, frames: Buffer[]): Promise<Buffer> {
  const url = await page.evaluate(
    async (pngs) => {
      const gap = 6;
      const bytesOf = (png: string) => Uint8Array.from(atob(png), (char) => char.charCodeAt(0));
      const images = await Promise.all(pngs.map((png) => createImageBitmap(new Blob([bytesOf(png)]))));
      const [{ width, height }] = images;
      const canvas = Object.assign(document.createElement('canvas'), {
        width: (width + gap) * images.length - gap,
        height,
      });
      for (const [at, image] of images.entries()) canvas.getContext('2d')?.drawImage(image, at * (width + gap), 0);
      return canvas.toDataURL();
    },
    frames.map((frame) => frame.toString('base64')),
  );
  return Buffer.from(url.split(',')[1], 'base64');
}
