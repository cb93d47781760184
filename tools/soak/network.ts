import { DEADLINES } from '../../src/room/limits';
import type { Cancel, Clock, DialFailure, DoorState, Link, Network } from '../../src/room/platform';
import { Timers } from '../../src/room/timers';
import type { Rng } from '../../src/rules/random';

/** How long a broker takes to say that nobody has an address, and to free a dead socket's. */
const EXPIRE_MS = 5000;
const LINGER_MS = 90_000;
const REOPEN_MS = 2000;

/** What the network knows of one life of a page. */
export interface Endpoint {
  /** The same across reloads. */
  owner: object;
  clock: Clock;
  /** Endpoints reach each other only within a zone. */
  zone(): number;
  /** When it last ran, if it is dead or asleep. */
  silentSince(): number | null;
}

export interface Cable {
  from: Endpoint;
  to: Endpoint;
  /** Loses what is on its way. With `tell`, both ends hear that it closed. */
  cut(tell: boolean): void;
}

/** A broker and its links, with the faults of the real ones: delay, silent loss and addresses that linger. */
export class SimulatedNetwork {
  brokerUp = true;
  maxDelay = 40;
  /** Sees each page that is sent, and answers what to send in its place. */
  tap: (page: string, from: Endpoint, to: Endpoint) => string[] = (page) => [page];
  readonly cables = new Set<Cable>();
  private readonly addresses = new Map<string, { holder: Endpoint; accept(link: Link): void }>();

  constructor(
    private readonly clock: Clock,
    private readonly rng: Rng,
  ) {}

  join(endpoint: Endpoint): Network {
    const timers = new Timers(endpoint.clock);
    return {
      dial: (address, answer) => timers.hold(this.dial(endpoint, address, answer)),
      listen: (address, accept, report) => timers.hold(this.listen(endpoint, address, accept, report)),
      close: () => timers.stop(),
    };
  }

  connect(from: Endpoint, to: Endpoint): [Link, Link] {
    let intact = true;
    const open = [true, true];
    const endpoints = [from, to];
    const hangUp = (side: number) => {
      if (!open[side]) return;
      open[side] = false;
      links[side].onClose();
    };
    const cable: Cable = {
      from,
      to,
      cut: (tell) => {
        intact = false;
        this.cables.delete(cable);
        for (const side of tell ? [0, 1] : []) endpoints[side].clock.after(this.delay(), () => hangUp(side));
      },
    };
    const links = [0, 1].map((side): Link => {
      const [near, far] = [endpoints[side], endpoints[1 - side]];
      let lastArrival = 0;
      const carry = (arrive: () => void) => {
        lastArrival = Math.max(lastArrival, this.clock.now() + this.delay());
        this.clock.after(lastArrival - this.clock.now(), () => {
          if (near.zone() !== far.zone() || far.silentSince() !== null) cable.cut(false);
          if (intact && open[1 - side]) arrive();
        });
      };
      return {
        send: (text) => {
          for (const page of open[side] ? this.tap(text, near, far) : []) carry(() => links[1 - side].onText(page));
        },
        close: () => {
          if (open[side]) carry(() => hangUp(1 - side));
          open[side] = false;
          this.cables.delete(cable);
        },
        onText() {},
        onClose() {},
      };
    });
    this.cables.add(cable);
    return [links[0], links[1]];
  }

  private delay(): number {
    return 1 + this.rng.below(this.maxDelay);
  }

  private holderOf(address: string) {
    const entry = this.addresses.get(address);
    const since = entry?.holder.silentSince() ?? null;
    return since !== null && this.clock.now() - since > LINGER_MS ? undefined : entry;
  }

  private dial(from: Endpoint, address: string, answer: (result: Link | DialFailure) => void): Cancel {
    const attempt = new Timers(from.clock);
    attempt.after(3 * this.delay(), () => {
      const entry = this.holderOf(address);
      if (!this.brokerUp) answer('brokerUnreachable');
      else if (!entry) attempt.after(EXPIRE_MS, () => answer('noRoom'));
      else if (entry.holder.silentSince() !== null) attempt.after(DEADLINES.broker, () => answer('noRoom'));
      else if (entry.holder.zone() !== from.zone()) attempt.after(DEADLINES.dial, () => answer('needsRelay'));
      else {
        const [near, far] = this.connect(from, entry.holder);
        answer(near);
        entry.accept(far);
      }
    });
    return () => attempt.stop();
  }

  private listen(
    holder: Endpoint,
    address: string,
    accept: (link: Link) => void,
    report: (state: DoorState) => void,
  ): Cancel {
    const timers = new Timers(holder.clock);
    const entry = { holder, accept };
    let reported: DoorState = 'opening';
    const claim = () => {
      const taken = (this.holderOf(address)?.holder.owner ?? holder.owner) !== holder.owner;
      const state = !this.brokerUp ? 'brokerUnreachable' : taken ? 'taken' : 'open';
      if (state === 'open') this.addresses.set(address, entry);
      if (state === reported) return;
      reported = state;
      report(state);
    };
    timers.after(this.delay(), claim);
    timers.every(REOPEN_MS, claim);
    return () => {
      timers.stop();
      if (this.addresses.get(address) === entry) this.addresses.delete(address);
    };
  }
}
