import { gameOf } from '../../games';
import { download } from '../download';
import { setup } from '../rules/store';
import { loadRooms } from './session';

/** Fetches all that the game last chosen is played with, at once. Asked for screen by screen, each would wait for the last. */
export function preloadTable(): Promise<unknown> {
  const { table, bots } = gameOf(setup.peek().game);
  return Promise.allSettled([loadRooms(), download(import('./room-screen')), table.load(), bots.load()]);
}
