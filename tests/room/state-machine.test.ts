import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scaledWaits } from '../../src/room/limits';
import { connectionOf, transition } from '../../src/room/state-machine';
import { frozen, rosterOf } from './rosters';

const NOW = 100_000;
const waits = scaledWaits(1);
const PLAYING = rosterOf(['ann', 'bo', 'cy', 'di'], { phase: 'playing', epoch: 8 });
const LOBBY = frozen({ ...PLAYING, phase: 'lobby' });
const FACTS = { now: NOW, waits, me: 'bo', roster: PLAYING, canDial: true, halt: null };
const COUNTDOWN = { type: 'countdown', until: NOW + 1, heir: 'bo' };
const TOO_FEW = { type: 'tooFew', present: 1, people: 4 };
const save = { roster: PLAYING, chat: [], ledger: null };

const answer = (greeting = {}, epoch = 8) => ({
  epoch,
  greeting: { role: 'host', id: 'ann', branch: [], ...greeting },
});
const answered = (...of) => ({ type: 'answered', answer: answer(...of), atHost: false });
const counted = (counts) => ({
  type: 'counted',
  headcount: { people: 4, present: 1, waited: 1, everyFollowerWaited: true, someFollowerWantsBots: false, ...counts },
});
const outage = (fields = {}, name = 'hostLost') => ({
  name,
  outage: { until: NOW, wasIn: true, problem: null, hostMissed: false, wantsBots: false, ...fields },
});

/** Runs events one after another. The effects are the last event's. */
function run(first, events, facts = {}) {
  let [state, effects] = [first, []];
  for (const event of [events].flat()) [state, ...effects] = transition(frozen(state), event, { ...FACTS, ...facts });
  return { ...state, effects, does: effects.map(({ type }) => type), shown: connectionOf(state) };
}

describe('a host', () => {
  const opened = { type: 'host', save, isNewRoom: true };
  const broker = (status) => ({ type: 'brokerChanged', status });

  test('is connected once its own player is in', () => {
    expect(run({ name: 'new' }, opened)).toMatchObject({ does: ['becomeHost'], shown: { state: 'connecting' } });
    expect(run({ name: 'new' }, [opened, { type: 'admitted' }]).shown).toEqual({ state: 'connected' });
  });

  test('takes another code only while nobody can have been given the first', () => {
    expect(run({ name: 'new' }, [opened, broker('taken'), broker('taken')]).does).toEqual(['takeAnotherCode']);
    expect(run({ name: 'new' }, [opened, broker('open'), broker('taken')])).toMatchObject({
      broker: 'taken',
      does: [],
    });
  });

  test('looks for a successor at once when the broker is back', () => {
    expect(run({ name: 'new' }, [opened, broker('brokerUnreachable'), broker('open')]).does).toEqual(['redial']);
  });

  test('who is deposed joins its successor over the link that found it', () => {
    const rival = answer({ id: 'cy' }, 18);
    expect(run({ name: 'new' }, [opened, { type: 'deposed', answer: rival }])).toMatchObject({
      shown: { state: 'reconnecting' },
      effects: [
        { type: 'becomeGuest', keep: rival },
        { type: 'sayHello', answer: rival },
      ],
    });
  });
});

describe('a guest', () => {
  const lost = { type: 'linkEnded', why: 'lost' };

  test('keeps the countdown through a link that ends before the host has let them in', () => {
    expect(run(outage({ until: 7 }), [answered(), lost]).outage.until).toBe(7);
    expect(run(outage({ until: 7 }), [answered(), { type: 'admitted' }, lost]).outage.until).toBe(NOW + 45_000);
  });

  test.each([
    ['removed', ['close', 'eraseSave']],
    ['replaced', ['close']],
    ['newerVersion', ['close']],
  ])('whose link ends with %s loses the save only if the seat is gone', (why, does) => {
    expect(run({ name: 'visiting' }, { type: 'linkEnded', why })).toMatchObject({ failure: why, does });
  });

  test('cannot mend a link that was made without a broker', () => {
    expect(run({ name: 'visiting' }, lost, { canDial: false }).failure).toBe('linkLost');
  });

  test('dials again after a bad message, but only to a room that they know', () => {
    const bad = { type: 'linkEnded', why: 'badMessage' };
    expect(run({ name: 'visiting' }, bad).effects).toEqual([{ type: 'search', delay: waits.retry }]);
    expect(run({ name: 'seeking', problem: null }, [answered(), bad], { roster: null }).failure).toBe('badMessage');
  });
});

