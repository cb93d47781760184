import * as v from 'valibot';
import type { Seed } from '../rules/random';
import { SeedSchema } from '../rules/schema';
import type { Clock, Identity, Shelf } from './platform';
import { createStore } from './store';

export const RENEW_MS = 2000;
const LEASE_MS = 7000;
const MAX_PLAYERS = 32;

/** `holder` is the page that is this player just now, and `at` when it last said so. */
const LeaseSchema = v.object({ secret: SeedSchema, holder: v.nullable(v.string()), at: v.number() });

export interface Tab {
  shelf: Shelf;
  /** Survives a reload, and is copied to a duplicated tab. */
  tabShelf: Shelf;
  clock: Clock;
  freshSeed(): Seed;
  wasReloaded: boolean;
}

export interface Tenancy {
  readonly identity: Identity;
  /** Answers false if another tab has taken this player, in which case this tab is now another. */
  renew(): boolean;
  release(): void;
}

/**
 * A browser keeps a few players, each leased to one tab. A new tab takes the free one that was used last, so a closed
 * tab's seat is had back, while two open tabs are two players.
 */
export function leasePlayer({ shelf, tabShelf, clock, freshSeed, wasReloaded }: Tab): Tenancy {
  const page = freshSeed().slice(0, 16);
  const deviceStore = createStore(shelf, { key: 'device', version: 1, schema: SeedSchema });
  const ownStore = createStore(tabShelf, { key: 'player', version: 1, schema: v.number() });
  const leases = Array.from({ length: MAX_PLAYERS }, (_, slot) =>
    createStore(shelf, { key: `player.${slot}`, version: 1, schema: LeaseSchema }),
  );
  const device = deviceStore.read() ?? freshSeed();
  deviceStore.write(device);

  function claim(insist: boolean): { slot: number; secret: Seed } {
    const all = leases.map((store, slot) => ({ slot, ...store.read() }));
    const free = all.filter(({ holder, at = 0 }) => !holder || clock.now() - at > LEASE_MS);
    const own = (insist ? all : free).find(({ slot }) => slot === ownStore.read());
    const latest = free.sort((a, b) => (b.at ?? 0) - (a.at ?? 0))[0];
    const { slot, secret = freshSeed() } = own ?? latest ?? all[MAX_PLAYERS - 1];
    ownStore.write(slot);
    leases[slot].write({ secret, holder: page, at: clock.now() });
    return { slot, secret };
  }

  // A page that crashed never gave its lease back.
  let held = claim(wasReloaded);
  const isHeld = () => (leases[held.slot].read() ?? { holder: page }).holder === page;
  const sign = (holder: string | null) => leases[held.slot].write({ secret: held.secret, holder, at: clock.now() });

  return {
    get identity() {
      return { tab: held.secret, device };
    },
    renew() {
      const kept = isHeld();
      if (kept) sign(page);
      else held = claim(false);
      return kept;
    },
    release() {
      if (isHeld()) sign(null);
    },
  };
}
