import * as v from 'valibot';
import type { Cancel } from '../../lib/feed';
import type { Seat, Standings, Tagged } from '../../rules/game';
import type { Seed } from '../../rules/random';
import { jumpTo, stepsFor, type Transition } from '../../rules/steps';
import { commitmentOf, gameIdOf } from '../deal';
import { UNOFFERED_RATE } from '../limits';
import type { Clock, Platform } from '../platform';
import type { DealSecrets, Down, Only, Up } from '../protocol';
import { isPerson, type MemberId, type RosterHolder, seatOf } from '../roster';
import { lastOf, pack } from '../steps';
import { createLimiter } from '../timers';
import { GameClock } from './clocks';
import type { Guest, Guests } from './guests';
import { Match } from './match';
import { type Mover, Pacer } from './pacer';

export interface DealerEvents {
  save(): void;
  dealt(): void;
  moved(): void;
  ended(match: Match, standings: Standings): void;
}

/** Runs a room's games: gathers the deal's randomness, takes moves, and sends each seat its own steps. */
export class Dealer {
  match: Match | null = null;
  private pacer: Pacer | null = null;
  private readonly gameClock: GameClock;
  private mayInterject: (() => boolean)[] = [];
  private drawing: { deal: DealSecrets; awaited: Set<MemberId>; cancel: Cancel } | null = null;

  constructor(
    private readonly room: RosterHolder,
    private readonly guests: Guests,
    private readonly platform: Platform,
    private readonly clock: Clock,
    private readonly events: DealerEvents,
  ) {
    this.gameClock = new GameClock(clock);
  }

  /** Commits to a secret, and deals when every seated guest has added to it or the wait is over. */
  commit(wait: number): void {
    const { seats, hostId } = this.room.roster;
    const deal: DealSecrets = { secret: this.platform.freshSeed(), shares: [], views: null };
    const awaited = new Set(seats.map(({ id }) => id).filter((id) => id !== hostId && this.guests.get(id)));
    const cancel = this.clock.after(awaited.size > 0 ? wait : 0, () => this.deal(deal));
    this.drawing = { deal, awaited, cancel };
    this.guests.broadcast({ type: 'commit', commitment: commitmentOf(deal.secret) });
  }

  addShare(id: MemberId, commitment: Seed, entropy: Seed): void {
    const { drawing } = this;
    if (!drawing || commitment !== commitmentOf(drawing.deal.secret) || !drawing.awaited.delete(id)) return;
    drawing.deal.shares.push({ id, entropy });
    if (drawing.awaited.size === 0) this.deal(drawing.deal);
  }

  /** Takes up a game, or with null puts it away. Time stands still until `run`. */
  load(match: Match | null): void {
    this.drawing?.cancel();
    this.drawing = null;
    this.pacer?.stop();
    this.match = match;
    this.mayInterject = match?.moveSequence.map(() => createLimiter(this.clock, UNOFFERED_RATE)) ?? [];
    const events = {
      play: (seat: Seat, move: Tagged, by: Mover) => this.play(seat, move, by),
      heardSince: (seat: Seat, time: number) => this.heardSince(seat, time),
    };
    this.pacer = match && new Pacer(match, this.room, events, this.platform, this.gameClock);
  }

  run(shown?: Transition): void {
    this.pacer?.start(shown);
  }

  pause(): void {
    this.pacer?.stop();
  }

  /** Unlike a pause, this keeps every wait and still takes moves. It is for a table with no guests. */
  freeze(frozen: boolean): void {
    if (frozen === this.gameClock.isStopped) return;
    if (frozen) this.gameClock.stop();
    else {
      this.gameClock.go();
      this.pacer?.renewHolds();
    }
    this.replan();
  }

  /** For a table with no guests. It ends with the game. */
  setTempo(tempo: number): void {
    this.pacer?.setTempo(tempo);
  }

  /** Call when a seat's player has changed. */
  replan(): void {
    if (!this.pacer || this.room.roster.phase !== 'playing') return;
    this.pacer.replan();
    this.guests.broadcast({ type: 'status', status: this.pacer.status });
  }

  skip(): void {
    if (!this.pacer?.status.onlyBots) return;
    this.pacer.skipping = true;
    this.pacer.start();
  }

