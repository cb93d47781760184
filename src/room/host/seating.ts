import * as v from 'valibot';
import { MAX_SEATS, type Seat } from '../../rules/game';
import { games } from '../../rules/games';
import { type BotLevel, CAPTAINS, type Captain } from '../../rules/player';
import { pick, type Rng } from '../../rules/random';
import type { Setup } from '../api';
import { MAX_KNOCKING, MAX_REMOVED, MAX_SPECTATORS } from '../limits';
import { freeName } from '../names';
import type { ChatLine, Command } from '../protocol';
import {
  botIdOf,
  emptyRoster,
  freeCaptains,
  isHostedByScreen,
  isPerson,
  type Member,
  type MemberId,
  organiserOf,
  type Person,
  type Profile,
  peopleOf,
  type Roster,
  seatOf,
  tidyProfile,
  withPerson,
} from '../roster';

// Who sits where. Each function answers with a new roster, and leaves the one that it was given as it was.

export function newRoster(code: string | null, host: Person, setup: Setup, rng: Rng): Roster {
  const empty = emptyRoster(code, setup.game, v.parse(games[setup.game].schemas.options, setup.options));
  const settings = { ...empty.settings, hints: code === null, ...setup.settings };
  const alone: Roster = { ...empty, hostId: host.id, [host.screen ? 'spectators' : 'seats']: [host], settings };
  return setup.bots.reduce((roster, level, at) => addBot(roster, level, rng, setup.captains?.[at]), alone);
}

export function isBetweenGames({ phase }: Roster): boolean {
  return phase === 'lobby' || phase === 'over';
}

/** A person's profile in this room. A name stays with whoever had it first, for as long as anything shows it. */
export function profileIn(roster: Roster, chat: ChatLine[], id: MemberId, profile: Profile): Profile {
  const { name, avatar } = tidyProfile(profile);
  const present = [...peopleOf(roster), ...roster.knocking];
  const current = present.find((person) => person.id === id)?.name;
  if (current === name) return { name, avatar };
  const ranked = roster.evening.map(({ member }) => member).filter(isPerson);
  const holders = [...present, ...ranked, ...chat.map((line) => ({ id: line.from, name: line.name }))];
  const taken = holders.filter((holder) => holder.id !== id).map((holder) => holder.name);
  return { name: freeName(name, taken, current), avatar };
}

function without<Each extends Member>(members: readonly Each[], id: MemberId): Each[] {
  return members.filter((member) => member.id !== id);
}

function botOf(level: BotLevel, captain: Captain): Member {
  return { kind: 'bot', id: botIdOf(captain), level, persona: CAPTAINS.indexOf(captain), captain };
}

/** It is the captain asked for, if that one is free. */
function newBot({ seats }: Roster, level: BotLevel, rng: Rng, wanted?: Captain): Member {
  const free = freeCaptains(seats);
  return botOf(level, wanted && free.includes(wanted) ? wanted : pick(free, rng));
}

function addBot(roster: Roster, level: BotLevel, rng: Rng, captain?: Captain): Roster {
  if (!isBetweenGames(roster) || roster.seats.length >= MAX_SEATS) return roster;
  return { ...roster, seats: [...roster.seats, newBot(roster, level, rng, captain)] };
}

export function moveSeat(roster: Roster, from: Seat, to: Seat): Roster {
  const { seats } = roster;
  return { ...roster, seats: seats.toSpliced(from, 1).toSpliced(to, 0, ...seats.slice(from, from + 1)) };
}

function takeSeat(roster: Roster, { waits: _, ...person }: Person, at: Seat): Roster {
  return { ...roster, seats: roster.seats.toSpliced(at, 1, person), spectators: without(roster.spectators, person.id) };
}

/** A person is worth more to a full table than a bot. Null if there is no seat for them. */
function giveSeat(roster: Roster, person: Person): Roster | null {
  const { seats } = roster;
  const free = seats.length < MAX_SEATS ? seats.length : seats.findLastIndex(({ kind }) => kind === 'bot');
  return isBetweenGames(roster) && free >= 0 && !person.screen ? takeSeat(roster, person, free) : null;
}

/** Gives what seats there are to those who wait for one, in the order in which they came. */
export function seatWaiting(roster: Roster): Roster {
  const waiting = roster.spectators.filter(({ waits, presence }) => waits && presence === 'here');
  return waiting.reduce((next, person) => giveSeat(next, person) ?? next, roster);
}

/** Brings the order of arrival up to date, where a screen hosts. */
export function noteArrivals(roster: Roster): Roster {
  if (!isHostedByScreen(roster)) return roster;
  const players = playersIn(roster).map(({ id }) => id);
  const earlier = (roster.arrivals ?? []).filter((id) => players.includes(id));
  return { ...roster, arrivals: [...new Set([...earlier, ...players])] };
}

/** The people, seated or not, who are no screen and have not walked out. */
export function playersIn(roster: Roster): Person[] {
  return peopleOf(roster).filter(({ screen, left }) => !screen && !left);
}

