import { TURN_TIMERS } from '../../src/room/limits';
import { MAX_SEATS, MIN_SEATS } from '../../src/rules/game';
import { GAME_IDS } from '../../src/rules/games';
import { BOT_LEVELS } from '../../src/rules/player';
import { pick } from '../../src/rules/random';
import { randomOptions } from '../random-options';
import { FAULTS, HOST_LOSSES } from './faults';
import { type Loss, Oracle } from './oracle';
import { Player } from './player';
import { SERVERS, World } from './world';

const MAX_GAME_MS = 4 * 3_600_000;
const MAX_FAULT_GAP_MS = 60_000;
const RESEND_ODDS = 20;
const HOST_LOSS_ODDS = 3;
const SCREENS = ['hosts', 'watches', null, null] as const;

export interface Conditions {
  hostLoss: boolean;
  /** Rewrites pages on their way, so that a test can plant a fault for the soak to find. */
  sabotage?(page: string): string;
}

export interface Outcome {
  finished: boolean;
  loss: Loss | null;
  takeovers: number;
  split: boolean;
  hasScreen: boolean;
  faults: string[];
}

/**
 * Opens a room with random rules, seats and bots, and deals. It sometimes has a spectator, and sometimes a big screen,
 * as its host or as a guest.
 */
function openTable(world: World, oracle: Oracle, hostLoss: boolean): Player[] {
  const { rng, clock } = world;
  const game = pick(GAME_IDS, rng);
  const seats = MIN_SEATS + rng.below(MAX_SEATS - MIN_SEATS + 1);
  const screen = pick(SCREENS, rng);
  const fewest = screen === 'hosts' ? 1 : 2;
  const people = fewest + rng.below(seats - fewest + 1);
  const player = (name: string) => new Player(world.browser(name), oracle, rng, hostLoss);
  const screenIf = (role: typeof screen) => (screen === role ? [player('screen').asScreen()] : []);
  const [host, ...early] = [...screenIf('hosts'), ...Array.from({ length: people }, (_, at) => player(`P${at}`))];
  const late = [...(rng.below(5) === 0 ? [player('watcher')] : []), ...screenIf('watches')];
  world.network.broker.kind = pick(['peerServer', 'public'] as const, rng);
  const bots = Array.from({ length: seats - people }, () => pick(BOT_LEVELS, rng));
  const settings = { turnTimer: pick([null, ...TURN_TIMERS], rng) };
  const setup = { game, options: randomOptions(game, seats, rng), bots, settings };
  host.enter(host.browser.rooms.create(host.profile, setup, SERVERS));
  clock.run(1000);

  function join(guest: Player): void {
    guest.enter(guest.browser.rooms.join(guest.profile, host.room.snapshot.code ?? '', SERVERS));
    clock.run(1000);
  }
  early.forEach(join);
  const { room } = screen === 'hosts' ? early[0] : host;
  room.command({ type: 'start' });
  clock.run(500);
  late.forEach(join);
  for (const { id } of room.snapshot.knocking) room.command({ type: 'answerKnock', member: id, admit: true });
  clock.run(500);
  return [host, ...early, ...late];
}

/** Plays one whole game under faults. */
export function soakGame(seed: string, { hostLoss, sabotage }: Conditions): Outcome {
  const world = new World(seed);
  const { rng, clock, network } = world;
  const oracle = new Oracle();
  const faults: string[] = [];
  let players: Player[] = [];

  network.tap = (sent, from) => {
    const page = sabotage?.(sent) ?? sent;
    const sender = players.find(({ browser }) => browser === from.owner);
    if (sender) oracle.watchPage(page, sender.room);
    if (!page.includes('"message":{"type":"move"') || rng.below(RESEND_ODDS) > 0) return [page];
    faults.push('resend');
    return [page, page];
  };
  players = openTable(world, oracle, hostLoss);

  function strike(): void {
    if (players.some(({ hasFinished }) => hasFinished)) return;
    const remaining = players.filter(({ isGone }) => !isGone);
    const running = remaining.filter(
      ({ browser, room }) => browser.isRunning && room.snapshot.connection.state !== 'failed',
    );
    const host = running.find(({ room }) => room.snapshot.isHost);
    const [name, fault] = pick(Object.entries(hostLoss && rng.below(HOST_LOSS_ODDS) === 0 ? HOST_LOSSES : FAULTS), rng);
    const spare = fault({
      world,
      host,
      guests: running.filter((player) => player !== host),
      remaining: remaining.length,
    });
    if (spare !== null) faults.push(name);
    if (rng.below(2) === 0) running.find(({ room }) => room.snapshot.isOrganiser)?.room.command({ type: 'skipToEnd' });
    clock.after((spare ?? 0) + rng.below(MAX_FAULT_GAP_MS), strike);
  }
  clock.after(rng.below(MAX_FAULT_GAP_MS / 4), strike);

  // A spectator cannot take a game over, so one who has lost every host has nothing left to finish.
  const isExcused = (player: Player) => player.isGone || (hostLoss && player.room.snapshot.seat === null);
  const isOver = () => players.every((player) => player.hasFinished || isExcused(player));
  while (clock.now() < MAX_GAME_MS && !oracle.loss && !isOver()) clock.run(5000);
  if (!hostLoss && oracle.takeovers > 0) oracle.loss ??= { kind: 'diverged', detail: 'a passing fault cost the host' };
  const finished = isOver() && players.some(({ hasFinished }) => hasFinished);
  const hasScreen = players.some(({ profile }) => profile.screen);
  return { finished, loss: oracle.loss, takeovers: oracle.takeovers, split: oracle.hasSplit, hasScreen, faults };
}
