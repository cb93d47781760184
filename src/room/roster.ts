import * as v from 'valibot';
import { type GameId, MAX_SEATS, type Refusal, type Seat } from '../rules/game';
import { GameIdSchema, games } from '../rules/games';
import { BOT_LEVELS, CAPTAINS, type Captain } from '../rules/player';
import { deriveSeed, type Seed } from '../rules/random';
import { bySeat, CountSchema, integer, list, SeatSchema } from '../rules/schema';
import {
  MAX_EVENING_ROWS,
  MAX_KNOCKING,
  MAX_NAME_LENGTH,
  MAX_REMOVED,
  MAX_SPECTATORS,
  SPEEDS,
  TURN_TIMERS,
} from './limits';
import { tidyName } from './names';

/** The hash of a person's secret token, or a bot's number. */
export type MemberId = string;

export function tidyProfile({ name, avatar, screen }: Profile): Profile {
  return {
    name: tidyName(name) || '?',
    avatar: v.is(IdSchema, avatar) ? avatar : 'unknown',
    ...(screen && { screen }),
  };
}

export const NumberSchema = integer(0, Number.MAX_SAFE_INTEGER);
export const IdSchema = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
export const CodeSchema = v.pipe(v.string(), v.regex(/^\d{8}$/));
export const NameSchema = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_LENGTH));
const FlagSchema = v.optional(v.literal(true));
export const ProfileSchema = v.object({
  name: NameSchema,
  /** A peer may send one that this build has no picture for. */
  avatar: IdSchema,
  /** A big screen, which everyone in the room can see. It never gets a seat, and so is never sent a hand. */
  screen: FlagSchema,
});
export type Profile = v.InferOutput<typeof ProfileSchema>;
export const LevelSchema = v.picklist(BOT_LEVELS);
export const CaptainSchema = v.picklist(CAPTAINS);
export const BranchSchema: v.GenericSchema<unknown, readonly string[]> = list(IdSchema, 100);

type Frozen<Data> = unknown extends Data ? Data : { readonly [Key in keyof Data]: Frozen<Data[Key]> };

const PersonSchema = v.object({
  kind: v.literal('person'),
  id: IdSchema,
  ...ProfileSchema.entries,
  /** A `covered` person's seat is played by a bot until they return. */
  presence: v.picklist(['here', 'away', 'covered']),
  device: IdSchema,
  /** Whether they may vote or host. Not if they left, came without a broker, or were absent at a split. */
  counts: v.boolean(),
  /** Out of the running game, which therefore does not need them. */
  out: FlagSchema,
  /** Walked out of the running game, and keeps a covered seat until its end. */
  left: FlagSchema,
  /** Watches only for want of a seat, and gets the next that is free between games. */
  waits: FlagSchema,
  /** The round of this game, from 1, in which they took over a bot's seat. */
  satInRound: v.optional(CountSchema),
});
export type Person = Frozen<v.InferOutput<typeof PersonSchema>>;

export const BotSchema = v.object({
  kind: v.literal('bot'),
  level: LevelSchema,
  /** Unique at a table. Without a captain, as in the first release's games, it numbers a robot that has no style. */
  persona: integer(0, CAPTAINS.length - 1),
  captain: v.optional(CaptainSchema),
});

export type Bot = v.InferOutput<typeof BotSchema>;

export const MemberSchema = v.variant('kind', [
  PersonSchema,
  v.object({ ...BotSchema.entries, id: IdSchema, out: FlagSchema }),
]);
export type Member = Frozen<v.InferOutput<typeof MemberSchema>>;
export const SeatsSchema: v.GenericSchema<unknown, readonly Member[]> = bySeat(MemberSchema);

export const SettingsSchema = v.object({
  /** In seconds. */
  turnTimer: v.nullable(v.picklist(TURN_TIMERS)),
  hints: v.boolean(),
  locked: v.boolean(),
  speed: v.picklist(SPEEDS),
});
export type Settings = Roster['settings'];

const RosterFieldsSchema = v.pipe(
  v.object({
    code: v.nullable(CodeSchema),
    epoch: NumberSchema,
    /** One id for each "continue with bots" that led to this room. */
    branch: BranchSchema,
    revision: NumberSchema,
    hostId: IdSchema,
    phase: v.picklist(['lobby', 'dealing', 'playing', 'over']),
    game: GameIdSchema,
    options: v.unknown(),
    settings: SettingsSchema,
    seats: SeatsSchema,
    spectators: list(PersonSchema, MAX_SPECTATORS),
    knocking: list(PersonSchema, MAX_KNOCKING),
    /** While a screen hosts: the people in the order in which they came, which decides who organises. */
    arrivals: v.optional(list(IdSchema, MAX_SEATS + MAX_SPECTATORS)),
    /** The token hashes and device hashes of those who must stay out. */
    removed: list(IdSchema, MAX_REMOVED),
    /** The standings over all the room's games. A point is one player finished ahead of. */
    evening: list(
      v.object({ member: MemberSchema, games: CountSchema, wins: CountSchema, points: CountSchema }),
      MAX_EVENING_ROWS,
    ),
    halt: v.nullable(
      v.variant('type', [
        v.object({ type: v.literal('changingHost') }),
        v.object({ type: v.literal('tooFew'), present: CountSchema, people: CountSchema }),
      ]),
    ),
    hostChange: v.nullable(
      v.object({
        epoch: NumberSchema,
        host: IdSchema,
        /** Only after a `handover` are the undealt cards as they were. */
        how: v.picklist(['handover', 'takeover', 'withBots']),
        /** Null when nothing was shuffled. Otherwise the undealt cards were, with the hands of these seats. */
        reshuffled: v.nullable(bySeat(SeatSchema)),
        /** Lost between games, most often to a chat app. They get the room back if they return before the next deal. */
        keptFor: v.optional(IdSchema),
      }),
    ),
  }),
  v.check((roster) => v.is(games[roster.game].schemas.options, roster.options)),
);

