import type { Connection, Failure, Halt } from './api';
import type { Waits } from './limits';
import type { BrokerStatus, DialFailure, Link } from './platform';
import type { HostSave } from './protocol';
import { isAtStake, isMajority, type MemberId, type Roster } from './roster';
import { type Answer, type Miss, relationTo } from './search';
import { isOtherVersion, type LinkEnd, type ToGuest } from './wire';

// One player's life in a room, as docs/protocol.md draws it. This file decides, and `runner.ts` acts.

/** What a guest keeps from one try to the next. `wasIn` says that a host has let this page in before. */
interface Visit {
  /** When the takeover countdown ends, if one has begun. */
  until: number | null;
  wasIn: boolean;
}

/** One loss of the host, from the first dial until a host greets. */
interface Outage extends Visit {
  until: number;
  /** Why the last dial to the host failed. */
  problem: DialFailure | null;
  /** Whether the host's own address has been tried in vain. */
  hostMissed: boolean;
  wantsBots: boolean;
}

export type RoomState =
  | { name: 'new' }
  /** The host's own player joins like a guest, and then `isIn`. The code `mayBeTaken` until the broker has answered. */
  | { name: 'hosting'; isIn: boolean; broker: BrokerStatus | null; mayBeTaken: boolean }
  /** Dialling a room that is known only by its code. */
  | { name: 'seeking'; problem: DialFailure | null }
  /** A host has been reached, and has yet to answer the hello. The connection is shown as it was before. */
  | { name: 'entering'; visit: Visit; connection: Connection }
  | { name: 'knocking'; visit: Visit }
  | { name: 'visiting' }
  /** Dialling the host and the other survivors, and ready to go back to the old host. */
  | { name: 'hostLost'; outage: Outage }
  /** This survivor leads, and has asked its followers for their views. */
  | { name: 'calling'; outage: Outage; deadline: number }
  /** This survivor has given its view away, so it must not be shown more by the old host. */
  | { name: 'pledged'; outage: Outage; deadline: number }
  | { name: 'failed'; failure: Failure }
  | { name: 'left' };

export type OutageState = Extract<RoomState, { outage: Outage }>;

/** How a survivor who follows nobody stands with those who follow it. The numbers are of voters, itself included. */
interface Headcount {
  people: number;
  present: number;
  waited: number;
  everyFollowerWaited: boolean;
  someFollowerWantsBots: boolean;
}

export type RoomEvent =
  | { type: 'host'; save: HostSave; isNewRoom?: true }
  | { type: 'overLink'; link: Link }
  | { type: 'seek' | 'leave' | 'suspend' | 'replaced' | 'waitLonger' | 'wantsBots' }
  | { type: 'brokerChanged'; status: BrokerStatus }
  | { type: 'missed'; why: Miss }
  | { type: 'answered'; answer: Answer; atHost: boolean }
  | { type: 'greeted' | 'deposed'; answer: Answer }
  | { type: 'knocked' | 'admitted' | 'called' | 'lapsed' | 'woke' }
  | { type: 'linkEnded'; why: LinkEnd }
  /** With a save, this player is the heir. */
  | { type: 'handedOver'; save: HostSave | null }
  | { type: 'counted'; headcount: Headcount }
  | { type: 'elected'; save: HostSave; visitors: ToGuest[] };

export type RoomEffect =
  | { type: 'becomeHost'; save: HostSave; visitors: ToGuest[] }
  /** A host who steps down keeps the link on which it found its successor. */
  | { type: 'becomeGuest'; keep?: Answer }
  | { type: 'search'; delay: number }
  | { type: 'awaitGreeting'; link: Link }
  | { type: 'sayHello' | 'meetHeir' | 'hangUp'; answer: Answer }
  | { type: 'callForPledges'; splits: boolean }
  | { type: 'takeAnotherCode' | 'redial' | 'tellSurvivors' | 'sayGoodbye' | 'saveJournal' | 'close' | 'eraseSave' };

/** What the parts that do the work see of the state machine. */
export interface Machine {
  readonly state: RoomState;
  dispatch(event: RoomEvent): void;
  /** Something else that a snapshot shows, or that a save holds, has changed. */
  changed(): void;
}

/** What is true when an event comes, and is kept elsewhere. */
interface Facts {
  now: number;
  waits: Waits;
  me: MemberId;
  /** Null until a host has sent one. */
  roster: Roster | null;
  /** False offline, and over a link that was made without a broker. */
  canDial: boolean;
  /** What the player is being told of a takeover. */
  halt: Halt | null;
}

type Outcome = [next: RoomState, ...effects: RoomEffect[]];

/** A reloading host's old socket must be gone before a dial, or the broker gives it the offer. */
const REDIAL_MS = 300;
const FIRST_VISIT: Visit = { until: null, wasIn: false };