  /** Ends a skip if a person has come into the game. If so, nobody has been shown the moves that it made. */
  stopSkipping(): boolean {
    const { pacer } = this;
    if (!pacer?.skipping || this.room.roster.phase !== 'playing' || pacer.hasOnlyBots) return false;
    pacer.skipping = false;
    if (!this.room.roster.halt) pacer.start();
    return true;
  }

  receive({ id, wire, route }: Guest, { leg, made, move: sent }: Only<Up, 'move'>): void {
    const { match, pacer } = this;
    const seat = this.seatOf(id);
    if (!match || !pacer || seat === null || leg !== match.leg || made !== match.moveSequence[seat]) return;
    const parsed = v.safeParse(match.game.schemas.move, sent);
    const isUnoffered = () => !match.game.moves(match.state, seat).some(({ type }) => type === sent.type);
    const floods = () => route !== 'local' && isUnoffered() && match.allows(seat, sent) && !this.mayInterject[seat]();
    if (!parsed.success || floods()) wire.end('badMessage');
    else if (this.room.roster.phase === 'playing') pacer.submit(seat, parsed.output, 'you');
  }

  welcomeBack(id: MemberId): void {
    const seat = this.seatOf(id);
    if (seat !== null) this.pacer?.withdraw(seat);
  }

  /** All that a guest needs to take up the game where it stands, or from `shown` on. */
  syncFor(guest: Guest, shown?: Transition): Only<Down, 'sync'> {
    const { match, pacer } = this;
    const { roster } = this.room;
    if (!match || !pacer) return { type: 'sync', roster, table: null, finale: null };
    const seat = this.seatOf(guest.id);
    const steps = stepsFor(match.game, shown ?? jumpTo(match.state), seat);
    guest.view = lastOf(steps).view;
    const { position, standings, log } = match;
    const made = seat === null ? 0 : match.moveSequence[seat];
    const table = { position, seat, made, steps: pack(steps, {}), status: pacer.status };
    return { type: 'sync', roster, table, finale: standings && { ledger: log, standings } };
  }

  /** After a game the seats may change, while its table is still shown. */
  private seatOf(id: MemberId): Seat | null {
    return seatOf(this.room.roster.phase === 'playing' ? this.room.roster.seats : (this.match?.log.players ?? []), id);
  }

  private deal(deal: DealSecrets): void {
    const { game, options, seats: players } = this.room.roster;
    this.load(new Match({ gameId: gameIdOf(deal.secret), game, options, players, deal, moves: [] }));
    this.events.dealt();
  }

  private heardSince(seat: Seat, time: number): boolean {
    const guest = this.guests.get(this.room.roster.seats[seat].id);
    if (!guest || guest.route === 'local' || guest.wire.heardAt >= time) return true;
    guest.wire.send({ type: 'ping' });
    return false;
  }

  private play(seat: Seat, move: Tagged, by: Mover): void {
    const { match, pacer } = this;
    if (!match || !pacer) return;
    const refusal = match.game.check(match.state, seat, move);
    if (refusal) {
      if (by === 'you')
        this.guests.get(this.room.roster.seats[seat].id)?.wire.send({ type: 'refused', move: { ...move }, refusal });
      return;
    }
    const shown = match.play(seat, move, by === 'standIn' && isPerson(this.room.roster.seats[seat]));
    pacer.moved(seat, move, shown);
    // Saved before it is shown, so that a restart never takes back what someone saw.
    this.events.save();
    if (!pacer.skipping) this.show(match, shown, seat, by, pacer);
    const { standings } = match;
    if (standings) this.events.ended(match, standings);
  }

  private show(match: Match, shown: Transition, mover: Seat, by: Mover, { status }: Pacer): void {
    const { index } = match.position;
    for (const guest of this.guests.inside) {
      const seat = this.seatOf(guest.id);
      const seen = stepsFor(match.game, shown, seat);
      const steps = pack(seen, guest.view);
      guest.view = lastOf(seen).view;
      guest.wire.send({ type: 'steps', index, by: seat === mover ? by : null, steps, status });
    }
    this.events.moved();
  }
}