describe('a survivor', () => {
  const fork = answered({ id: 'cy', branch: ['split'] }, 18);

  test.each([
    ['the old host', outage(), answered(), null, 'sayHello'],
    ['the old host, after a pledge', outage({}, 'pledged'), answered(), null, 'hangUp'],
    ['a successor, after a pledge', outage({}, 'pledged'), answered({ id: 'cy' }, 18), null, 'sayHello'],
    ['a host of an earlier epoch', outage(), answered({}, 0), null, 'hangUp'],
    ['another heir', outage(), answered({ role: 'heir' }), null, 'meetHeir'],
    ['a split, while the game can go on', outage({ hostMissed: true }), fork, COUNTDOWN, 'hangUp'],
    ['a split, when too few are left', outage({ hostMissed: true }), fork, TOO_FEW, 'sayHello'],
    ['a split, before the host was tried', outage(), fork, TOO_FEW, 'hangUp'],
    ['a split from before they came back', outage({ hostMissed: true, wasIn: false }), fork, COUNTDOWN, 'sayHello'],
  ])('who is answered by %s', (_who, state, event, halt, effect) => {
    expect(run(state, event, { halt }).does).toEqual([effect]);
  });

  test.each([
    ['a majority that has waited', PLAYING, {}, { present: 3, waited: 3 }, false],
    ['a majority that has not', PLAYING, { wantsBots: true }, { present: 3, waited: 2 }, undefined],
    ['half of the people', PLAYING, { problem: 'noRoom' }, { present: 2, waited: 2 }, undefined],
    ['a wish for bots', PLAYING, { wantsBots: true }, {}, true],
    ["a follower's wish for bots", PLAYING, {}, { someFollowerWantsBots: true }, true],
    ['a lobby whose host is gone', LOBBY, { problem: 'noRoom' }, {}, true],
    ['a lobby whose host is out of reach', LOBBY, { problem: 'noPath' }, {}, undefined],
    ['a lobby whose countdown still runs', LOBBY, { problem: 'noRoom', until: NOW + 1 }, {}, undefined],
  ])('with %s calls for pledges only if it may', (_case, roster, fields, counts, splits) => {
    const calls = splits === undefined ? [] : [{ type: 'callForPledges', splits }];
    expect(run(outage(fields), counted(counts), { roster }).effects).toEqual(calls);
  });

  test('may ask for bots only while told that too few are left', () => {
    expect(run(outage(), { type: 'wantsBots' }, { halt: TOO_FEW }).outage.wantsBots).toBe(true);
    expect(run(outage(), { type: 'wantsBots' }, { halt: COUNTDOWN }).outage.wantsBots).toBe(false);
  });

  test('starts the countdown again when asked, or when cut off between games, but not after a pledge', () => {
    const cutOff = { type: 'missed', why: 'brokerUnreachable' };
    const ends = [
      run(outage(), { type: 'waitLonger' }),
      run(outage(), cutOff, { roster: LOBBY }),
      run(outage(), cutOff),
      run(outage(), [{ type: 'called' }, { type: 'waitLonger' }]),
    ];
    expect(ends.map((state) => state.outage.until - NOW)).toEqual([45_000, 45_000, 0, 0]);
  });
});

