import * as v from 'valibot';
import { sameJson } from '../../lib/json';
import type { Rng } from '../../rules/random';
import { type Command, GuestCommandSchema } from '../protocol';
import { type MemberId, organiserOf, personOf, type Roster, type RosterHolder, seatOf, withPerson } from '../roster';
import type { Dealer } from './dealer';
import type { Guest, Guests } from './guests';
import type { Match } from './match';
import { ban, isBetweenGames, letIn, profileIn, rearrange, vacate } from './seating';
import type { Talk } from './talk';

/** What a command can do to a host. It changes the roster only by publishing the next one. */
export interface Commanded extends RosterHolder {
  readonly guests: Guests;
  readonly dealer: Dealer;
  readonly talk: Talk;
  readonly rng: Rng;
  publish(next: Roster, synced?: Guest[]): void;
  save(): void;
  start(): void;
  toLobby(): void;
  continueWithBots(): void;
}

/** Carries out a command, if this guest may give it now. */
export function obey(host: Commanded, guest: Guest, command: Command): void {
  const { roster, dealer, talk } = host;
  const { id } = guest;
  const from = personOf(roster, id);
  const mayArrange = id === roster.hostId || id === organiserOf(roster);
  if (!from || (!mayArrange && !v.is(GuestCommandSchema, command))) return;
  switch (command.type) {
    case 'chat':
    case 'react':
    case 'nudge':
      talk.say(guest, from, command);
      if (command.type === 'chat') host.save();
      return;
    case 'start':
    case 'toLobby':
      host[command.type]();
      return;
    case 'continueWithBots':
      if (seatOf(roster.seats, id) !== null) host.continueWithBots();
      return;
    case 'skipToEnd':
      dealer.skip();
      return;
    case 'remove':
      if (command.member !== id) remove(host, command.member);
      return;
    case 'answerKnock':
      answerKnock(host, command.member, command.admit);
      return;
  }
  const next =
    command.type === 'profile'
      ? withPerson(roster, id, profileIn(roster, talk.lines, id, command.profile))
      : rearrange(roster, from, command, host.rng);
  if (sameJson(next, roster)) return;
  if (command.type !== 'sit') host.publish(next);
  else host.publish(roster.phase === 'playing' && dealer.match ? joinMatch(next, id, dealer.match) : next, [guest]);
}

/** A spectator has just taken a bot's seat in a running game. */
function joinMatch(roster: Roster, id: MemberId, match: Match): Roster {
  match.disown(roster.seats.findIndex((member) => member.id === id));
  return withPerson(roster, id, { satInRound: match.game.standings(match.state).history.length + 1 });
}

function remove(host: Commanded, id: MemberId): void {
  const { roster } = host;
  const person = personOf(roster, id) ?? roster.knocking.find((other) => other.id === id);
  if (id === roster.hostId || (!person && !isBetweenGames(roster))) return;
  host.guests.dismiss(id, 'removed');
  host.publish(vacate(person ? ban(roster, person) : roster, id, host.rng));
}

function answerKnock(host: Commanded, id: MemberId, yes: boolean): void {
  const person = host.roster.knocking.find((other) => other.id === id);
  const guest = host.guests.get(id);
  if (!person || !guest) return;
  const answered = vacate(host.roster, id, host.rng);
  const admission = yes ? letIn(answered, person) : 'declined';
  if (typeof admission === 'string') host.guests.dismiss(id, admission);
  host.publish(typeof admission === 'string' ? answered : admission, [guest]);
  guest.wire.send({ type: 'chat', lines: host.talk.lines });
}
