import * as v from 'valibot';
import { GameIdSchema } from '../rules/games';
import { bySeat, CountSchema, list, SeatSchema, SeedSchema, StandingsSchema } from '../rules/schema';
import { CHAT_HISTORY, MAX_CHAT_LENGTH, REACTIONS } from './limits';
import {
  BranchSchema,
  CaptainSchema,
  CodeSchema,
  IdSchema,
  LevelSchema,
  NameSchema,
  NumberSchema,
  ProfileSchema,
  RosterSchema,
  SeatsSchema,
  SettingsSchema,
} from './roster';

function kind<Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) {
  return v.object({ type: v.literal(type), ...entries });
}

/** Moves, events, views and refusals meet their game's own schemas once it is known which game they are of. */
const TaggedSchema = v.looseObject({ type: v.string() });
const FieldsSchema = v.record(v.string(), v.unknown());
const ChatTextSchema = v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH));
const ReactionSchema = v.picklist(REACTIONS);

export const GuestCommandSchema = v.variant('type', [
  kind('profile', { profile: ProfileSchema }),
  kind('chat', { text: ChatTextSchema }),
  kind('react', { reaction: ReactionSchema }),
  kind('nudge', { seat: SeatSchema }),
  /** A spectator takes this bot's seat, or between games (with null) a new one. */
  kind('sit', { bot: v.nullable(IdSchema) }),
  /** Between games, gives up the seat to watch. */
  kind('stand', {}),
  /** What `Room.continueWithBots` sends to a host who has paused. */
  kind('continueWithBots', {}),
]);