describe('docs/protocol.md', () => {
  const page = readFileSync('docs/protocol.md', 'utf8');
  const simple = 'seek leave suspend replaced waitLonger wantsBots knocked admitted called lapsed woke'.split(' ');
  const EVENTS = [
    ...simple.map((type) => ({ type })),
    ...['noRoom', 'badMessage', 'newerVersion'].map((why) => ({ type: 'missed', why })),
    ...['lost', 'badMessage', 'removed'].map((why) => ({ type: 'linkEnded', why })),
    ...['open', 'taken'].map((status) => ({ type: 'brokerChanged', status })),
    ...['greeted', 'deposed'].map((type) => ({ type, answer: answer() })),
    ...['host', 'elected', 'handedOver'].map((type) => ({ type, save, visitors: [] })),
    { type: 'handedOver', save: null },
    { type: 'overLink', link: {} },
    answered({}, 18),
    answered({ role: 'heir' }),
    counted({ present: 3, waited: 3 }),
  ];

  /** Only a player on the way in can be without a roster, and a player who is seeking has none. */
  function rostersIn({ name }) {
    if (name === 'seeking') return [null];
    return ['new', 'entering', 'knocking'].includes(name) ? [null, PLAYING] : [PLAYING];
  }

  /** Every change of state that can be reached from `new`, as "from event to". */
  function explore() {
    const states = new Map([['new', { name: 'new' }]]);
    const edges = new Set();
    for (const state of states.values()) {
      for (const event of EVENTS) {
        for (const roster of rostersIn(state)) {
          const [next] = transition(state, event, { ...FACTS, roster });
          states.set(JSON.stringify(next), next);
          if (next.name !== state.name) edges.add(`${state.name} ${event.type} ${next.name}`);
        }
      }
    }
    return [...edges];
  }

  const edges = explore();
  const isEnding = (edge) => / (failed|left)$/.test(edge);
  const namesIn = (cell) => [...cell.matchAll(/`(\w+)`/g)].map(([, name]) => name);
  const rowsUnder = (heading) =>
    page
      .split(new RegExp(`\\n\\| ${heading} .*\\n.*\\n`))[1]
      .split('\n\n')[0]
      .split('\n')
      .map((row) => row.split('|').slice(1, -1).map(namesIn));

  test('draws every way from one state to another, and no other', () => {
    const drawn = [...page.matchAll(/^ +(\w+) --> (\w+): (.+)$/gm)].flatMap(([, from, to, events]) =>
      events.split(', ').map((event) => `${from} ${event} ${to}`),
    );
    expect(drawn.sort()).toEqual(edges.filter((edge) => !isEnding(edge)).sort());
  });

  test('lists every way to an end, and no other', () => {
    const open = [...new Set(edges.map((edge) => edge.split(' ')[0]))];
    const listed = rowsUnder('Ending event').flatMap(([[event], from, [to]]) =>
      (from.length > 0 ? from : open).map((state) => `${state} ${event} ${to}`),
    );
    expect(listed.sort()).toEqual(edges.filter(isEnding).sort());
  });

  test('explains every state and every event that the code declares', () => {
    const source = readFileSync('src/room/state-machine.ts', 'utf8');
    const declared = (union, tag) =>
      [
        ...source
          .split(`export type ${union} =`)[1]
          .split(';\n\n')[0]
          .matchAll(new RegExp(`\\{ ${tag}: ([^;}]+)`, 'g')),
      ]
        .flatMap(([, names]) => names.match(/\w+/g))
        .sort();
    const explained = (...headings) => headings.flatMap(rowsUnder).flatMap(([names]) => names);
    expect(explained('State').sort()).toEqual(declared('RoomState', 'name'));
    expect([...new Set(explained('Event', 'Ending event'))].sort()).toEqual(declared('RoomEvent', 'type'));
    expect([...new Set(EVENTS.map(({ type }) => type))].sort()).toEqual(declared('RoomEvent', 'type'));
  });
});
