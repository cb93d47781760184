import { createMatchBook } from '../../src/matches/book';
import { createRng, deriveSeed, pick } from '../../src/rules/random';
import { World } from '../../tools/soak/world';
import { Person } from '../room/party';
import { safeStorageOver } from '../storage/fake-storage';

export const NOON = Date.parse('2026-03-14T12:00:00Z');

/** A bot whose move changes with anything at all that it is told, but for the assists, which no real bot reads. */
export function touchy(question) {
  const told = JSON.stringify(question, (key, value) => (/assists/i.test(key) ? undefined : value));
  const rng = createRng(deriveSeed(told));
  return question.moves[0].type === 'draw' && rng.below(20) === 0 ? null : pick(question.moves, rng);
}

let tabs = 0;

/** One tab of a browser whose storage is `items`. */
export function openTab({ items = new Map(), edition = 'abc123', now = NOON, ...overrides } = {}) {
  const world = new World(`tab ${tabs++}`);
  const warnings = [];
  const storage = safeStorageOver(items, warnings);
  const person = new Person(world, 'Ana', { storage, ...overrides });
  let seeds = 0;
  const freshSeed = () => deriveSeed(world.seed, seeds++);
  const book = createMatchBook({ storage, now: () => now, freshSeed, edition });

  /** As a page that has just loaded does. */
  function takeUp(tag, match = undefined) {
    person.browser.crash();
    const { tried, keeper } = book.takeUp(tag, match);
    person.enter(person.browser.open().setMatch(person.browser.profile, tried, keeper));
    world.clock.run(10);
  }

  function playUntil(done = () => person.sees.finished !== null) {
    person.play();
    if (!world.clock.run(36_000_000, done)) throw new Error(`Never happened: ${done}`);
    person.plays = false;
  }

  return { items, storage, warnings, person, book, clock: world.clock, takeUp, playUntil };
}
