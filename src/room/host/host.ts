import type { Standings } from '../../rules/game';
import { createRng, type Rng } from '../../rules/random';
import type { Transition } from '../../rules/steps';
import type { Command, MemberId } from '../api';
import { scaledWaits, type Waits } from '../limits';
import type { Clock, Platform } from '../platform';
import type { HostSave, Only, Up } from '../protocol';
import {
  conflictsOf,
  heirsOf,
  peopleOf,
  personOf,
  type Roster,
  type RosterPerson,
  seatOf,
  tidyProfile,
} from '../roster';
import { same } from '../steps';
import { changeHost, goOnWithBots } from '../takeover/change-host';
import { Timers } from '../timers';
import type { ToGuest } from '../wire';
import { obey } from './commands';
import { Dealer } from './dealer';
import { type Farewell, type Guest, Guests, type Route } from './guests';
import type { Match } from './match';
import { Quorum } from './quorum';
import { addToEvening, admit, depart, isBetweenGames, vacate } from './seating';
import { Talk } from './talk';

export interface HostEvents {
  save(save: HostSave): void;
  /** The roster changed, or whether a rival host can be ruled out. */
  changed(): void;
  /** The device slept, so what was learned of rivals before is void. */
  woke(): void;
}

/** The one authority of a room. It runs on messages and its clock, and knows its own player only as a guest. */
export class Host {
  readonly roster: Roster;
  readonly guests: Guests;
  readonly dealer: Dealer;
  readonly quorum: Quorum;
  readonly talk: Talk;
  readonly rng: Rng;
  private readonly timers: Timers;
  private readonly waits: Waits;
  private readonly awaySince = new Map<MemberId, number>();
  private beatAt: number;

  /** Everyone but the host starts out away. */
  constructor(
    { roster, chat }: Omit<HostSave, 'ledger'>,
    match: Match | null,
    private readonly platform: Platform,
    private readonly events: HostEvents,
  ) {
    const timers = new Timers(platform.clock);
    this.timers = timers;
    this.roster = roster;
    this.waits = scaledWaits(platform.netscale);
    this.rng = createRng(platform.freshSeed());
    this.beatAt = timers.now();
    this.guests = new Guests(roster, timers, this.waits, {
      admit: (guest, hello) => this.admit(guest, hello),
      arrived: (guest) => this.arrived(guest),
      message: (guest, message) => this.receive(guest, message),
      lost: ({ id }) => this.lost(id),
    });
    this.quorum = new Quorum(roster, this.guests);
    this.talk = new Talk(chat, roster, this.guests, this.rng);
    this.dealer = new Dealer(roster, this.guests, platform, this.wakefulClock(), {
      save: () => this.save(),
      dealt: () => this.dealt(),
      moved: (watchMs) => this.talk.afterMove(watchMs),
      ended: (standings) => this.ended(standings),
    });
    this.dealer.load(match);
    if (roster.phase === 'dealing') roster.phase = match ? 'over' : 'lobby';
    if (roster.code !== null) timers.every(this.waits.heartbeat, () => this.beat());
    const standings = roster.phase === 'playing' && match?.standings;
    if (standings) this.close(standings);
    this.startOver();
  }

  accept(wire: ToGuest, route: Route): void {
    this.noticeSleep();
    this.guests.accept(wire, route);
  }

  /** Tells everyone of a changed roster; `synced` guests get the whole table with it, from `shown` on. */
  publish(synced: Guest[] = [], shown?: Transition): void {
    const { roster, dealer } = this;
    const wasHalted = roster.halt !== null;
    roster.halt = this.quorum.assess();
    roster.revision++;
    if (roster.halt || roster.phase !== 'playing') dealer.pause();
    else if (wasHalted || shown) dealer.run(shown);
    this.save();
    for (const guest of this.guests.inside) {
      guest.wire.send(synced.includes(guest) ? dealer.syncFor(guest, shown) : { type: 'roster', roster });
    }
    dealer.replan();
    this.events.changed();
  }

  save(): void {
    this.events.save(this.toSave());
  }

  start(): void {
    if (!isBetweenGames(this.roster) || conflictsOf(this.roster).length > 0) return;
    this.roster.phase = 'dealing';
    this.publish();
    this.dealer.commit(this.waits.entropy);
  }

  /** No successor was found, so the game may go on. */
  checked(): void {
    if (!this.quorum.checking) return;
    this.quorum.checking = false;
    this.publish();
  }

  continueWithBots(): void {
    const { roster, dealer, guests } = this;
    if (roster.halt?.type !== 'tooFew' || !dealer.match) return;
    const present = guests.inside.map(({ id }) => id);
    goOnWithBots(roster, dealer.match.ledger, present, this.platform.freshSeed());
    changeHost(roster, roster.hostId, 'withBots', null);
    for (const { wire } of guests.all) wire.epoch = roster.epoch;
    this.quorum.recount();
    this.publish(guests.inside);
  }

  /** Hands the room to the first heir who is here, or closes it. */
  leave(): void {
    const { roster, guests } = this;
    const { hostId } = roster;
    const heir = heirsOf(roster).find((id) => guests.get(id));
    if (heir && !this.quorum.checking) {
      changeHost(roster, heir, 'handover', null);
      depart(roster, hostId, this.rng);
      for (const { id, wire } of guests.inside) {
        if (id !== hostId) wire.send({ type: 'handover', roster, save: id === heir ? this.toSave() : null });
      }
    } else if (!this.quorum.checking) guests.dismissAll('closed');
    this.stop();
  }