/** Anyone may give a guest's commands, and only the host's player or the organiser the rest. Seats and rules change between games. */
export const CommandSchema = v.variant('type', [
  ...GuestCommandSchema.options,
  /** Without options, the ones last used for that game, or its house preset. */
  kind('choose', { game: GameIdSchema, options: v.optional(v.unknown()) }),
  kind('settings', { settings: v.partial(SettingsSchema) }),
  kind('addBot', { level: LevelSchema }),
  kind('botLevel', { bot: IdSchema, level: LevelSchema }),
  kind('botCaptain', { bot: IdSchema, captain: CaptainSchema }),
  kind('moveSeat', { from: SeatSchema, to: SeatSchema }),
  /** A person stays out; in a game a bot gets their seat. */
  kind('remove', { member: IdSchema }),
  kind('answerKnock', { member: IdSchema, admit: v.boolean() }),
  /** Also the rematch; after `choose`, the switch of game. */
  kind('start', {}),
  /** After a game, or abandoning one. */
  kind('toLobby', {}),
  kind('skipToEnd', {}),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

/** A step whose view has only the fields that changed since the step before. */
export const PackedStepSchema = v.object({
  event: v.nullable(TaggedSchema),
  changes: FieldsSchema,
  moves: list(TaggedSchema, 200),
});
export type PackedStep = v.InferOutput<typeof PackedStepSchema>;
const StepsSchema = v.pipe(list(PackedStepSchema, 200), v.minLength(1));

/** A point in a game. A leg is named by its host's commitment, and `index` counts the leg's moves. */
export const GamePointSchema = v.object({ gameId: IdSchema, game: GameIdSchema, leg: SeedSchema, index: CountSchema });
export type GamePoint = v.InferOutput<typeof GamePointSchema>;

const StatusSchema = v.object({
  waiting: bySeat(SeatSchema),
  deadline: v.nullable(v.object({ kind: v.picklist(['turn', 'ready']), left: v.number(), length: v.number() })),
  onlyBots: v.boolean(),
});
export type Status = v.InferOutput<typeof StatusSchema>;

/** Where a leg's shuffles come from. `views` are the survivors', in a leg that a takeover began. */
const DealSecretsSchema = v.object({
  secret: SeedSchema,
  shares: list(v.object({ id: IdSchema, entropy: SeedSchema }), 16),
  views: v.nullable(list(FieldsSchema, 16)),
});
export type DealSecrets = v.InferOutput<typeof DealSecretsSchema>;

/** The host's leg in full: secret until the game ends, except from an heir who is handed the room. */
const HostLogSchema = v.object({
  gameId: IdSchema,
  game: GameIdSchema,
  options: v.unknown(),
  players: SeatsSchema,
  deal: DealSecretsSchema,
  /** Takes the deal's place in a staged room, which has no guests. */
  stage: v.optional(v.union([v.object({ seed: SeedSchema }), v.object({ state: v.unknown() })])),
  /** `standIn` marks a move that the person who now has the seat did not make. */
  moves: list(v.object({ seat: SeatSchema, move: TaggedSchema, standIn: v.optional(v.literal(true)) }), 100_000),
});
export type HostLog = v.InferOutput<typeof HostLogSchema>;

/** The id rises with each line. */
const ChatLineSchema = v.object({ id: NumberSchema, from: IdSchema, name: NameSchema, text: ChatTextSchema });
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;

export const HostSaveSchema = v.object({
  roster: RosterSchema,
  chat: list(ChatLineSchema, CHAT_HISTORY),
  ledger: v.nullable(HostLogSchema),
});
export type HostSave = v.InferOutput<typeof HostSaveSchema>;

const PledgeSchema = kind('pledge', {
  token: SeedSchema,
  entropy: SeedSchema,
  roster: RosterSchema,
  /** Both are null in the lobby. */
  position: v.nullable(GamePointSchema),
  view: v.nullable(FieldsSchema),
});
export type Pledge = v.InferOutput<typeof PledgeSchema>;

/** From whoever dialled: to a host, or to an heir while the host is lost. */
export const UpSchema = v.variant('type', [
  kind('hello', { token: SeedSchema, device: IdSchema, profile: ProfileSchema }),
  kind('pong', { revision: NumberSchema }),
  /** `made` is how many moves the seat has made in this leg, so a resent move is applied once. */
  kind('move', { leg: SeedSchema, made: CountSchema, move: TaggedSchema }),
  kind('command', { command: CommandSchema }),
  kind('entropy', { commitment: SeedSchema, entropy: SeedSchema }),
  kind('leave', {}),
  kind('survivor', { id: IdSchema, follows: v.boolean(), waited: v.boolean(), withBots: v.boolean() }),
  kind('waitLonger', {}),
  PledgeSchema,
]);
export type Up = v.InferOutput<typeof UpSchema>;

const GreetingSchema = kind('greeting', {
  version: v.number(),
  role: v.picklist(['host', 'heir']),
  id: IdSchema,
  code: v.nullable(CodeSchema),
  branch: BranchSchema,
});
export type Greeting = v.InferOutput<typeof GreetingSchema>;

const GameSyncSchema = v.object({
  position: GamePointSchema,
  seat: v.nullable(SeatSchema),
  made: CountSchema,
  /** The opening deal, or one step without an event. */
  steps: StepsSchema,
  status: StatusSchema,
});
export type GameSync = v.InferOutput<typeof GameSyncSchema>;

const RevealSchema = v.object({ ledger: HostLogSchema, standings: StandingsSchema });
export type Reveal = v.InferOutput<typeof RevealSchema>;

/** From whoever was dialled. */
export const DownSchema = v.variant('type', [
  GreetingSchema,
  kind('knocking', {}),
  kind('sync', { roster: RosterSchema, table: v.nullable(GameSyncSchema), finale: v.nullable(RevealSchema) }),
  kind('roster', { roster: RosterSchema }),
  kind('steps', {
    index: CountSchema,
    /** Who made the move, if it was this seat's. */
    by: v.nullable(v.picklist(['you', 'standIn'])),
    steps: StepsSchema,
    status: StatusSchema,
  }),
  kind('status', { status: StatusSchema }),
  kind('refused', { move: TaggedSchema, refusal: v.unknown() }),
  kind('commit', { commitment: SeedSchema }),
  kind('chat', { lines: list(ChatLineSchema, CHAT_HISTORY) }),
  kind('notice', {
    notice: v.variant('type', [
      kind('reaction', { from: IdSchema, reaction: ReactionSchema }),
      kind('nudge', { from: IdSchema, seat: SeatSchema }),
      kind('slowDown', { text: v.optional(ChatTextSchema) }),
    ]),
  }),
  kind('ping', {}),
  /** Only the heir gets the save. */
  kind('handover', { roster: RosterSchema, save: v.nullable(HostSaveSchema) }),
  /** A knock is `declined` or goes `unanswered`. A player is `replaced` when they connect from another tab. */
  kind('bye', {
    why: v.picklist(['full', 'locked', 'removed', 'declined', 'unanswered', 'replaced', 'closed', 'badMessage']),
  }),
  kind('tally', { present: CountSchema }),
  kind('waitLonger', {}),
  kind('call', { commitment: SeedSchema }),
]);
export type Down = v.InferOutput<typeof DownSchema>;

export type Only<Message, Type> = Extract<Message, { type: Type }>;
export type ByeReason = Only<Down, 'bye'>['why'];
