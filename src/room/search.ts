import { DEADLINES, scaledWaits } from './limits';
import type { DialFailure, Link, Network, Platform } from './platform';
import type { Greeting } from './protocol';
import type { Roster } from './roster';
import { Timers } from './timers';
import { type ToHost, toHost, type WireEnd } from './wire';

export interface Answer {
  wire: ToHost;
  greeting: Greeting;
  epoch: number;
}

export type Miss = DialFailure | Exclude<WireEnd, 'lost'>;

/** How an answering room stands to the one in a roster. A `fork` went on with bots, and never merges back. */
export function kinship(roster: Roster, { greeting, epoch }: Answer): 'same' | 'fork' | 'stale' {
  if (epoch < roster.epoch || roster.branch.some((id, at) => greeting.branch[at] !== id)) return 'stale';
  return greeting.branch.length > roster.branch.length ? 'fork' : 'same';
}

/** Waits for the greeting with which every link begins. */
export function awaitGreeting(
  link: Link,
  timers: Timers,
  scale: number | null,
  done: (result: Answer | Miss) => void,
): ToHost {
  const wire = toHost(link, timers, scale);
  const cancel = timers.after(DEADLINES.greeting, () => wire.end('lost'));
  wire.onEnd = (why) => {
    cancel();
    done(why === 'lost' ? 'noRoom' : why);
  };
  wire.onMessage = (greeting, epoch) => {
    if (greeting.type !== 'greeting') return;
    cancel();
    wire.onEnd = () => {};
    done({ wire, greeting, epoch });
  };
  return wire;
}

/** Dials addresses side by side, and dials each again whenever it has no open link. */
export class Search {
  private readonly timers: Timers;
  private readonly wires = new Map<string, ToHost>();

  constructor(
    private readonly network: Network,
    private readonly platform: Platform,
    private readonly report: (result: Answer | Miss, address: string) => void,
  ) {
    this.timers = new Timers(platform.clock);
  }

  add(address: string, delay = 0): void {
    this.timers.after(delay, () => this.dial(address));
  }

  stop(keep?: ToHost): void {
    this.timers.stop();
    for (const wire of this.wires.values()) if (wire !== keep) wire.close();
  }

  private dial(address: string): void {
    const again = () => this.add(address, scaledWaits(this.platform.netscale).retry);
    if (this.wires.get(address)?.open) {
      again();
      return;
    }
    const report = (result: Answer | Miss) => this.report(result, address);
    const release = this.timers.hold(
      this.network.dial(address, (link) => {
        release();
        again();
        if (typeof link === 'string') report(link);
        else this.wires.set(address, awaitGreeting(link, this.timers, this.platform.timescale, report));
      }),
    );
  }
}