export type Admission = Roster | 'removed' | 'locked' | 'full';

/** Finds a newcomer a place, or says why there is none. During a game they must knock. */
export function admit(roster: Roster, person: Person): Admission {
  const { spectators, knocking, removed } = roster;
  if (removed.includes(person.id) || removed.includes(person.device)) return 'removed';
  if (roster.settings.locked) return 'locked';
  const seated = giveSeat(roster, person);
  if (seated) return seated;
  if (spectators.length >= MAX_SPECTATORS || knocking.length >= MAX_KNOCKING) return 'full';
  const list = isBetweenGames(roster) ? 'spectators' : 'knocking';
  return { ...roster, [list]: [...roster[list], person.screen ? person : { ...person, waits: true }] };
}

/** Finds a place for someone who knocked, and to whom the host said yes. */
export function letIn(roster: Roster, person: Person): Admission {
  if (isBetweenGames(roster)) return admit(roster, person);
  const { spectators } = roster;
  return spectators.length < MAX_SPECTATORS ? { ...roster, spectators: [...spectators, person] } : 'full';
}

/** Takes a member out of the room. In a game their seat goes to a bot. */
export function vacate(roster: Roster, id: MemberId, rng: Rng): Roster {
  const seats = isBetweenGames(roster)
    ? without(roster.seats, id)
    : roster.seats.map((member) => (member.id === id ? newBot(roster, 'normal', rng) : member));
  return { ...roster, seats, spectators: without(roster.spectators, id), knocking: without(roster.knocking, id) };
}

/** Who leaves a game keeps a covered seat until it ends, but is no longer waited for or counted. */
export function depart(roster: Roster, id: MemberId, rng: Rng): Roster {
  if (isBetweenGames(roster) || seatOf(roster.seats, id) === null) return vacate(roster, id, rng);
  return withPerson(roster, id, { presence: 'covered', counts: false, left: true });
}

export function ban(roster: Roster, { id, device }: Person): Roster {
  return { ...roster, removed: [...roster.removed, id, device].slice(-MAX_REMOVED) };
}

/** Notes who is out of the running game. With no news, it answers with the same roster. */
export function markOut(roster: Roster, isOut: (seat: Seat) => boolean): Roster {
  if (roster.seats.every(({ out }, seat) => Boolean(out) === isOut(seat))) return roster;
  return { ...roster, seats: roster.seats.map((member, seat) => ({ ...member, out: isOut(seat) || undefined })) };
}

/** Ends a game, and frees the seats of those who left during it. */
export function afterGame(roster: Roster, phase: 'over' | 'lobby', rng: Rng): Roster {
  return peopleOf(roster).reduce<Roster>(
    (next, { id, presence, counts }) => {
      if (presence === 'covered' && !counts) return vacate(next, id, rng);
      return withPerson(next, id, { satInRound: undefined, presence: presence === 'here' ? 'here' : 'away' });
    },
    { ...roster, phase },
  );
}

/** Obeys a command that only moves people about or sets rules. It has been checked who may give it. */
export function rearrange(roster: Roster, from: Person, command: Command, rng: Rng): Roster {
  const { seats, spectators } = roster;
  const between = isBetweenGames(roster);
  const isSeated = seatOf(seats, from.id) !== null;
  switch (command.type) {
    case 'sit': {
      const bot = seats.findIndex(({ kind, id, out }) => kind === 'bot' && id === command.bot && !out);
      const seat = command.bot === null && between && seats.length < MAX_SEATS ? seats.length : bot;
      return seat >= 0 && !isSeated && !from.screen ? takeSeat(roster, from, seat) : roster;
    }
    case 'stand':
      if (!between || !isSeated || from.id === organiserOf(roster) || spectators.length >= MAX_SPECTATORS)
        return roster;
      return { ...roster, seats: without(seats, from.id), spectators: [...spectators, from] };
    case 'choose': {
      const options = v.safeParse(games[command.game].schemas.options, command.options);
      return between && options.success ? { ...roster, game: command.game, options: options.output } : roster;
    }
    case 'settings':
      return { ...roster, settings: { ...roster.settings, ...command.settings } };
    case 'addBot':
      return addBot(roster, command.level, rng);
    case 'botLevel': {
      const { bot, level } = command;
      return {
        ...roster,
        seats: seats.map((each) => (each.kind === 'bot' && each.id === bot ? { ...each, level } : each)),
      };
    }
    case 'botCaptain': {
      const { bot, captain } = command;
      if (!between || !freeCaptains(seats).includes(captain)) return roster;
      return {
        ...roster,
        seats: seats.map((each) => (each.kind === 'bot' && each.id === bot ? botOf(each.level, captain) : each)),
      };
    }
    case 'moveSeat':
      return between ? moveSeat(roster, command.from, command.to) : roster;
    default:
      return roster;
  }
}
