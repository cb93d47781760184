import { pick } from '../../src/rules/random';
import type { Player } from './player';
import type { World } from './world';

interface Scene {
  world: World;
  /** Those whose page is running. */
  host: Player | undefined;
  guests: Player[];
  /** How many people have not gone for good. */
  remaining: number;
}

/** Does its harm and answers how long to spare the room from the next, or null if the scene gives it no chance. */
export type Fault = (scene: Scene) => number | null;

/** Time for all to be back after the host or the broker was away, so that two outages do not add up to a takeover. */
const RECOVERY_MS = 40_000;
const MEDDLING_ODDS = 5;

function between({ rng }: World, least: number, most: number): number {
  return least + rng.below(most - least);
}

type Harm = (player: Player, world: World) => void;

function toAGuest(harm: Harm): Fault {
  return ({ world, guests }) => {
    if (guests.length === 0) return null;
    harm(pick(guests, world.rng), world);
    return 0;
  };
}

function toTheHost(harm: Harm, spare = 0): Fault {
  return ({ world, host }) => {
    if (!host) return null;
    harm(host, world);
    return spare;
  };
}

function restart(player: Player, world: World, ms: number): void {
  if (world.rng.below(2) === 0) player.browser.close();
  else player.browser.crash();
  world.clock.after(ms, () => player.resume());
}

function move({ browser }: Player, { rng }: World): void {
  browser.isWalled = rng.below(2) === 0;
  browser.changeNetwork();
}

/** None of these may cost a game its host: each is over well within the takeover countdown. */
export const FAULTS: Record<string, Fault> = {
  delay({ world }) {
    world.network.maxDelay = between(world, 200, 1500);
    world.clock.after(20_000, () => Object.assign(world.network, { maxDelay: 40 }));
    return 0;
  },
  drop: toAGuest(({ browser }, { rng }) => {
    for (const cable of browser.cables) cable.cut(rng.below(2) === 0);
  }),
  brokerOutage({ world }) {
    const ms = between(world, 1000, 15_000);
    world.network.brokerUp = false;
    world.clock.after(ms, () => Object.assign(world.network, { brokerUp: true }));
    return RECOVERY_MS;
  },
  mqttRestart({ world }) {
    world.network.mqtt.restart();
    return RECOVERY_MS;
  },
  mqttMeddling({ world }) {
    const { rng, network, clock } = world;
    const honest = network.mqtt.meddle;
    let last: Uint8Array = new Uint8Array();
    network.mqtt.meddle = (bytes) => {
      const harms = [[], [bytes, bytes], [bytes.toReversed()], [last, bytes]];
      last = bytes;
      return harms[rng.below(harms.length * MEDDLING_ODDS)] ?? [bytes];
    };
    clock.after(between(world, 1000, 15_000), () => Object.assign(network.mqtt, { meddle: honest }));
    return RECOVERY_MS;
  },
  guestMoves: toAGuest(move),
  hostMoves: toTheHost(move, RECOVERY_MS),
  guestReload: toAGuest((guest, world) => restart(guest, world, between(world, 200, 60_000))),
  guestSleep: toAGuest((guest, world) => guest.browser.sleep(between(world, 1000, 60_000))),
  hostRestart: toTheHost((host, world) => restart(host, world, between(world, 200, 20_000)), RECOVERY_MS),
  hostSleep: toTheHost((host, world) => host.browser.sleep(between(world, 1000, 20_000)), RECOVERY_MS),
};

function forGood(go: (host: Player) => void): Fault {
  return ({ host, guests, remaining }) => {
    const hasHeir = guests.some(
      ({ room }) => room.snapshot.seat !== null && room.snapshot.connection.state === 'connected',
    );
    if (!host || !hasHeir || remaining < 2) return null;
    host.isGone = true;
    go(host);
    return 0;
  };
}

export const HOST_LOSSES: Record<string, Fault> = {
  hostDeath: forGood(({ browser }) => browser.crash()),
  hostLeaves: forGood(({ room }) => room.leave()),
  hostReturns: toTheHost((host, world) => restart(host, world, between(world, 40_000, 200_000))),
  hostWakesLate: toTheHost((host, world) => host.browser.sleep(between(world, 40_000, 200_000))),
  partition({ world, host, guests }) {
    const zone = 1 + world.rng.below(1_000_000);
    const cutOff = [...(host ? [host] : []), ...guests].filter(() => world.rng.below(2) === 0);
    for (const { browser } of cutOff) browser.zone = zone;
    world.clock.after(between(world, 10_000, 200_000), () => {
      for (const { browser } of cutOff) if (browser.zone === zone) browser.zone = 0;
    });
    return 0;
  },
};
