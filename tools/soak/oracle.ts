import { sameJson } from '../../src/lib/json';
import type { FinishedGame, Room } from '../../src/room/api';
import type { LatestStep } from '../../src/room/client/client-game';
import { seedOf } from '../../src/room/deal';
import type { Match } from '../../src/room/host/match';
import type { GamePoint } from '../../src/room/protocol';
import { seatOf } from '../../src/room/roster';
import type { RoomRunner } from '../../src/room/runner';
import type { Seat } from '../../src/rules/game';
import { games } from '../../src/rules/games';
import { parseRecord, replay } from '../../src/rules/record';
import { jumpTo, perform, type Transition } from '../../src/rules/steps';
import { leakIn, SECRETS } from './secrets';
import { changedByTakeover } from './takeover-check';

export interface Loss {
  kind: 'diverged' | 'leaks';
  detail: string;
}

function keyOf({ gameId, leg, index }: GamePoint): string {
  return `${gameId} ${leg} ${index}`;
}

export function hostOf(room: Room) {
  return (room as RoomRunner).hosting?.host ?? null;
}

function latestOf(room: Room): LatestStep | null {
  return (room as RoomRunner).client.game.latest;
}

/** Sees every host's whole state, and holds against it what each player is sent and shown. */
export class Oracle {
  loss: Loss | null = null;
  takeovers = 0;
  private readonly truths = new Map<string, { state: unknown; match: Match }>();
  /** By leg: what must not appear in a message while the game runs. */
  private readonly secrets = new Map<string, RegExp>();
  private readonly shown = new Map<string, LatestStep>();
  private readonly results = new Map<string, FinishedGame>();

  /** Whether the game went on in two places, and was played to an end in both. */
  get hasSplit(): boolean {
    return this.results.size > 1;
  }

  /** Call whenever a room may have changed its state as a host. */
  watchHost(room: Room): void {
    const host = hostOf(room);
    const match = host?.dealer.match;
    if (!host || !match) return;
    const { state, position, leg, log } = match;
    const known = this.truths.get(keyOf(position));
    if (known && !sameJson(known.state, state))
      this.lose('diverged', `the state at move ${position.index} was rewritten`);
    this.truths.set(keyOf(position), { state, match });
    const leak = !known && leakIn(log.game, log.players.length, this.lastTransition(match));
    if (leak) this.lose('leaks', leak);
    if (this.secrets.has(leg)) return;
    const { fields } = SECRETS[log.game];
    this.secrets.set(leg, new RegExp(`"(${fields.join('|')})":|${log.deal.secret}|${seedOf(log.deal)}`));
    if (log.deal.views) this.checkTakeover(match, host.roster.hostChange?.reshuffled ?? []);
  }

  /** `page` is about to leave this room's link. An heir who is handed the room may know all. */
  watchPage(page: string, from: Room): void {
    const host = hostOf(from);
    const match = host?.dealer.match;
    if (!match || match.standings || host.roster.hostId !== from.snapshot.me) return;
    const found = this.secrets.get(match.leg)?.exec(page);
    if (found) this.lose('leaks', `a message holds ${found[0]}`);
  }

  /** Call whenever a room has shown its table something. */
  watchTable(room: Room): void {
    this.watchHost(room);
    const place = latestOf(room);
    if (!place) return;
    const { position, step } = place;
    const { me } = (room as RoomRunner).client;
    const truth = this.truths.get(keyOf(position));
    if (!truth) {
      this.lose('diverged', `move ${position.index} was shown, but no host made it`);
      return;
    }
    const { game, log } = truth.match;
    const seat = seatOf(log.players, me) ?? room.snapshot.seat;
    const viewed = (step.view as { seat: Seat | null }).seat;
    if (viewed !== null && viewed !== seat) this.lose('leaks', `seat ${seat} got the view of seat ${viewed}`);
    if (viewed !== null && room.snapshot.isScreen) this.lose('leaks', `a screen got the view of seat ${viewed}`);
    const moves = place.seat === null ? [] : game.moves(truth.state, place.seat);
    if (!sameJson(step.view, game.view(truth.state, place.seat)) || !sameJson(step.moves, moves)) {
      this.lose('diverged', `seat ${seat} differs from the host at move ${position.index}`);
    }
    this.shown.set(me, place);
  }

  watchFinish(finished: FinishedGame, room: Room): void {
    const { id, verdict, record, standings } = finished;
    const ending = `${id} ${latestOf(room)?.position.leg}`;
    if (verdict?.type === 'mismatch') this.lose('diverged', `an honest deal failed: ${JSON.stringify(verdict)}`);
    const lostLeg = record.legs.some(({ type }) => type !== 'seeded');
    if (lostLeg && verdict?.type === 'verified') this.lose('diverged', "a lost host's leg was called verified");
    const first = this.results.get(ending);
    if (first && !sameJson(first.standings, standings)) this.lose('diverged', 'two players have different standings');
    if (first) return;
    this.results.set(ending, finished);
    const parsed = parseRecord(record);
    const replayed = parsed.ok ? replay(parsed.record) : parsed;
    if (!replayed.ok || !sameJson(games[record.game].result(replayed.state), standings)) {
      this.lose('diverged', 'the record does not replay to the standings');
    }
  }

  private lastTransition({ game, opening, log, position, state }: Match): Transition {
    const last = log.moves.at(-1);
    if (!last) return opening;
    const before = this.truths.get(keyOf({ ...position, index: position.index - 1 }));
    return before ? perform(game, before.state, last.seat, last.move) : jumpTo(state);
  }

  private checkTakeover(rebuilt: Match, reshuffled: readonly Seat[]): void {
    this.takeovers++;
    const { players, deal } = rebuilt.log;
    const newest = [...this.shown.values()].find(({ step }) => sameJson(step.view, deal.views?.[0]))?.position;
    const truth = newest && this.truths.get(keyOf(newest));
    if (!truth) {
      this.lose('diverged', 'a takeover began from a view that nobody was shown');
      return;
    }
    const lost = {
      moves: truth.match.log.moves.slice(0, newest.index),
      state: truth.state,
      previous: this.truths.get(keyOf({ ...newest, index: newest.index - 1 }))?.state,
    };
    const survivors = players.flatMap(({ id }, seat) => (reshuffled.includes(seat) ? [] : (this.shown.get(id) ?? [])));
    const changed = changedByTakeover(rebuilt, lost, survivors);
    if (changed) this.lose('diverged', `a takeover changed ${changed}`);
  }

  private lose(kind: Loss['kind'], detail: string): void {
    this.loss ??= { kind, detail };
  }
}
