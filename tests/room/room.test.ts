import { describe, expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../src/room/limits';
import { SERVERS } from '../../tools/soak/world';
import { ONE_TRICK, Person, party, tamper } from './party';

const names = (members) => members.map((member) => member.name ?? member.level);
const failureOf = (person) => person.sees.connection.failure;

describe('getting in', () => {
  test('eight sit, taking the seats of bots if they must; eight more watch; the next is told that it is full', () => {
    const { host, newcomer } = party(16, { start: false, bots: ['easy', 'easy'] });
    expect(host.sees.seats.map(({ kind }) => kind)).toEqual(Array(8).fill('person'));
    expect(host.sees.spectators).toHaveLength(8);
    expect(failureOf(newcomer())).toBe('full');
  });

  test('a locked room takes back only its own, however long they were away', () => {
    const { host, guests, tell, newcomer, run } = party(2, { start: false });
    tell(host, { type: 'settings', settings: { locked: true } });
    guests[0].browser.close();
    run(600_000);
    expect(failureOf(newcomer('P1x'))).toBe('locked');
    guests[0].resume();
    run(1000);
    expect(guests[0].sees.seat).toBe(1);
  });

  test('who is removed stays out, in another tab too, and a bot gets the seat', () => {
    const identity = (tab) => ({ identity: { tab: tab.repeat(64), device: 'd'.repeat(64) } });
    const { host, tell, newcomer } = party(2, { start: false });
    const pest = newcomer('Pest', identity('a'));
    tell(host, { type: 'start' });
    tell(host, { type: 'remove', member: pest.sees.me });
    expect([failureOf(pest), failureOf(newcomer('Pest2', identity('b')))]).toEqual(['removed', 'removed']);
    expect(names(host.sees.seats)).toEqual(['P0', 'P1', 'normal']);
  });

  test("after the start a newcomer needs a yes, sees no hand, and may take a bot's seat", () => {
    const { host, tell, newcomer, finish, people } = party(2, { bots: ['easy'] });
    const [late, unwanted] = [newcomer('Late'), newcomer('Other')];
    expect([late.sees.connection.state, late.room.step, late.sees.seats]).toEqual(['knocking', null, []]);
    tell(host, { type: 'answerKnock', member: unwanted.sees.me, admit: false });
    tell(host, { type: 'answerKnock', member: late.sees.me, admit: true });
    expect(failureOf(unwanted)).toBe('declined');
    expect(late.view).toMatchObject({ seat: null, hand: [] });
    tell(late, { type: 'sit', bot: host.sees.seats[1].id });
    expect(late.view.hand).toEqual(host.match.state.hands[1]);
    finish([...people, late]);
    expect(late.sees.finished).toMatchObject({ seat: 1, verdict: { type: 'unverified', why: 'noPart' } });
  });

  test('a knock that nobody answers ends after two minutes', () => {
    const { host, newcomer, run } = party(2);
    const late = newcomer('Late');
    run(110_000);
    expect(late.sees.connection.state).toBe('knocking');
    run(13_000);
    expect([failureOf(late), host.sees.knocking]).toEqual(['unanswered', []]);
  });

  test('each reason for not connecting has its name, and the tries go on', () => {
    const { world, host, newcomer, run } = party(1, { start: false });
    const problemAfter = (ms) => run(ms) || guest.sees.connection.problem;
    world.network.brokerUp = false;
    const guest = newcomer();
    expect(problemAfter(3000)).toBe('brokerUnreachable');
    world.network.brokerUp = true;
    host.browser.sleep(20_000);
    expect(problemAfter(15_000)).toBe('noRoom');
    guest.browser.zone = 1;
    expect(problemAfter(40_000)).toBe('noPath');
    guest.browser.zone = 0;
    run(20_000);
    expect(guest.sees.connection).toEqual({ state: 'connected' });
  });

  test.each([
    [PROTOCOL_VERSION + 1, 'newerVersion'],
    [PROTOCOL_VERSION - 1, 'olderVersion'],
  ])('version %i is named a %s, whatever else its greeting holds', (version, failure) => {
    const { world, host, newcomer } = party(1, { start: false });
    tamper(world, host, (message) => Object.assign(message, { version, role: 7 }));
    expect(failureOf(newcomer())).toBe(failure);
  });

  test('a new room whose code is taken picks another', () => {
    const { world, code, run } = party(1, { start: false });
    const twin = new Person(world, 'P0', {});
    twin.enter(
      twin.browser.rooms.create(twin.browser.profile, { game: 'skull-king', options: ONE_TRICK, bots: [] }, SERVERS),
    );
    expect(twin.sees.code).toBeNull();
    run(1000);
    expect(twin.sees).toMatchObject({ brokerStatus: 'open', code: expect.not.stringMatching(code) });
  });

  test('with no broker at all, a guest comes over a link of their own, and is told if it breaks', () => {
    const { world, host, run, tell, finish } = party(1, { start: false, options: ONE_TRICK });
    world.network.brokerUp = false;
    const guest = new Person(world, 'Near', {});
    const [near, far] = world.network.connect(guest.browser.page, host.browser.page);
    guest.enter(guest.browser.rooms.joinOver(guest.browser.profile, near));
    host.room.accept(far);
    run(500);
    tell(host, { type: 'start' });
    finish([host, guest]);
    expect(guest.sees.finished.verdict).toEqual({ type: 'verified' });
    host.browser.crash();
    run(10_000);
    expect(failureOf(guest)).toBe('linkLost');
  });
});

describe('the room', () => {
  test('only the host arranges it, and a game starts only without conflicts', () => {
    const { host, guests, tell } = party(2, { start: false });
    const arrange = [
      { type: 'addBot', level: 'hard' },
      { type: 'moveSeat', from: 2, to: 0 },
      { type: 'choose', game: 'skull-king', options: { ...ONE_TRICK, ghost: true } },
      { type: 'start' },
    ];
    for (const command of arrange) tell(guests[0], command);
    expect([names(host.sees.seats), host.sees.phase]).toEqual([['P0', 'P1'], 'lobby']);
    for (const command of arrange) tell(host, command);
    expect(guests[0].sees).toMatchObject({ seat: 2, phase: 'lobby', conflicts: [{ reason: 'ghostNeedsTwo' }] });
  });

  test('a rematch and a switch of game keep the code and add to the evening', () => {
    const { host, guests, tell, finish, code } = party(2, { options: ONE_TRICK });
    const ids = new Set();
    for (const game of ['lobo-77', 'skull-king', 'skull-king']) {
      finish();
      ids.add(guests[0].sees.finished.id);
      expect(guests[0].sees.finished.verdict).toEqual({ type: 'verified' });
      tell(host, { type: 'choose', game });
      tell(host, { type: 'start' });
    }
    expect([ids.size, guests[0].sees.code, guests[0].view.options]).toEqual([3, code, ONE_TRICK]);
    expect(guests[0].sees.evening.map(({ games }) => games)).toEqual([3, 3]);
  });

  test('chat stays text, is limited, can be muted and survives a reload', () => {
    const { host, guests, tell, run } = party(2, { start: false });
    const [guest] = guests;
    tell(guest, { type: 'chat', text: ' <b>hi</b>\n\u202e!' });
    for (let line = 0; line < 9; line++) guest.room.command({ type: 'chat', text: `x${'😀'.repeat(200)}` });
    run(500);
    expect(host.sees.chat.map(({ text }) => text)).toEqual(['<b>hi</b> !', ...Array(4).fill(`x${'😀'.repeat(69)}`)]);
    expect(guest.notices.at(-1)).toEqual({ type: 'slowDown', text: `x${'😀'.repeat(69)}` });
    host.room.mute(guest.sees.me, true);
    guest.browser.close();
    guest.resume();
    run(1000);
    tell(guest, { type: 'react', reaction: 'wow' });
    expect([guest.sees.chat.length, guest.notices.at(-1).reaction]).toEqual([5, 'wow']);
    expect([host.sees.chat, host.notices.map(({ type }) => type)]).toEqual([[], ['joined', ...Array(5).fill('said')]]);
  });
});
