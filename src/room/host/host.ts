import { sameJson } from '../../lib/json';
import type { Standings } from '../../rules/game';
import { createRng, type Rng } from '../../rules/random';
import type { Transition } from '../../rules/steps';
import { gameIdOf } from '../deal';
import { addToEvening } from '../evening';
import { scaledWaits, type Waits } from '../limits';
import type { Platform } from '../platform';
import type { ByeReason, HostSave, Only, Up } from '../protocol';
import { conflictsOf, heirsOf, isHostedByScreen, personOf, type Roster, tidyProfile } from '../roster';
import { changeHost, splitOff } from '../takeover/change-host';
import { Timers } from '../timers';
import type { ToGuest } from '../wire';
import { WakefulClock } from './clocks';
import { type Commanded, obey } from './commands';
import { Dealer } from './dealer';
import { type Guest, Guests, type Route } from './guests';
import { Match } from './match';
import { Presence } from './presence';
import { Quorum } from './quorum';
import {
  afterGame,
  depart,
  isBetweenGames,
  markOut,
  noteArrivals,
  playersIn,
  profileIn,
  seatWaiting,
  vacate,
} from './seating';
import { Talk } from './talk';

export interface HostEvents {
  save(save: HostSave): void;
  /** Whether a rival host can be ruled out may have changed. */
  changed(): void;
  /** The device slept, so what was learned of rivals before is void. */
  woke(): void;
  canBeDialled(): boolean;
}

/** The one authority of a room. It runs on messages and its clock, and knows its own player only as a guest. */
export class Host implements Commanded {
  readonly guests: Guests;
  readonly dealer: Dealer;
  readonly quorum: Quorum;
  readonly talk: Talk;
  readonly rng: Rng;
  private current: Roster;
  private readonly presence: Presence;
  private readonly clock: WakefulClock;
  private readonly timers: Timers;
  private readonly waits: Waits;

  /** A new room, a restart, a handover and a takeover all begin from a save. Nothing moves until someone arrives. */
  constructor(
    { roster, chat, ledger: log }: HostSave,
    private readonly platform: Platform,
    private readonly events: HostEvents,
  ) {
    const waits = scaledWaits(platform.netscale);
    this.waits = waits;
    this.current = roster.phase === 'dealing' ? { ...roster, phase: log ? 'over' : 'lobby' } : roster;
    this.rng = createRng(platform.freshSeed());
    this.clock = new WakefulClock(platform.clock, roster.code ? waits.silence : Infinity, () => this.wake());
    this.timers = new Timers(this.clock);
    this.presence = new Presence(this.timers, waits, this.rng);
    this.guests = new Guests(this, this.timers, waits, {
      admit: (guest, hello) => this.admit(guest, hello),
      arrived: (guest) => this.arrived(guest),
      message: (guest, message) => this.receive(guest, message),
      lost: ({ id }) => this.publish(this.presence.lose(this.roster, id)),
    });
    this.quorum = new Quorum(this, this.guests);
    this.talk = new Talk(chat, this.guests);
    this.dealer = new Dealer(this, this.guests, platform, this.timers, {
      save: () => this.save(),
      dealt: () => this.dealt(),
      moved: () => this.moved(),
      ended: (match, standings) => this.publish(this.scored(match, standings), this.guests.inside),
    });

    const match = log && new Match(log);
    this.dealer.load(match);
    if (roster.phase === 'playing' && match?.standings) this.current = this.scored(match, match.standings);
    if (roster.code) this.timers.every(waits.heartbeat, () => this.beat());
    this.current = this.dropAllLinks();
    this.save();
  }

  get roster(): Roster {
    return this.current;
  }

  accept(wire: ToGuest, route: Route): void {
    this.clock.check();
    this.guests.accept(wire, route);
  }

  /** Makes `next` the roster and tells everyone. `synced` guests get the whole game with it, from `shown` on. */
  publish(next: Roster, synced: Guest[] = [], shown?: Transition): void {
    const { dealer, guests } = this;
    const restartsWaits = next.halt !== null || next.settings.turnTimer !== this.roster.settings.turnTimer;
    this.current = this.withOutMarked(noteArrivals(seatWaiting(next)));
    const whole = dealer.stopSkipping() ? guests.inside : synced;
    this.current = { ...this.roster, halt: this.quorum.assess(), revision: next.revision + 1 };
    const { roster } = this;
    if (roster.halt || roster.phase !== 'playing') dealer.pause();
    else if (restartsWaits || shown) dealer.run(shown);
    this.save();
    for (const guest of guests.inside) {
      guest.wire.send(whole.includes(guest) ? dealer.syncFor(guest, shown) : { type: 'roster', roster });
    }
    dealer.replan();
    this.events.changed();
  }

  save(): void {
    this.events.save(this.toSave());
  }

  start(): void {
    if (!isBetweenGames(this.roster) || conflictsOf(this.roster).length > 0) return;
    this.publish({ ...this.roster, phase: 'dealing' });
    this.dealer.commit(this.waits.entropy);
  }

  toLobby(): void {
    this.dealer.load(null);
    this.publish(afterGame(this.roster, 'lobby', this.rng), this.guests.inside);
  }

  /** No successor was found, so the game may go on. */
  checked(): void {
    if (!this.quorum.checking) return;
    this.quorum.checking = false;
    this.publish(this.roster);
  }