/** The next state, and what must be done on the way there. An event that means nothing in a state leaves it as it is. */
export function transition(state: RoomState, event: RoomEvent, facts: Facts): Outcome {
  if (hasEnded(state)) return [state];
  if (event.type === 'leave')
    return [{ name: 'left' }, { type: 'sayGoodbye' }, { type: 'close' }, { type: 'eraseSave' }];
  if (event.type === 'suspend') return [{ name: 'left' }, { type: 'saveJournal' }, { type: 'close' }];
  if (event.type === 'replaced') return fail('replaced');
  switch (state.name) {
    case 'new':
      if (event.type === 'host') return host(event.save, [], facts, event.isNewRoom);
      if (event.type === 'seek') return asGuest(search(FIRST_VISIT, 0, facts));
      if (event.type !== 'overLink') return [state];
      return asGuest(enter(FIRST_VISIT, connectionOf(state), { type: 'awaitGreeting', link: event.link }));
    case 'hosting':
      return whileHosting(state, event, facts);
    case 'seeking':
      if (event.type === 'missed')
        return isDialFailure(event.why) ? [{ ...state, problem: event.why }] : fail(event.why);
      if (event.type !== 'answered') return [state];
      if (event.answer.greeting.role === 'heir') return [state, { type: 'hangUp', answer: event.answer }];
      return enter(FIRST_VISIT, connectionOf(state), { type: 'sayHello', answer: event.answer });
    case 'entering':
    case 'knocking':
      if (event.type === 'greeted') return [state, { type: 'sayHello', answer: event.answer }];
      if (event.type === 'knocked') return [{ name: 'knocking', visit: state.visit }];
      if (event.type === 'admitted') return [{ name: 'visiting' }];
      return event.type === 'linkEnded' ? loseLink(state.visit, event.why, facts) : [state];
    case 'visiting': {
      const visit = { until: null, wasIn: true };
      if (event.type === 'linkEnded') return loseLink(visit, event.why, facts);
      if (event.type !== 'handedOver') return [state];
      return event.save ? host(event.save, [], facts) : search(visit, REDIAL_MS, facts);
    }
    default:
      return facts.roster ? duringOutage(state, event, facts.roster, facts) : [state];
  }
}

function whileHosting(state: Extract<RoomState, { name: 'hosting' }>, event: RoomEvent, facts: Facts): Outcome {
  switch (event.type) {
    case 'admitted':
      return [{ ...state, isIn: true }];
    case 'brokerChanged': {
      if (state.mayBeTaken && event.status === 'taken') return [{ ...state, isIn: false }, { type: 'takeAnotherCode' }];
      const next = { ...state, broker: event.status, mayBeTaken: false };
      return state.broker === 'brokerUnreachable' ? [next, { type: 'redial' }] : [next];
    }
    case 'deposed': {
      const { answer } = event;
      return asGuest(
        enter(FIRST_VISIT, { state: 'reconnecting', problem: null }, { type: 'sayHello', answer }),
        answer,
      );
    }
    case 'handedOver':
      return asGuest(search(FIRST_VISIT, REDIAL_MS, facts));
    case 'linkEnded':
      // The fault is in this page, so the save stays for the next.
      return [{ name: 'failed', failure: 'badMessage' }, { type: 'close' }];
    default:
      return [state];
  }
}

function duringOutage(state: OutageState, event: RoomEvent, roster: Roster, facts: Facts): Outcome {
  const { name, outage } = state;
  const { now, waits } = facts;
  // Once views have been asked for or given, the countdown is over.
  const waitingLonger = name === 'hostLost' ? { ...outage, until: now + waits.takeover, wantsBots: false } : outage;
  switch (event.type) {
    case 'missed': {
      const { why } = event;
      if (isOtherVersion(why)) return fail(why);
      if (!isDialFailure(why)) return [{ ...state, outage: { ...outage, hostMissed: true } }];
      // Between games, a guest who is merely cut off must never take over.
      const counting = why === 'noRoom' || isAtStake(roster) ? outage : waitingLonger;
      return [{ ...state, outage: { ...counting, hostMissed: true, problem: why } }];
    }
    case 'answered':
    case 'greeted': {
      const { answer } = event;
      if (event.type !== 'answered' || mayEnter(state, answer, roster, facts.halt))
        return enter(outage, connectionOf(state), { type: 'sayHello', answer });
      const isHeir = answer.greeting.role === 'heir' && relationTo(roster, answer) === 'same';
      const next = event.atHost ? { ...state, outage: { ...outage, hostMissed: true } } : state;
      return [next, { type: isHeir ? 'meetHeir' : 'hangUp', answer }];
    }
    case 'waitLonger':
      return [{ ...state, outage: waitingLonger }];
    case 'woke':
      // The host may have been there all along, so it gets time for a dial.
      return [{ ...state, outage: { ...outage, until: Math.max(outage.until, now + waits.afterSleep) } }];
    case 'wantsBots':
      if (facts.halt?.type !== 'tooFew') return [state];
      return [{ ...state, outage: { ...outage, wantsBots: true } }, { type: 'tellSurvivors' }];
    case 'counted': {
      const splits = !isMajority(event.headcount.waited, event.headcount.people);
      if (name !== 'hostLost' || (splits && !maySplit(outage, event.headcount, roster, now))) return [state];
      return [
        { name: 'calling', outage, deadline: now + waits.pledges },
        { type: 'callForPledges', splits },
      ];
    }
    case 'called':
      return name === 'calling' ? [state] : [{ name: 'pledged', outage, deadline: now + waits.pledges * 2 }];
    case 'lapsed':
      return [{ name: 'hostLost', outage }];
    case 'elected':
      return name === 'calling' ? host(event.save, event.visitors, facts) : [state];
    default:
      return [state];
  }
}

