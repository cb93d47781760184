import { createBots } from '../../bots/decide';
import type { Cancel } from '../../lib/feed';
import type { Rooms } from '../../room/api';
import { browserClock as clock } from '../../room/browser/clock';
import { createBrowserNetwork } from '../../room/browser/network';
import type { Network, Platform, Servers } from '../../room/platform';
import { createRooms } from '../../room/rooms';
import { Timers } from '../../room/timers';
import { freshSeed } from '../../rules/random';
import { storage, storageChanges, thisTab } from '../../storage/browser/storage';
import { openSaves } from '../../storage/save-writer';
import { leasePlayer, RENEW_MS } from '../../storage/tab-lease';
import { routesOf } from '../connect/routes';
import { netScale, settings, timeScale } from '../settings/store';

export { bindRoom } from './bind-room';

function network(servers: Servers, tab: string): Network {
  // No invitation overrides a player's choice to do without message servers.
  const allowed = settings.peek().servers.noMqtt ? { ...servers, mqtt: [] } : servers;
  return createBrowserNetwork(routesOf(allowed), tab);
}

function onResume(listener: () => void): Cancel {
  const stop = new AbortController();
  const { signal } = stop;
  document.addEventListener('visibilitychange', () => document.hidden || listener(), { signal });
  addEventListener('online', listener, { signal });
  return () => stop.abort();
}

/** This page's rooms, on the real clock, storage and network. Call it once, after the storage has been recovered. */
export function openRooms(): Rooms {
  const lease = leasePlayer({ ...thisTab, freshSeed });
  const platform: Platform = {
    clock,
    get identity() {
      return lease.identity;
    },
    network: (servers) => network(servers, lease.identity.tab),
    onResume,
    decide: createBots(),
    freshSeed,
    timescale: timeScale,
    netscale: netScale,
  };

  const rooms = createRooms(platform, () => openSaves({ storage, identity: lease.identity }, clock));

  const timers = new Timers(clock);
  timers.every(RENEW_MS, () => lease.renew() || rooms.giveWay());
  storageChanges.subscribe(rooms.checkSaves);
  addEventListener('pagehide', () => {
    timers.stop();
    rooms.suspendAll();
    lease.release();
  });
  // A page back from the history cache has suspended its rooms; starting afresh resumes them from their saves.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return rooms;
}
