import type { Page } from '@playwright/test';
import { lobbyText } from '../../src/text';
import { type Language, language } from '../../src/text/catalogue';
import { homeText } from '../../src/text/first-screen';
import { NO_PROGRESS, progressFormat } from '../../src/tutorial/progress';
import { lendKoreanFont } from '../browser/korean-names';
import { positions } from './positions';
import { sitAt } from './sit-at';

const press = (page: Page, name: string): Promise<void> => page.getByRole('button', { name }).first().click();

/** How to bring a page to each moment. They run in this order, on a page that starts at the home screen. */
export const MOMENTS = {
  home: (page) => page.getByRole('button', { name: homeText().solo }).waitFor(),
  async lobby(page) {
    await press(page, homeText().create);
    await page.getByTestId('room-code').waitFor();
    for (let bots = 0; bots < 3; bots++) await press(page, lobbyText().addBot);
  },
  async bidding(page) {
    await sitAt(page, positions.bidding());
    await page.locator('[data-anchor="number:3"]').click();
  },
  'eight-seats': (page) => sitAt(page, positions.eightSeats()),
  'ten-cards': (page) => sitAt(page, positions.tenCards()),
  async 'wild-15'(page) {
    await sitAt(page, positions.expansionHand());
    await page.locator('[data-anchor="hand:wild"]').click();
  },
  'plank-raised': (page) => sitAt(page, positions.plankRaised()),
  'forced-card': (page) => sitAt(page, positions.forcedCard()),
  async 'score-sheet'(page) {
    await sitAt(page, positions.lateInTheGame());
    await page.locator('[data-anchor="scores"]').click();
  },
  async 'lobo-76'(page) {
    await sitAt(page, positions.loboAt76());
    await page.locator('[data-anchor="key:7"]').click();
  },
  standings: (page) => sitAt(page, positions.gameOver()),
} satisfies Record<string, (page: Page) => Promise<void>>;

export type Moment = keyof typeof MOMENTS;

/** Call on a new page: a first visit's offer and tips would lie over what is to be shown. */
export async function asRegular(page: Page): Promise<void> {
  const { key, version } = progressFormat;
  const progress = JSON.stringify({ version, data: { ...NO_PROGRESS, offered: true, wantsTips: false } });
  await page.addInitScript((items) => Object.assign(localStorage, items), { [`eleven-seas:${key}`]: progress });
}

/** The same, for a page that will be photographed. */
export async function asModel(page: Page): Promise<void> {
  await asRegular(page);
  await lendKoreanFont(page);
}

export async function reach(page: Page, moment: Moment, lang: Language): Promise<void> {
  language.value = lang;
  await MOMENTS[moment](page);
  await page.locator('#stage canvas').waitFor();
  await page.mouse.move(0, 0);
}

/** Waits for fonts and entrances, and for the frames that follow a resize. */
export async function holdStill(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await document.fonts.ready;
    const ending = document.getAnimations().filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
    for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
  });
}
