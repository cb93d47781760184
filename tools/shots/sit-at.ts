import type { Page } from '@playwright/test';
import { createRooms } from '../../src/room/rooms';
import { copies } from '../../src/rules/lists';
import { deriveSeed } from '../../src/rules/random';
import { createSafeStorage, type SafeStorage, type WebStorage } from '../../src/storage/safe-storage';
import { openSaves } from '../../src/storage/save-writer';
import { savesOf } from '../../src/storage/saves';
import { peopleText } from '../../src/text/first-screen';
import { VirtualClock } from '../soak/clock';
import type { Scenario } from './positions';

export function storageIn(items: Record<string, string>): SafeStorage {
  const web: WebStorage = {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => Object.assign(items, { [key]: value }),
    removeItem: (key) => delete items[key],
  };
  return createSafeStorage(() => web, console.warn);
}

/** The storage of a browser whose solo game stands at this moment. */
export async function storageFor({ game, state }: Scenario): Promise<Record<string, string>> {
  const items: Record<string, string> = {};
  const seed = deriveSeed('shots');
  const clock = new VirtualClock();
  const owner = { storage: storageIn(items), identity: { tab: seed, device: seed } };
  const room = createRooms(
    {
      identity: owner.identity,
      clock,
      network: () => {
        throw new Error('A solo room asked for the network');
      },
      onResume: () => () => {},
      decide: () => null,
      freshSeed: () => seed,
      timescale: 1,
      netscale: 1,
    },
    () => openSaves(owner, clock),
  ).solo(
    { name: peopleText().avatars.penguin, avatar: 'penguin' },
    { game, options: state.options, bots: copies('normal', state.seats - 1) },
  );
  room.command({ type: 'start' });
  await new Promise((resolve) => setTimeout(resolve));
  clock.run(1);

  const { solo } = savesOf(owner);
  const save = solo.read();
  if (!save?.room.ledger) throw new Error('The solo room saved no game');
  Object.assign(save.room.ledger, { stage: { state }, moves: [] });
  solo.write(save);
  return items;
}

/** Reloads the page with these items stored, as a tab that had this save or set match open. */
export async function reloadWith(page: Page, items: Record<string, string>, slot: string): Promise<void> {
  // A game saves as its page goes away, so the storage is written as the next page begins, and that once only.
  await page.addInitScript(
    ({ once, items, slot }) => {
      if (sessionStorage.getItem(once)) return;
      Object.assign(localStorage, items);
      Object.assign(sessionStorage, { [once]: 'done', 'eleven-seas:open-slot': slot });
    },
    { once: crypto.randomUUID(), items, slot },
  );
  await page.reload();
}

/** Seats the page's player at a scenario in the real game, by way of a saved solo game and a reload. */
export async function sitAt(page: Page, scenario: Scenario): Promise<void> {
  await reloadWith(page, await storageFor(scenario), 'solo');
  await page.locator('.plate').first().waitFor();
  await page.locator('#stage canvas').waitFor();
}
