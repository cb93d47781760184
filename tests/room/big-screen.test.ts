import { describe, expect, test } from 'vitest';
import { situationOf } from '../../src/ui/room/leaving';
import { SERVERS } from '../../tools/soak/world';
import { ONE_TRICK, Person, party } from './party';

/** A screen that hosts, and phones that have joined it in order. */
function sofa(phones, setup = {}) {
  const room = party(phones + 1, { screens: [0], start: false, ...setup });
  const start = () => room.tell(room.guests[0], { type: 'start' });
  return { ...room, screen: room.host, phones: room.guests, start };
}

const ids = (members) => members.map(({ id }) => id);
const types = ({ notices }) => notices.map(({ type }) => type);

describe('a screen', () => {
  test('hosts without a seat, and is shown no hand and offered no move in a whole game', () => {
    const { screen, phones, start, finish, people } = sofa(3);
    expect(ids(screen.sees.seats)).toEqual(phones.map(({ sees }) => sees.me));
    expect(ids(phones[0].sees.screens)).toEqual([screen.sees.me]);
    expect(phones[0].sees.spectators).toEqual([]);
    start();
    finish(people);
    const steps = screen.updates.flatMap((update) => update.steps ?? [update.step]);
    expect(steps.length).toBeGreaterThan(75);
    expect(steps.filter(({ view, moves }) => view.seat !== null || view.hand.length + moves.length > 0)).toEqual([]);
    expect(phones.map(({ sees }) => sees.finished.verdict.type)).toEqual(['verified', 'verified', 'verified']);
  });

  test.each([0, 1])('never gets a seat, whether it asks or one comes free (joined as number %i)', (at) => {
    const { people, tell } = party(2, { screens: [at], start: false, bots: ['easy'] });
    const [screen, phone] = [people[at], people[1 - at]];
    const bot = screen.sees.seats.find(({ kind }) => kind === 'bot').id;
    tell(screen, { type: 'sit', bot: null });
    tell(screen, { type: 'sit', bot });
    tell(screen, { type: 'profile', profile: { name: 'Bo', avatar: 'crab' } });
    tell(phone, { type: 'remove', member: bot });
    expect(ids(phone.sees.seats)).toEqual([phone.sees.me]);
    expect(screen.sees.isScreen).toBe(true);
  });

  test('that was a player in the same tab does not get that player’s hand, nor the reverse its place', () => {
    const { host, guests, code, run, tell } = party(2);
    const [laptop] = guests;
    const player = laptop.sees.me;
    laptop.enter(laptop.browser.rooms.join({ ...laptop.browser.profile, screen: true }, code, SERVERS));
    expect(laptop.room.step).toBeNull();
    run(1000);
    tell(host, { type: 'answerKnock', member: laptop.sees.me, admit: true });
    expect([laptop.sees.seat, laptop.view.hand]).toEqual([null, []]);
    expect(laptop.browser.rooms.saved('online').isScreen).toBe(true);

    laptop.join(code);
    expect([laptop.sees.me, laptop.sees.seat, laptop.view.hand.length]).toEqual([player, 1, 5]);
  });

  test('is still one after a reload, and its game goes on', () => {
    const { screen, people, start, finish, until } = sofa(2);
    start();
    screen.browser.close();
    screen.resume();
    until(() => screen.sees.connection.state === 'connected' && screen.sees.halt === null);
    expect(screen.sees).toMatchObject({ isHost: true, isScreen: true, seat: null, hostChange: null });
    finish(people);
  });
});

describe('under a screen that hosts', () => {
  test('only the first player arranges the room, wherever they sit', () => {
    const { screen, phones, tell } = sofa(3);
    const [first, second] = phones;
    tell(second, { type: 'addBot', level: 'easy' });
    tell(second, { type: 'start' });
    expect([screen.sees.seats.length, screen.sees.phase]).toEqual([3, 'lobby']);
    tell(first, { type: 'moveSeat', from: 0, to: 2 });
    tell(first, { type: 'remove', member: screen.sees.me });
    tell(first, { type: 'remove', member: first.sees.me });
    tell(first, { type: 'start' });
    expect(phones.map(({ sees }) => sees.isOrganiser)).toEqual([true, false, false]);
    expect(first.sees).toMatchObject({ seat: 2, phase: 'playing', hostId: screen.sees.me, isHost: false });
  });

  test('the next to have come stands in while the first is away, and for good once they leave', () => {
    const { screen, phones, run } = sofa(3);
    const [first, second] = phones;
    first.browser.sleep(30_000);
    run(15_000);
    expect(screen.sees.organiserId).toBe(second.sees.me);
    expect(types(second)).toContain('organising');
    run(30_000);
    expect(screen.sees.organiserId).toBe(first.sees.me);
    first.room.leave();
    run(1000);
    expect(screen.sees.organiserId).toBe(second.sees.me);
  });

  test('a lone player who sleeps through their countdown looks for the screen before taking over', () => {
    const { screen, phones, start, run, until } = sofa(1);
    const [phone] = phones;
    phone.room.command({ type: 'addBot', level: 'easy' });
    run(500);
    start();
    phone.browser.changeNetwork();
    until(() => phone.sees.halt?.type === 'countdown', 15_000);
    phone.browser.sleep(60_000);
    run(90_000);
    expect([screen.sees.isHost, phone.sees.isHost, phone.sees.hostChange]).toEqual([true, false, null]);
    expect(phone.sees).toMatchObject({ phase: 'playing', connection: { state: 'connected' } });
  });

  test('a latecomer is heard by the first player and the screen, and let in from the phone', () => {
    const { screen, phones, start, newcomer, tell } = sofa(2);
    start();
    const late = newcomer();
    expect([screen, ...phones].map((each) => types(each).includes('knocked'))).toEqual([true, true, false]);
    tell(phones[0], { type: 'answerKnock', member: late.sees.me, admit: true });
    expect(late.sees.connection.state).toBe('connected');
  });

  test('a game that everyone has left ends, and the next to come needs nobody to let them in', () => {
    const { screen, phones, start, run, newcomer } = sofa(2, { bots: ['easy'] });
    start();
    expect(situationOf(phones[1].sees, true)).toBe('guestPlaying');
    phones[0].room.leave();
    run(1000);
    expect([screen.sees.phase, situationOf(phones[1].sees, true)]).toEqual(['playing', 'lastPlayer']);
    phones[1].room.leave();
    run(1000);
    expect(screen.sees).toMatchObject({ phase: 'lobby', organiserId: null });
    expect(types(screen)).not.toContain('gameEnded');
    expect(newcomer().sees).toMatchObject({ isOrganiser: true, seat: 1 });
  });
});

