import { decideByHeuristic } from '../../src/bots/decide';
import { games } from '../../src/rules/games';
import { hostOf } from '../../tools/soak/oracle';
import { SERVERS, World } from '../../tools/soak/world';

export const SHORT = { ...games['skull-king'].presets.house, schedule: 'fives' };
export const ONE_TRICK = { ...SHORT, schedule: 'single' };
export const LOBO = { game: 'lobo-77', options: games['lobo-77'].presets.house };

/** One person, with all that their room has told them. */
export class Person {
  updates = [];
  notices = [];
  plays = false;

  constructor(world, name, overrides) {
    this.world = world;
    this.browser = world.browser(name, overrides);
  }

  enter(room) {
    this.room = room;
    room.subscribeNotices((notice) => this.notices.push(notice));
    room.subscribeTable((update) => {
      this.updates.push(update);
      if (this.plays) this.browser.page.clock.after(200, () => this.plays && this.act());
    });
    return this;
  }

  join(code) {
    this.enter(this.browser.rooms.join(this.browser.profile, code, SERVERS));
    this.world.clock.run(1000);
    return this;
  }

  resume(slot = 'online') {
    return this.enter(this.browser.open().resume(slot));
  }

  act() {
    const { view, moves } = this.room.step ?? { moves: [] };
    const question = { game: this.sees.game, level: 'normal', view, moves, seed: '1'.repeat(64), slips: false };
    if (moves.length > 0) this.room.move(decideByHeuristic(question));
  }

  play() {
    this.plays = true;
    this.act();
  }

  get sees() {
    return this.room.snapshot;
  }

  get view() {
    return this.room.step.view;
  }

  get events() {
    return this.updates.flatMap((update) => update.steps ?? []).map(({ event }) => event);
  }

  get match() {
    return hostOf(this.room).dealer.match;
  }
}

/** An online room of `size` people, the host first. Those at the places in `screens` are big screens. */
export function party(
  size,
  { start = true, seed = 1, overrides = {}, broker = 'peerServer', screens = [], ...setup } = {},
) {
  const world = new World(seed);
  world.network.broker.kind = broker;
  const people = Array.from({ length: size }, (_, at) => new Person(world, `P${at}`, overrides));
  for (const at of screens) people[at].browser.profile.screen = true;
  const [host, ...guests] = people;
  const run = (ms, done) => world.clock.run(ms, done);
  const whole = { game: 'skull-king', options: SHORT, bots: [], ...setup };
  host.enter(host.browser.rooms.create(host.browser.profile, whole, SERVERS));
  run(1000);
  const { code } = host.sees;
  for (const guest of guests) guest.join(code);

  function tell(person, command) {
    person.room.command(command);
    run(500);
  }

  function until(done, ms = 3_600_000) {
    if (!run(ms, done)) throw new Error(`Never happened: ${done}`);
  }

  /** Lets these people play until `done`, and then lets what is on its way arrive. */
  function playUntil(players, done) {
    for (const person of players) person.play();
    until(done);
    for (const person of players) person.plays = false;
    run(100);
  }

  if (start) tell(host, { type: 'start' });
  return {
    world,
    people,
    host,
    guests,
    code,
    run,
    tell,
    until,
    playUntil,
    finish: (players = people) => playUntil(players, () => players.every(({ sees }) => sees.finished)),
    toMidTrick: () => playUntil(people, () => host.view.tricks.length === 1 && host.view.trick.length === 1),
    newcomer: (name = 'New', own = {}) => new Person(world, name, own).join(code),
  };
}

/** Rewrites the messages that pass `from` a person; `edit` changes one in place. */
export function tamper(world, from, edit) {
  world.network.tap = (page, sender, receiver) => {
    if (sender.owner !== from.browser || !page.startsWith('={')) return [page];
    const envelope = JSON.parse(page.slice(1));
    edit(envelope.message, receiver.owner, envelope);
    return [`=${JSON.stringify(envelope)}`];
  };
}