  continueWithBots(): void {
    const { roster, dealer, guests } = this;
    if (roster.halt?.type !== 'tooFew' || !dealer.match) return;
    const present = guests.inside.map(({ id }) => id);
    const secret = this.platform.freshSeed();
    const next = changeHost(splitOff(roster, present, secret), roster.hostId, 'withBots', null);
    dealer.match.log.gameId = gameIdOf(secret, dealer.match.log.gameId);
    for (const { wire } of guests.all) wire.epoch = next.epoch;
    this.quorum.recount(next);
    this.publish(next, guests.inside);
  }

  /** Hands the room to the first heir who is here. Failing that it closes, unless absent heirs may yet take over. */
  leave(): void {
    const { roster, guests } = this;
    const heir = heirsOf(roster).find((id) => guests.get(id));
    if (heir && !this.quorum.checking) {
      const others = guests.inside.filter(({ id }) => id !== roster.hostId);
      this.handOver(depart(changeHost(roster, heir, 'handover', null), roster.hostId, this.rng), others);
    } else if (roster.phase !== 'playing' || heirsOf(roster).length === 0) guests.dismissAll('closed');
    this.stop();
  }

  stop(): void {
    this.timers.stop();
    this.dealer.pause();
    this.guests.dismissAll();
  }

  private handOver(roster: Roster, told: Guest[]): void {
    this.current = roster;
    for (const { id, wire } of told)
      wire.send({ type: 'handover', roster, save: id === roster.hostId ? this.toSave() : null });
  }

  private toSave(): HostSave {
    return { roster: this.roster, chat: this.talk.lines, ledger: this.dealer.match?.log ?? null };
  }

  private withOutMarked(roster: Roster): Roster {
    const running = roster.phase === 'playing' ? this.dealer.match : null;
    return markOut(roster, (seat) => running?.game.isOut(running.state, seat) ?? false);
  }

  /** After a restart or a sleep no link can be trusted, and the guests may have chosen another host. */
  private dropAllLinks(): Roster {
    for (const { id, route } of this.guests.all) if (route !== 'local') this.guests.dismiss(id);
    this.quorum.checking = true;
    return { ...this.presence.loseEveryone(this.roster), halt: { type: 'changingHost' } };
  }

  private wake(): void {
    this.events.woke();
    this.publish(this.dropAllLinks());
  }

  private beat(): void {
    const { guests, presence } = this;
    guests.beat();
    const { roster } = this;
    const unanswered = presence.unanswered(roster);
    for (const id of unanswered) guests.dismiss(id, 'unanswered');
    const remaining = unanswered.reduce((rest, id) => vacate(rest, id, this.rng), roster);
    const next = presence.age(remaining, this.events.canBeDialled());
    if (next !== roster || !sameJson(this.quorum.assess(), roster.halt)) this.publish(next);
    else this.events.changed();
  }

  private admit({ id, route }: Guest, { profile, device }: Only<Up, 'hello'>): ByeReason | null {
    const named = profileIn(this.roster, this.talk.lines, id, profile);
    const person = { kind: 'person', id, device, presence: 'here', counts: route !== 'direct' } as const;
    const admission = this.presence.enter(this.roster, { ...person, ...tidyProfile(profile), ...named });
    if (typeof admission === 'string') return admission;
    this.current = admission;
    return null;
  }

  private arrived(guest: Guest): void {
    const { match } = this.dealer;
    this.dealer.welcomeBack(guest.id);
    // A staged game is dealt before its player's link is up, and they should still see the deal.
    const isUnseen = this.roster.code === null && match?.position.index === 0;
    this.publish(this.roster, [guest], isUnseen ? match.opening : undefined);
    const { roster } = this;
    guest.wire.send(personOf(roster, guest.id) ? { type: 'chat', lines: this.talk.lines } : { type: 'knocking' });
    const canHost = heirsOf(roster).includes(guest.id) || personOf(roster, guest.id)?.screen;
    if (roster.hostChange?.keptFor !== guest.id || !canHost || !isBetweenGames(roster)) return;
    // The room goes back to its lost host. This host's own player is told like the others, and stays as a guest.
    this.handOver(noteArrivals(changeHost(roster, guest.id, 'handover', null)), this.guests.inside);
    this.stop();
  }

  private receive(guest: Guest, message: Up): void {
    this.clock.check();
    if (!guest.wire.open) return;
    if (message.type === 'pong') guest.revision = message.revision;
    else if (message.type === 'move') this.dealer.receive(guest, message);
    else if (message.type === 'entropy') this.dealer.addShare(guest.id, message.commitment, message.entropy);
    else if (message.type === 'command') obey(this, guest, message.command);
    else if (message.type === 'leave') {
      this.guests.dismiss(guest.id);
      this.quorum.release(guest.id);
      this.publish(depart(this.roster, guest.id, this.rng));
      // A game that everyone has walked out of would keep the next people waiting, with nobody to let them in.
      if (isHostedByScreen(this.roster) && playersIn(this.roster).length === 0) this.toLobby();
    }
  }

  private dealt(): void {
    this.quorum.recount(this.roster);
    const next: Roster = { ...this.roster, phase: 'playing', hostChange: null };
    this.publish(next, this.guests.inside, this.dealer.match?.opening);
  }

  private moved(): void {
    const next = this.withOutMarked(this.roster);
    if (next !== this.roster && !this.dealer.match?.standings) this.publish(next);
  }

  /** The roster once this game has been counted. The log keeps its players as they stood at the end. */
  private scored(match: Match, standings: Standings): Roster {
    const last = this.withOutMarked(this.roster);
    match.log.players = last.seats;
    return afterGame(addToEvening(last, standings), 'over', this.rng);
  }
}
