import * as v from 'valibot';
import { Feed } from '../../lib/feed';
import { deriveSeed, type Seed } from '../../rules/random';
import type { Elimination, FinishedGame, Notice, Snapshot } from '../api';
import { isPlayable } from '../host/match';
import { MAX_CHAT_LENGTH } from '../limits';
import { tidy } from '../names';
import type { Platform } from '../platform';
import {
  type ChatLine,
  type Command,
  CommandSchema,
  type Down,
  type HostLog,
  type Only,
  type Reveal,
  type Status,
  type Up,
} from '../protocol';
import { hashOf, isPerson, type MemberId, type Profile, personOf, type Roster, seatOf, tidyProfile } from '../roster';
import { connectionOf, type Machine } from '../state-machine';
import type { ToHost } from '../wire';
import { audit, isWellFormed, recordOf } from './audit';
import { ChatLog } from './chat-log';
import { ClientGame, eliminationOf, type LatestStep } from './client-game';
import type { DealCommitment, Journal } from './journal';
import { newsBetween } from './news';

const MAX_COMMITMENTS = 8;
const MAX_UNSENT = 20;

/** What a player must not forget in a reload: a successor is rebuilt from it, and a deal is checked against it. */
export interface ClientSave {
  roster: Roster | null;
  place: LatestStep | null;
  pacts: DealCommitment[];
  muted: MemberId[];
  chatRead?: number;
}

/**
 * Tokens are made for one room, so what a host learns opens no other. A tab is someone else as a screen, or it would be
 * given the seat and the hand that it had as a player.
 */
export function credentialsOf(
  { identity }: Platform,
  code: string | null,
  { screen }: Profile,
): { token: Seed; device: MemberId } {
  return {
    token: deriveSeed(screen ? 'screen' : 'token', identity.tab, code ?? ''),
    device: hashOf(deriveSeed('device', identity.device, code ?? '')),
  };
}

/** What one player knows of a room, kept up to date by whichever host it is attached to. */
export class Client {
  roster: Roster | null;
  muted: MemberId[];
  status: Pick<Snapshot, 'waiting' | 'deadline' | 'onlyBots'> = { waiting: [], deadline: null, onlyBots: false };
  finished: FinishedGame | null = null;
  /** The finished game's log, with which a successor keeps the standings on show. */
  revealed: HostLog | null = null;
  wire: ToHost | null = null;
  token!: Seed;
  me!: MemberId;
  readonly chatLog: ChatLog;
  readonly game: ClientGame;
  readonly notices = new Feed<Notice>();
  private device!: MemberId;
  /** The roster whose news the player has had. A successor's own `roster` runs ahead of it. */
  private told: Roster | null;
  private lastElimination: Elimination | null = null;
  private commitments: DealCommitment[];
  private unsent: Command[] = [];

  constructor(
    public code: string | null,
    public profile: Profile,
    memory: ClientSave,
    journal: Journal,
    private readonly platform: Platform,
    private readonly machine: Machine,
  ) {
    this.identify(code);
    this.profile = tidyProfile(profile);
    this.roster = memory.roster;
    this.told = memory.roster;
    this.chatLog = new ChatLog(memory.chatRead);
    this.muted = memory.muted;
    this.commitments = memory.pacts;
    const send = (message: Up) => this.isIn && this.wire?.send(message);
    this.game = new ClientGame(memory.place, journal, platform.clock, send, (notice) => this.notices.emit(notice));
  }

  get memory(): ClientSave {
    const { roster, commitments, muted } = this;
    return { roster, place: this.game.latest, pacts: commitments, muted, chatRead: this.chatLog.readUpTo };
  }

  get elimination(): Elimination | null {
    const { roster, lastElimination } = this;
    const { latest } = this.game;
    if (!latest || roster?.phase !== 'playing') return null;
    if (lastElimination?.id !== latest.position.gameId) this.lastElimination = eliminationOf(roster, latest);
    return this.lastElimination;
  }

  identify(code: string | null): void {
    const { token, device } = credentialsOf(this.platform, code, this.profile);
    Object.assign(this, { code, token, device, me: hashOf(token) });
  }

  /** Says hello to a host who has greeted with this epoch. */
  attach(wire: ToHost, epoch: number): void {
    this.detach();
    this.wire = wire;
    wire.epoch = epoch;
    wire.onMessage = (message, sentIn) => {
      wire.epoch = sentIn;
      if (!this.receive(message)) wire.end('badMessage');
      else if (message.type !== 'ping' && wire.open) this.machine.changed();
    };
    wire.onEnd = (why) => this.machine.dispatch({ type: 'linkEnded', why });
    wire.send({ type: 'hello', token: this.token, device: this.device, profile: this.profile });
  }

  detach(): void {
    this.wire?.close();
    this.wire = null;
  }