describe('the screen has no vote', () => {
  test.each([
    { players: 1, asleep: 1, pauses: true },
    { players: 2, asleep: 1, pauses: false },
    { players: 3, asleep: 1, pauses: false },
    { players: 3, asleep: 2, pauses: true },
    { players: 4, asleep: 2, pauses: false },
  ])('with $asleep of $players players asleep, it pauses: $pauses', ({ players, asleep, pauses }) => {
    const { screen, phones, start, run } = sofa(players, { bots: ['easy'] });
    start();
    for (const phone of phones.slice(0, asleep)) phone.browser.sleep(100_000);
    run(60_000);
    expect(screen.sees.halt).toEqual(pauses ? { type: 'tooFew', present: players - asleep, people: players } : null);
    run(80_000);
    expect(screen.sees).toMatchObject({ halt: null, isHost: true, hostChange: null });
  });

  test.each([1, 2, 3])('when it goes, %i phones take over and keep their hands', (players) => {
    const { screen, phones, start, until, finish } = sofa(players, { bots: ['easy'] });
    start();
    const hands = phones.map(({ view }) => view.hand);
    screen.browser.crash();
    until(() => phones.every(({ sees }) => sees.hostChange && !sees.halt), 90_000);
    expect(phones[0].sees).toMatchObject({ isHost: true, isOrganiser: true, hostChange: { how: 'takeover' } });
    expect(phones.map(({ view }) => view.hand)).toEqual(hands);
    finish(phones);
  });

  test('a screen that is cut off with one of three phones stops, and then follows the other two', () => {
    const { screen, phones, people, start, run, until, finish } = sofa(3);
    start();
    for (const { browser } of [screen, phones[0]]) browser.zone = 1;
    run(90_000);
    expect([screen.sees.halt?.type, phones[1].sees.isHost]).toEqual(['tooFew', true]);
    for (const { browser } of people) browser.zone = 0;
    until(() => people.every(({ sees }) => sees.hostId === phones[1].sees.me && !sees.halt), 120_000);
    expect(screen.sees).toMatchObject({ isScreen: true, seat: null });
    finish(people);
  });
});

describe('a screen that leaves', () => {
  test('hands a running game over, with nothing reshuffled', () => {
    const { screen, phones, start, run, finish } = sofa(2);
    start();
    screen.room.leave();
    run(5000);
    expect(phones[1].sees).toMatchObject({ screens: [], hostChange: { how: 'handover', reshuffled: null } });
    finish(phones);
    expect(phones[1].sees.finished.verdict.type).toBe('verified');
  });

  test('between games gets the room back when it returns, under the same first player', () => {
    const { screen, phones, people, until, tell, finish } = sofa(2, { options: ONE_TRICK });
    tell(phones[0], { type: 'moveSeat', from: 0, to: 1 });
    screen.browser.close();
    until(() => phones[1].sees.isHost, 90_000);
    screen.resume();
    until(() => people.every(({ sees }) => sees.hostId === screen.sees.me && sees.connection.state === 'connected'));
    expect(phones[0].sees.isOrganiser).toBe(true);
    tell(phones[0], { type: 'start' });
    finish(people);
  });

  test('as a guest changes nothing, and one that comes later is not given the room', () => {
    const { world, host, code } = party(2, { start: false });
    const screen = new Person(world, 'screen');
    screen.browser.profile.screen = true;
    screen.join(code);
    expect(screen.sees).toMatchObject({ isHost: false, isOrganiser: false, organiserId: host.sees.me });
    screen.room.leave();
    world.clock.run(1000);
    expect(host.sees).toMatchObject({ isHost: true, screens: [] });
  });
});
