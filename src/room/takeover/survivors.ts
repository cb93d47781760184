import type { Fields } from '../../lib/json';
import type { Seed } from '../../rules/random';
import type { Halt } from '../api';
import type { Client } from '../client/client';
import { commitmentOf } from '../deal';
import { isPlayable } from '../host/match';
import { MAX_STRANGERS, PROTOCOL_VERSION, scaledWaits } from '../limits';
import type { Link, Platform } from '../platform';
import type { Down, HostSave, Only, Pledge, Up } from '../protocol';
import { hashOf, isAtStake, isMajority, type MemberId, personOf, type Roster, successorsOf, votersOf } from '../roster';
import type { Answer } from '../search';
import type { Machine, OutageState } from '../state-machine';
import { Timers } from '../timers';
import { type ToGuest, toGuest } from '../wire';
import { rebuild } from './change-host';

/** An heir whom this survivor dialled, and how many people it last said follow it. */
type Contact = Answer & { present: number };
type Said = Only<Up, 'survivor'>;

/** The answers to this survivor's call, so far. */
interface Call {
  secret: Seed;
  splits: boolean;
  awaited: Set<ToGuest>;
  pledges: Map<MemberId, Pledge>;
}

/**
 * One guest's links to the others while the host is lost. They dial each other, and each follows the first heir that it
 * reaches; the one who follows nobody leads. This counts heads and carries messages, and the state machine decides.
 */
export class Survivors {
  private readonly contacts = new Set<Contact>();
  /** Who dialled this survivor, with what they last said. */
  private readonly visitors = new Map<ToGuest, Said | null>();
  private readonly timers: Timers;
  private readonly successors: MemberId[];
  private voters: MemberId[];
  private call: Call | null = null;
  private pledgedTo: Contact | null = null;
  private lastBeat: { at: number; wasLate: boolean };

  constructor(
    private readonly roster: Roster,
    private readonly client: Client,
    private readonly platform: Platform,
    private readonly machine: Machine,
  ) {
    this.timers = new Timers(platform.clock);
    this.lastBeat = { at: this.timers.now(), wasLate: false };
    this.voters = votersOf(roster);
    this.successors = successorsOf(roster);
    this.timers.every(scaledWaits(platform.netscale).heartbeat / 2, () => this.beat());
  }

  haltIn(state: OutageState): Halt | null {
    const { until, wantsBots } = state.outage;
    const { leader } = this;
    const present = leader?.present ?? this.present;
    const people = this.voters.length;
    const isLed = leader !== null || this.mayLead;
    const canGoOn = isLed && (!isAtStake(this.roster) || isMajority(present, people));
    if (this.timers.now() < until) return { type: 'countdown', until, heir: canGoOn ? this.likelyHeir : null };
    if (!isLed) return null;
    const isMoving = state.name !== 'hostLost' || wantsBots || canGoOn;
    return isMoving ? { type: 'changingHost' } : { type: 'tooFew', present, people };
  }

  waitLonger(): void {
    this.machine.dispatch({ type: 'waitLonger' });
    for (const { wire } of this.contacts) wire.send({ type: 'waitLonger' });
    for (const wire of this.visitors.keys()) wire.send({ type: 'waitLonger' });
  }

  meet(answer: Answer): void {
    const contact = { ...answer, present: 1 };
    this.contacts.add(contact);
    answer.wire.epoch = answer.epoch;
    answer.wire.onEnd = () => this.contacts.delete(contact);
    answer.wire.onMessage = (message, epoch) => this.hearHeir(contact, message, epoch);
  }

  accept(link: Link): void {
    const { epoch, code, branch } = this.roster;
    const wire = toGuest(link, this.timers, this.platform.timescale);
    if (this.visitors.size >= MAX_STRANGERS) [...this.visitors.keys()][0].end('lost');
    this.visitors.set(wire, null);
    wire.epoch = epoch;
    wire.onEnd = () => this.visitors.delete(wire);
    wire.onMessage = (message) => this.hearVisitor(wire, message);
    wire.send({ type: 'greeting', version: PROTOCOL_VERSION, role: 'heir', id: this.client.me, code, branch });
  }

  /** Tells the others where this survivor stands, and the state machine where they do. */
  beat(): void {
    this.noticeSleep();
    const { machine } = this;
    const { state } = machine;
    if (!('outage' in state)) return;
    const now = this.timers.now();
    const { silence } = scaledWaits(this.platform.netscale);
    const wires = [...[...this.contacts].map(({ wire }) => wire), ...this.visitors.keys()];
    for (const wire of wires) if (now - wire.heardAt >= silence) wire.end('lost');
    if (state.name === 'pledged' && now >= state.deadline) machine.dispatch({ type: 'lapsed' });

    const { leader, present, voters } = this;
    const { until, wantsBots: withBots } = state.outage;
    const id = this.client.me;
    const waited = now >= until;
    for (const contact of this.contacts)
      contact.wire.send({ type: 'survivor', id, follows: contact === leader, waited, withBots });
    for (const wire of this.visitors.keys()) wire.send({ type: 'tally', present });
    if (state.name === 'calling') this.conclude();
    else if (!leader && this.mayLead) {
      const said = this.followers.map(([, latest]) => latest);
      const headcount = {
        people: voters.length,
        present,
        waited: this.countVoters([{ id, waited }, ...said].filter((each) => each.waited)),
        everyFollowerWaited: said.every((each) => each.waited),
        someFollowerWantsBots: said.some((each) => each.withBots),
      };
      machine.dispatch({ type: 'counted', headcount });
    }
    machine.changed();
  }