function mayEnter({ name, outage }: OutageState, answer: Answer, roster: Roster, halt: Halt | null): boolean {
  const relation = relationTo(roster, answer);
  if (answer.greeting.role !== 'host' || relation === 'stale') return false;
  if (name !== 'hostLost' && answer.epoch === roster.epoch) return false;
  if (relation === 'same' || answer.greeting.id === roster.hostId) return true;
  // One friend who went on with bots must not draw the others away from a game that can still go on.
  const isStranded = !isAtStake(roster) || !halt || halt.type === 'tooFew';
  return outage.hostMissed && (isStranded || !outage.wasIn);
}

/** Too few for a majority go on in a game only if one of them asks, and between games once the host is surely gone. */
function maySplit(outage: Outage, headcount: Headcount, roster: Roster, now: number): boolean {
  if (isMajority(headcount.present, headcount.people)) return false;
  if (isAtStake(roster)) return outage.wantsBots || headcount.someFollowerWantsBots;
  return outage.problem === 'noRoom' && now >= outage.until && headcount.everyFollowerWaited;
}

function host(save: HostSave, visitors: ToGuest[], { canDial }: Facts, mayBeTaken = false): Outcome {
  const broker = canDial ? 'opening' : null;
  return [
    { name: 'hosting', isIn: false, broker, mayBeTaken },
    { type: 'becomeHost', save, visitors },
  ];
}

function asGuest([next, ...effects]: Outcome, keep?: Answer): Outcome {
  return [next, { type: 'becomeGuest', keep }, ...effects];
}

function enter({ until, wasIn }: Visit, connection: Connection, effect: RoomEffect): Outcome {
  return [{ name: 'entering', visit: { until, wasIn }, connection }, effect];
}

function search({ until, wasIn }: Visit, delay: number, { now, waits, me, roster, canDial }: Facts): Outcome {
  if (!canDial) return fail('linkLost');
  const hostMissed = roster?.hostId === me;
  const outage = { until: until ?? now + waits.takeover, wasIn, problem: null, hostMissed, wantsBots: false };
  return [roster ? { name: 'hostLost', outage } : { name: 'seeking', problem: null }, { type: 'search', delay }];
}

function loseLink(visit: Visit, why: LinkEnd, facts: Facts): Outcome {
  if (why === 'lost') return search(visit, REDIAL_MS, facts);
  return why === 'badMessage' && facts.roster ? search(visit, facts.waits.retry, facts) : fail(why);
}

function fail(failure: Failure): Outcome {
  const closed: Outcome = [{ name: 'failed', failure }, { type: 'close' }];
  // The seat is another tab's now, or may be had again after an update.
  return failure === 'replaced' || isOtherVersion(failure) ? closed : [...closed, { type: 'eraseSave' }];
}

const isDialFailure = (why: Miss): why is DialFailure => why !== 'badMessage' && !isOtherVersion(why);

export function hasEnded(state: RoomState): state is Extract<RoomState, { name: 'failed' | 'left' }> {
  return state.name === 'failed' || state.name === 'left';
}

/** What the interface shows of a state. */
export function connectionOf(state: RoomState): Connection {
  switch (state.name) {
    case 'new':
      return { state: 'connecting', problem: null };
    case 'hosting':
      return state.isIn ? { state: 'connected' } : { state: 'connecting', problem: null };
    case 'seeking':
      return { state: 'connecting', problem: state.problem };
    case 'entering':
      return state.connection;
    case 'visiting':
      return { state: 'connected' };
    case 'failed':
      return { state: 'failed', failure: state.failure };
    case 'knocking':
    case 'left':
      return { state: state.name };
    default:
      return { state: 'reconnecting', problem: state.outage.problem };
  }
}