/**
 * All that is public about a room. Every client holds it, so any of them can become the host. It is a value: a change
 * makes a new one, and only the host decides which is the room's.
 */
export type Roster = Frozen<v.InferOutput<typeof RosterFieldsSchema>>;
export const RosterSchema: v.GenericSchema<unknown, Roster> = RosterFieldsSchema;
export type EveningRow = Roster['evening'][number];
export type HostChange = NonNullable<Roster['hostChange']>;

/** Reads the host's latest roster, and cannot replace it. */
export interface RosterHolder {
  readonly roster: Roster;
}

export function hashOf(token: Seed): MemberId {
  return deriveSeed('member', token).slice(0, 32);
}

export function isPerson(member: Member): member is Person {
  return member.kind === 'person';
}

export function peopleOf(roster: Roster): Person[] {
  return [...roster.seats.filter(isPerson), ...roster.spectators];
}

export function personOf(roster: Roster, id: MemberId): Person | undefined {
  return peopleOf(roster).find((person) => person.id === id);
}

export function seatOf(members: readonly { id: MemberId }[], id: MemberId): Seat | null {
  const seat = members.findIndex((member) => member.id === id);
  return seat < 0 ? null : seat;
}

export const botIdOf = (captain: Captain): MemberId => `bot-${CAPTAINS.indexOf(captain)}`;

export function freeCaptains(seats: readonly Member[]): Captain[] {
  return CAPTAINS.filter((_, persona) => !seats.some((member) => member.kind === 'bot' && member.persona === persona));
}

/** Changes the fields that `change` gives, of each person, seated or not. An undefined field is taken away. */
export function withPeople(roster: Roster, change: (person: Person) => Partial<Person> | false): Roster {
  const changed = (person: Person): Person => ({ ...person, ...change(person) });
  const seats = roster.seats.map((member) => (isPerson(member) ? changed(member) : member));
  return { ...roster, seats, spectators: roster.spectators.map(changed), knocking: roster.knocking.map(changed) };
}

export function withPerson(roster: Roster, id: MemberId, fields: Partial<Person>): Roster {
  return withPeople(roster, (person) => person.id === id && fields);
}

export function isHostedByScreen({ spectators, hostId }: Roster): boolean {
  return spectators.some(({ id, screen }) => id === hostId && screen);
}

/**
 * Who arranges the room and starts its games: the host. Nobody touches a screen that hosts, so there it is whoever came
 * first, of the players who are here.
 */
export function organiserOf(roster: Roster): MemberId | null {
  if (!isHostedByScreen(roster)) return roster.hostId;
  const here = (roster.arrivals ?? []).filter((id) => personOf(roster, id)?.presence === 'here');
  return here.find((id) => seatOf(roster.seats, id) !== null) ?? here[0] ?? null;
}

/** The people who could host, clockwise from the host's left. */
function candidatesOf({ seats, hostId }: Roster): Person[] {
  const first = (seatOf(seats, hostId) ?? -1) + 1;
  return [...seats.slice(first), ...seats.slice(0, first)].filter(isPerson).filter(({ counts }) => counts);
}

/** A majority is counted among the voters: the seated people who can be dialled and are still in the game. */
const isVoter = ({ counts, out }: Person): boolean => counts && !out;

export function votersOf(roster: Roster): MemberId[] {
  return candidatesOf(roster).flatMap((person) => (isVoter(person) ? person.id : []));
}

export const isMajority = (count: number, voters: number): boolean => count * 2 > voters;

/** Who would host, in order: the voters, with the present host last, and then those who are out. */
export function successorsOf(roster: Roster): MemberId[] {
  return [...votersOf(roster), ...candidatesOf(roster).flatMap(({ id, out }) => (out ? id : []))];
}

export function heirsOf(roster: Roster): MemberId[] {
  return successorsOf(roster).filter((id) => id !== roster.hostId);
}

/** Whether two hosts at once could cost a person their game. If not, a takeover needs no majority. */
export function isAtStake(roster: Roster): boolean {
  return roster.phase === 'playing' && votersOf(roster).length > 0;
}

/** The new host's seat is part of the number, so two rivals never claim the same epoch. A screen's is after the last. */
export function nextEpoch(roster: Roster, host: MemberId): number {
  const places = MAX_SEATS + 1;
  const term = Math.floor(roster.epoch / places) + 1;
  return term * places + (seatOf(roster.seats, host) ?? MAX_SEATS);
}

export function conflictsOf({ game, options, seats }: Roster): Refusal[] {
  return seats.length < 2 ? [{ reason: 'tooFewSeats' }] : games[game].conflicts(options, seats.length);
}

/** Where a room is dialled: at its code, or at one of its people. */
export function addressOf(code: string, id?: MemberId): string {
  return id ? `eleven-seas-${code}-${id.slice(0, 12)}` : `eleven-seas-${code}`;
}

export function emptyRoster(code: string | null, game: GameId, options: unknown): Roster {
  return {
    code,
    epoch: 0,
    branch: [],
    revision: 0,
    hostId: 'nobody',
    phase: 'lobby',
    game,
    options,
    settings: { turnTimer: null, hints: true, locked: false, speed: 'normal' },
    seats: [],
    spectators: [],
    knocking: [],
    removed: [],
    evening: [],
    halt: null,
    hostChange: null,
  };
}
