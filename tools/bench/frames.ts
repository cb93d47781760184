import { startSolo } from '../../tests/browser/lobby';
import type { RunningGame } from '../browser/with-game';
import { BIDDING, MY_TURN, playUntil, STANDINGS } from './autopilot';
import { type Finding, percentile } from './statistics';
import { scriptPerFrame, trace } from './trace';

const SETTLE_MS = 2000;
const IDLE_MS = 5000;

/** The most cards that are ever on a table: eight hands, with every special card in the deck. */
async function fullestTable({ newPlayer }: RunningGame) {
  const player = await newPlayer({ params: { renderer: 'webgl' } });
  const options = { schedule: 'tens', loot: true, kraken: true, whale: true };
  await startSolo(player.page, { game: 'skull-king', bots: 7, options });
  await playUntil(player.page, BIDDING);
  return player;
}

export async function frameMsP95(game: RunningGame): Promise<Finding> {
  const { page, context } = await fullestTable(game);
  const events = await trace(game.browser, page, async () => {
    await playUntil(page, '[data-anchor="summary"]');
    await playUntil(page, `${BIDDING}, ${STANDINGS}`);
  });
  await context.close();
  const frames = scriptPerFrame(events, 'dur');
  return {
    value: percentile(frames, 0.95),
    details: {
      frames: frames.length,
      medianMs: percentile(frames, 0.5),
      worstMs: percentile(frames, 1),
      processorMsP95: percentile(scriptPerFrame(events, 'tdur'), 0.95),
    },
  };
}

export async function idleFrames(game: RunningGame): Promise<Finding> {
  const { page, context } = await fullestTable(game);
  await playUntil(page, MY_TURN);
  await page.waitForTimeout(SETTLE_MS);
  const events = await trace(game.browser, page, () => page.waitForTimeout(IDLE_MS));
  await context.close();
  const count = (wanted: string) => events.filter(({ name }) => name === wanted).length;
  // A style sheet's animation draws frames without any script.
  const details = { scriptFrames: count('FireAnimationFrame'), compositorFrames: count('DrawFrame') };
  return { value: Math.max(...Object.values(details)), details };
}