  command(given: Command): void {
    let command = given;
    if (command.type === 'chat') command = { type: 'chat', text: tidy(command.text, MAX_CHAT_LENGTH) };
    if (command.type === 'profile') {
      this.profile = tidyProfile({ ...command.profile, screen: this.profile.screen });
      command = { type: 'profile', profile: this.profile };
    }
    if (!v.is(CommandSchema, command)) throw new TypeError(`Not a command: ${JSON.stringify(given)}`);
    if (this.isIn) this.wire?.send({ type: 'command', command });
    else if (this.unsent.length < MAX_UNSENT) this.unsent.push(command);
  }

  /** Notes a host's commitment, with this player's share of the randomness if they gave one. */
  agree({ game, options, seats, hostId }: Roster, commitment: Seed, entropy: Seed | null): void {
    const givers = seats.filter((member) => isPerson(member) && member.id !== hostId).map(({ id }) => id);
    const agreed = { commitment, game, options, givers, entropy, dealer: hostId === this.me };
    const others = this.commitments.filter((old) => old.commitment !== commitment);
    this.commitments = [...others, agreed].slice(-MAX_COMMITMENTS);
  }

  private get isIn(): boolean {
    return connectionOf(this.machine.state).state === 'connected';
  }

  /** Answers whether the message made sense. */
  private receive(message: Down): boolean {
    switch (message.type) {
      case 'ping':
        this.wire?.send({ type: 'pong', revision: this.roster?.revision ?? 0 });
        break;
      case 'knocking':
        this.machine.dispatch({ type: 'knocked' });
        break;
      case 'sync':
        return this.sync(message);
      case 'roster':
        this.adopt(message.roster);
        break;
      case 'steps':
        this.setStatus(message.status);
        return this.game.advance(message);
      case 'status':
        this.setStatus(message.status);
        break;
      case 'refused':
        return this.game.refuse(message);
      case 'commit':
        this.contribute(message.commitment);
        break;
      case 'chat':
        this.hear(message.lines);
        break;
      case 'notice':
        if (!('from' in message.notice && this.muted.includes(message.notice.from))) this.notices.emit(message.notice);
        break;
      case 'handover': {
        const { roster, save } = message;
        const isHeir = save?.roster.hostId === this.me && isPlayable(save);
        this.adopt(roster);
        this.machine.dispatch({ type: 'handedOver', save: isHeir ? save : null });
        break;
      }
      case 'bye':
        this.machine.dispatch({ type: 'linkEnded', why: message.why });
        break;
    }
    return true;
  }

  private contribute(commitment: Seed): void {
    const { roster, me } = this;
    if (!roster) return;
    const entropy = roster.hostId !== me && seatOf(roster.seats, me) !== null ? this.platform.freshSeed() : null;
    this.agree(roster, commitment, entropy);
    if (entropy) this.wire?.send({ type: 'entropy', commitment, entropy });
  }

  private sync({ roster, table: sync, finale: reveal }: Only<Down, 'sync'>): boolean {
    if (reveal && (reveal.ledger.game !== sync?.position.game || !isWellFormed(reveal.ledger))) return false;
    this.machine.dispatch({ type: 'admitted' });
    this.adopt(roster);
    this.setStatus(sync?.status ?? { waiting: [], deadline: null, onlyBots: false });
    if (!sync) this.game.clear();
    else if (!this.game.sync(sync)) return false;
    this.revealed = reveal?.ledger ?? null;
    if (!reveal || !sync) this.finished = null;
    else if (this.finished?.id !== sync.position.gameId && !this.finish(reveal, sync.position.leg)) return false;
    for (const command of this.unsent.splice(0)) this.command(command);
    return true;
  }

  private finish(reveal: Reveal, leg: Seed): boolean {
    const { ledger: log, standings } = reveal;
    const { me, game } = this;
    const agreed = this.commitments.find(({ commitment }) => commitment === leg);
    const evidence = { me, leg, agreed, journal: game.journal };
    try {
      this.finished = {
        id: log.gameId,
        game: log.game,
        record: recordOf(log, evidence),
        players: log.players,
        seat: game.latest?.seat ?? null,
        standings,
        verdict: this.code === null ? null : audit(reveal, evidence),
      };
      return true;
    } catch {
      // Views that fit their schema can still describe a table that the rules cannot build.
      return false;
    }
  }

  private adopt(roster: Roster): void {
    const { told, me } = this;
    this.roster = roster;
    this.told = roster;
    const news = told ? newsBetween(told, roster, me) : [];
    const [oldName, name] = [told, roster].map((each) => each && personOf(each, me)?.name);
    if (name && name !== oldName && name !== this.profile.name && !this.profile.screen)
      news.push({ type: 'renamed', name });
    for (const notice of news) this.notices.emit(notice);
  }

  private hear(lines: ChatLine[]): void {
    for (const line of this.chatLog.add(lines)) {
      if (line.from !== this.me && !this.muted.includes(line.from)) this.notices.emit({ type: 'said', line });
    }
  }

  private setStatus({ waiting, deadline, onlyBots }: Status): void {
    const due = deadline && {
      kind: deadline.kind,
      at: this.platform.clock.now() + deadline.left,
      length: deadline.length,
    };
    this.status = { waiting, deadline: due, onlyBots };
  }
}
