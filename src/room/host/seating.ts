import * as v from 'valibot';
import { MAX_SEATS, type Standings } from '../../rules/game';
import { games } from '../../rules/games';
import type { BotLevel } from '../../rules/player';
import { pick, type Rng } from '../../rules/random';
import type { Command, MemberId, Setup } from '../api';
import { BOT_PERSONAS, MAX_EVENING_ROWS, MAX_KNOCKING, MAX_REMOVED, MAX_SPECTATORS } from '../limits';
import {
  emptyRoster,
  personOf,
  type Roster,
  type RosterMember,
  type RosterPerson,
  seatOf,
  tidyProfile,
} from '../roster';

// The host's edits to its roster. Each one changes the roster in place.

export function newRoster(code: string | null, host: RosterPerson, setup: Setup, rng: Rng): Roster {
  const options = v.parse(games[setup.game].schemas.options, setup.options);
  const roster = { ...emptyRoster(code, setup.game, options), hostId: host.id, seats: [host] as RosterMember[] };
  Object.assign(roster.settings, { hints: code === null }, setup.settings);
  for (const level of setup.bots.slice(0, MAX_SEATS - 1)) roster.seats.push(newBot(roster, level, rng));
  return roster;
}

export function isBetweenGames({ phase }: Roster): boolean {
  return phase === 'lobby' || phase === 'over';
}

function newBot({ seats }: Roster, level: BotLevel, rng: Rng): RosterMember {
  const personas = Array.from({ length: BOT_PERSONAS }, (_, persona) => persona);
  const free = personas.filter((persona) => seatOf(seats, `bot-${persona}`) === null);
  const persona = pick(free, rng);
  return { kind: 'bot', id: `bot-${persona}`, level, persona };
}

/** Finds a newcomer a place, or says why there is none. A person is worth more to a full table than a bot. */
export function admit(roster: Roster, person: RosterPerson): 'removed' | 'locked' | 'full' | null {
  const { seats, spectators, knocking, removed } = roster;
  if (removed.includes(person.id) || removed.includes(person.device)) return 'removed';
  if (roster.settings.locked) return 'locked';
  const free = seats.length < MAX_SEATS ? seats.length : seats.findLastIndex(({ kind }) => kind === 'bot');
  if (isBetweenGames(roster) && free >= 0) seats[free] = person;
  else if (spectators.length >= MAX_SPECTATORS || knocking.length >= MAX_KNOCKING) return 'full';
  else (isBetweenGames(roster) ? spectators : knocking).push(person);
  return null;
}

/** Takes a member out of the room. In a game their seat goes to a bot. */
export function vacate(roster: Roster, id: MemberId, rng: Rng): void {
  const seat = seatOf(roster.seats, id);
  if (seat !== null && isBetweenGames(roster)) roster.seats.splice(seat, 1);
  else if (seat !== null) roster.seats[seat] = newBot(roster, 'normal', rng);
  roster.spectators = roster.spectators.filter((person) => person.id !== id);
  roster.knocking = roster.knocking.filter((person) => person.id !== id);
}

/** Who leaves a game keeps a covered seat until it ends, but is no longer waited for or counted. */
export function depart(roster: Roster, id: MemberId, rng: Rng): void {
  const person = personOf(roster, id);
  if (!person || isBetweenGames(roster) || seatOf(roster.seats, id) === null) vacate(roster, id, rng);
  else Object.assign(person, { presence: 'covered', counts: false });
}

export function ban(roster: Roster, { id, device }: RosterPerson): void {
  roster.removed = [...roster.removed, id, device].slice(-MAX_REMOVED);
}

/** Obeys a command that only moves people about or sets rules. It has been checked who may give it. */
export function rearrange(roster: Roster, from: RosterPerson, command: Command, rng: Rng): void {
  const { seats, spectators } = roster;
  const between = isBetweenGames(roster);
  switch (command.type) {
    case 'profile':
      Object.assign(from, tidyProfile(command.profile));
      return;
    case 'sit': {
      const bot = seats.findIndex(({ kind, id }) => kind === 'bot' && id === command.bot);
      const seat = command.bot === null && between && seats.length < MAX_SEATS ? seats.length : bot;
      if (seat < 0 || !spectators.includes(from)) return;
      seats[seat] = from;
      spectators.splice(spectators.indexOf(from), 1);
      return;
    }
    case 'stand':
      if (!between || !seats.includes(from) || from.id === roster.hostId || spectators.length >= MAX_SPECTATORS) return;
      spectators.push(...(seats.splice(seats.indexOf(from), 1) as RosterPerson[]));
      return;
    case 'choose': {
      const options = v.safeParse(games[command.game].schemas.options, command.options);
      if (between && options.success) Object.assign(roster, { game: command.game, options: options.output });
      return;
    }
    case 'settings':
      Object.assign(roster.settings, command.settings);
      return;
    case 'addBot':
      if (between && seats.length < MAX_SEATS) seats.push(newBot(roster, command.level, rng));
      return;
    case 'botLevel':
      for (const member of seats) if (member.kind === 'bot' && member.id === command.bot) member.level = command.level;
      return;
    case 'moveSeat':
      if (between) seats.splice(command.to, 0, ...seats.splice(command.from, 1));
      return;
  }
}

export function addToEvening(roster: Roster, { places }: Standings): void {
  const rows = new Map(roster.evening.map((row) => [row.member.id, row]));
  roster.seats.forEach((member, seat) => {
    const { games = 0, wins = 0, points = 0 } = rows.get(member.id) ?? {};
    rows.set(member.id, {
      member: { ...member },
      games: games + 1,
      wins: wins + (places[seat] === 1 ? 1 : 0),
      points: points + places.filter((place) => place > places[seat]).length,
    });
  });
  roster.evening = [...rows.values()].sort((a, b) => b.wins - a.wins || b.points - a.points).slice(0, MAX_EVENING_ROWS);
}