  stop(): void {
    this.timers.stop();
    this.dealer.pause();
    this.guests.dismissAll();
  }

  private toSave(): HostSave {
    return { roster: this.roster, chat: this.talk.lines, ledger: this.dealer.match?.ledger ?? null };
  }

  /** After a restart or a sleep no link can be trusted, and the guests may have chosen another host. */
  private startOver(): void {
    const { roster, guests } = this;
    for (const { id, route } of guests.all) if (route !== 'local') guests.dismiss(id);
    this.awaySince.clear();
    roster.knocking = [];
    for (const person of peopleOf(roster)) {
      if (person.id === roster.hostId) person.presence = 'here';
      else if (person.presence === 'here') person.presence = 'away';
    }
    this.quorum.checking = true;
    roster.halt = { type: 'changingHost' };
    this.publish();
  }

  private noticeSleep(): void {
    if (this.roster.code === null || this.timers.now() - this.beatAt < this.waits.silence + this.waits.heartbeat)
      return;
    this.beatAt = this.timers.now();
    this.events.woke();
    this.startOver();
  }

  /** Timers that fell due in a sleep may fire before the heartbeat does, and must not act. */
  private wakefulClock(): Clock {
    return {
      now: () => this.timers.now(),
      after: (ms, run) => {
        let live = true;
        const cancel = this.timers.after(ms, () => {
          this.noticeSleep();
          if (live) run();
        });
        return () => {
          live = false;
          cancel();
        };
      },
    };
  }

  private beat(): void {
    this.noticeSleep();
    this.beatAt = this.timers.now();
    this.guests.beat();
    const changed = peopleOf(this.roster).filter((person) => this.age(person));
    if (changed.length > 0 || !same(this.quorum.assess(), this.roster.halt)) this.publish();
    else this.events.changed();
  }

  /** Covers an absent person's seat, or frees their place, when it is time. Answers whether it did. */
  private age(person: RosterPerson): boolean {
    const { roster, timers, waits } = this;
    if (person.presence === 'here') return false;
    if (!this.awaySince.has(person.id) || roster.halt) this.awaySince.set(person.id, timers.now());
    const absence = timers.now() - (this.awaySince.get(person.id) ?? 0);
    if (!isBetweenGames(roster) && seatOf(roster.seats, person.id) !== null) {
      if (person.presence === 'covered' || absence < waits.cover) return false;
      person.presence = 'covered';
    } else if (absence < waits.vacate) return false;
    else vacate(roster, person.id, this.rng);
    return true;
  }

  private admit({ id, route }: Guest, { profile, device }: Only<Up, 'hello'>): Farewell | null {
    const { roster } = this;
    const now = { ...tidyProfile(profile), presence: 'here', counts: route !== 'direct' } as const;
    const known = personOf(roster, id) ?? roster.knocking.find((person) => person.id === id);
    if (!known) return admit(roster, { kind: 'person', id, device, ...now });
    Object.assign(known, now);
    return null;
  }

  private arrived(guest: Guest): void {
    this.awaySince.delete(guest.id);
    const { match } = this.dealer;
    // A staged game is dealt before its player's link is up, and they should still see the deal.
    const opening = guest.route === 'local' && this.roster.code === null && match?.position.index === 0;
    this.publish([guest], opening ? match.opening : undefined);
    guest.wire.send(personOf(this.roster, guest.id) ? { type: 'chat', lines: this.talk.lines } : { type: 'knocking' });
  }

  private lost(id: MemberId): void {
    const person = personOf(this.roster, id);
    if (person) person.presence = 'away';
    else vacate(this.roster, id, this.rng);
    this.awaySince.set(id, this.timers.now());
    this.publish();
  }

  private receive(guest: Guest, message: Up): void {
    this.noticeSleep();
    if (!guest.wire.open) return;
    if (message.type === 'pong') guest.revision = message.revision;
    else if (message.type === 'move') this.dealer.receive(guest, message);
    else if (message.type === 'entropy') this.dealer.addShare(guest.id, message.commitment, message.entropy);
    else if (message.type === 'command') obey(this, guest, message.command as Command);
    else if (message.type === 'leave') {
      this.guests.dismiss(guest.id);
      this.quorum.release(guest.id);
      depart(this.roster, guest.id, this.rng);
      this.publish();
    }
  }

  private dealt(): void {
    Object.assign(this.roster, { phase: 'playing', hostChange: null });
    this.quorum.recount();
    this.publish(this.guests.inside, this.dealer.match?.opening);
  }

  private ended(standings: Standings): void {
    this.talk.afterGame(standings);
    this.close(standings);
    this.publish(this.guests.inside);
  }

  private close(standings: Standings): void {
    const { roster, dealer } = this;
    if (dealer.match) dealer.match.ledger.players = structuredClone(roster.seats);
    addToEvening(roster, standings);
    this.endGame('over');
  }

  /** Frees the seats of those who left during the game. */
  endGame(phase: 'over' | 'lobby'): void {
    this.roster.phase = phase;
    for (const person of peopleOf(this.roster)) {
      if (person.presence !== 'covered') continue;
      if (person.counts) person.presence = 'away';
      else vacate(this.roster, person.id, this.rng);
    }
  }
}