  /** `splits` is for a call that goes on without a majority. */
  callForPledges(splits: boolean): void {
    const secret = this.platform.freshSeed();
    const commitment = commitmentOf(secret);
    const awaited = new Set(this.followers.map(([wire]) => wire));
    this.call = { secret, splits, awaited, pledges: new Map([[this.client.me, this.pledge(commitment)]]) };
    for (const wire of awaited) wire.send({ type: 'call', commitment });
    this.conclude();
  }

  stop(): void {
    this.timers.stop();
    for (const wire of this.visitors.keys()) wire.close();
  }

  /** A page whose every beat is late is a hidden tab with slowed timers, and must not hold the others up for good. */
  private noticeSleep(): void {
    const { at, wasLate } = this.lastBeat;
    const now = this.timers.now();
    const isLate = now - at >= scaledWaits(this.platform.netscale).silence;
    this.lastBeat = { at: now, wasLate: isLate };
    if (isLate && !wasLate) this.machine.dispatch({ type: 'woke' });
  }

  private get mayLead(): boolean {
    return this.successors.includes(this.client.me);
  }

  /** Until the survivors have found each other, the announced order is the best guess. */
  private get likelyHeir(): MemberId {
    const { leader, client, roster } = this;
    if (leader || this.contacts.size > 0) return leader?.greeting.id ?? client.me;
    const isHere = (id: MemberId) => id !== roster.hostId && personOf(roster, id)?.presence === 'here';
    return this.successors.find(isHere) ?? client.me;
  }

  /** An heir who knows of a later host comes first; then the announced order decides. */
  private get leader(): Contact | null {
    const { name } = this.machine.state;
    if (name !== 'hostLost') return name === 'pledged' ? this.pledgedTo : null;
    const { successors } = this;
    const rank = (id: MemberId) => (successors.includes(id) ? successors.indexOf(id) : successors.length);
    const [best] = [...this.contacts].sort((a, b) => b.epoch - a.epoch || rank(a.greeting.id) - rank(b.greeting.id));
    return best && (best.epoch > this.roster.epoch || rank(best.greeting.id) < rank(this.client.me)) ? best : null;
  }

  private get followers(): [ToGuest, Said][] {
    return [...this.visitors].filter((visitor): visitor is [ToGuest, Said] => visitor[1]?.follows === true);
  }

  private get present(): number {
    return this.countVoters([{ id: this.client.me }, ...this.followers.map(([, said]) => said)]);
  }

  private countVoters(people: { id: MemberId }[]): number {
    return this.voters.filter((voter) => people.some(({ id }) => id === voter)).length;
  }

  /** Ends a call that is fully answered or out of time. */
  private conclude(): void {
    const { call, machine } = this;
    const { state } = machine;
    if (!call || state.name !== 'calling' || (this.timers.now() < state.deadline && call.awaited.size > 0)) return;
    this.call = null;
    const save = this.roomFrom(call);
    const visitors = [...this.visitors.keys()];
    // They stay open, as the new host's first guests.
    if (save) this.visitors.clear();
    machine.dispatch(save ? { type: 'elected', save, visitors } : { type: 'lapsed' });
  }

  private roomFrom({ secret, splits, pledges }: Call): HostSave | null {
    const { me, revealed, chatLog } = this.client;
    const isBacked = () => splits || isMajority(this.voters.filter((id) => pledges.has(id)).length, this.voters.length);
    if (!isBacked()) return null;
    const attempt = (from: Pledge[]) => {
      const rebuilt = rebuild({ successor: me, pledges: from, secret, splits, revealed });
      const save = rebuilt && { ...rebuilt, chat: [...chatLog.lines] };
      return save && isPlayable(save) ? save : null;
    };
    // One impossible view must not end the game: the successor's own is enough to go on from.
    const [own, ...others] = pledges.values();
    const viewless = { roster: own.roster, position: own.position, view: null };
    const save = attempt([own, ...others]) ?? attempt([own, ...others.map((pledge) => ({ ...pledge, ...viewless }))]);
    // A pledge may tell of people who have since gone out, and whose backing the old host no longer misses.
    if (save && !splits) this.voters = votersOf(save.roster);
    return isBacked() ? save : null;
  }

  private pledge(commitment: Seed): Pledge {
    const { roster, client } = this;
    const { latest } = client.game;
    const entropy = this.platform.freshSeed();
    client.agree(roster, commitment, entropy);
    const view = (latest?.step.view ?? null) as Fields | null;
    return { type: 'pledge', token: client.token, entropy, roster, position: latest?.position ?? null, view };
  }

  private hearHeir(contact: Contact, message: Down, epoch: number): void {
    const { machine } = this;
    const { wire } = contact;
    if (message.type === 'greeting') {
      // An heir greets a second time when it has become the host.
      this.contacts.delete(contact);
      if (message.role === 'host') machine.dispatch({ type: 'greeted', answer: { wire, greeting: message, epoch } });
      else wire.close();
    } else if (message.type === 'tally') contact.present = message.present;
    else if (message.type === 'waitLonger') machine.dispatch(message);
    else if (message.type === 'call' && contact === this.leader) {
      const pledge = this.pledge(message.commitment);
      this.pledgedTo = contact;
      machine.dispatch({ type: 'called' });
      wire.send(pledge);
    }
  }

  private hearVisitor(wire: ToGuest, message: Up): void {
    const { call } = this;
    if (message.type === 'survivor' && personOf(this.roster, message.id)) this.visitors.set(wire, message);
    else if (message.type === 'waitLonger' && this.visitors.get(wire)) this.machine.dispatch(message);
    else if (message.type === 'pledge' && call?.awaited.delete(wire)) {
      const id = hashOf(message.token);
      if (id !== this.client.me && personOf(this.roster, id)) call.pledges.set(id, message);
      this.conclude();
    }
  }
}
