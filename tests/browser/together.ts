import type { Frame, Page } from '@playwright/test';
import { expect } from './fixtures';
import { hand, playToEnd, playUntil, standings } from './player';

type Screen = Page | Frame;

export const trick = (screen: Screen) => screen.locator('.played').allTextContents();

/** Plays until someone with cards to spare must follow a lead, and returns their screen. */
export async function playToMidTrick(screens: Screen[]) {
  const asked = await playUntil(
    screens,
    async (screen, kind) => kind === 'turn' && (await hand(screen)).length > 1 && (await trick(screen)).length === 1,
  );
  for (const screen of screens) await expect.poll(() => trick(screen)).toHaveLength(1);
  return asked;
}

export async function finishTogether(screens: Screen[]) {
  await Promise.all(screens.map((screen) => playToEnd(screen)));
  const [first, ...others] = await Promise.all(screens.map(standings));
  for (const other of others) expect(other).toEqual(first);
  return first;
}
