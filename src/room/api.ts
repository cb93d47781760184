import type { Cancel } from '../lib/feed';
import type { GameId, Refusal, Seat, Standings, Step, Tagged } from '../rules/game';
import type { BotLevel, Captain } from '../rules/player';
import type { Seed } from '../rules/random';
import type { GameRecord, SeatMove } from '../rules/record';
import type { TableUpdate } from '../rules/steps';
import type { Reaction } from './limits';
import type { BrokerStatus, DialFailure, Link, Servers } from './platform';
import type { ByeReason, ChatLine, Command } from './protocol';
import type { Bot, EveningRow, HostChange, Member, MemberId, Person, Profile, Roster, Settings } from './roster';
import type { OtherVersion } from './wire';

export type { ChatLine, Command, EveningRow, HostChange, Member, MemberId, Person, Profile, Settings };

/** What a new room starts with. Its opener has seat 0, unless it is a screen, and the bots follow. */
export interface Setup {
  game: GameId;
  options: unknown;
  bots: BotLevel[];
  /** In the order of `bots`. Where one is missing or already seated, another is drawn. */
  captains?: Captain[];
  settings?: Partial<Settings>;
}

/** A game begun in the middle and never saved, such as a second try. */
export interface StagedSetup {
  game: GameId;
  options: unknown;
  /** A state of the game's own, or a seed to be dealt from. */
  start: { state: unknown } | { seed: string };
  /** By seat; exactly one is `'you'`. */
  seats: ('you' | BotLevel)[];
  /** By seat. A bot that has none plays in no style. */
  captains?: (Captain | undefined)[];
  settings?: Partial<Settings>;
}

/** A solo game that is the same for whoever plays it: its cards, and its bots' replies to the same play. */
export interface SetMatch {
  game: GameId;
  options: unknown;
  seed: Seed;
  /** By seat; exactly one is `'you'`. */
  seats: ('you' | Bot)[];
}

/** One try at a set match, as far as it has got. */
export interface MatchTry {
  match: SetMatch;
  /** Tells it from other tries. */
  id: Seed;
  moves: SeatMove[];
}

/** Writes down one open try. */
export interface TryKeeper {
  /** Called before each move is shown. */
  write(moves: SeatMove[], isOver: boolean): void;
  /** The player has left for good. */
  erase(): void;
  /** Whether another tab has taken it up since. Its room then ends. */
  isOvertaken(): boolean;
}

/** With `linkLost`, a link that was made without a broker broke, and only a new swap of codes mends it. */
export type Failure = DialFailure | OtherVersion | ByeReason | 'linkLost';

export type Connection =
  /** Not yet in. `problem` is why the last try failed; the tries go on until `leave`. */
  | { state: 'connecting'; problem: DialFailure | null }
  /** Waiting for the host's yes. */
  | { state: 'knocking' }
  | { state: 'connected' }
  /** The rest of the snapshot is the last that was known. */
  | { state: 'reconnecting'; problem: DialFailure | null }
  | { state: 'failed'; failure: Failure }
  | { state: 'left' };

/** Why a room stands still. Times are on the platform's clock, which in a browser is `Date.now()`. */
export type Halt =
  /** The host is silent, and `heir` takes over at `until`; with null, too few are in touch for that. Offer `waitLonger`. */
  | { type: 'countdown'; until: number; heir: MemberId | null }
  /** A new host is being agreed on, or a host who woke is checking that there is none. */
  | { type: 'changingHost' }
  /** Too few people are in touch to go on by themselves. Offer `continueWithBots`. */
  | { type: 'tooFew'; present: number; people: number };

/** `move` counts the leg's moves from 1; 0 is the deal. */
export type Mismatch =
  /** The revealed secret is not the one that the host committed to. */
  | { what: 'secret' }
  /** This player's randomness was changed, or some was made up for a seat that gave none. */
  | { what: 'randomness' }
  /** The deal does not come from the secret and the randomness, or is of other rules than announced. */
  | { what: 'deal' }
  /** The record holds a move that the rules forbid, or lacks one that was shown. */
  | { what: 'record'; move: number }
  /** The record has another move for this player than they made. */
  | { what: 'ownMove'; move: number }
  /** What was shown differs from the replay, in these fields of the view (or `event`, or `moves`). */
  | { what: 'shown'; move: number; fields: string[] };

export type DealVerdict =
  | { type: 'verified' }
  /** `hostLost`: a stretch's secret went with its host. `noPart`: this player gave the deal no randomness. */
  | { type: 'unverified'; why: 'hostLost' | 'noPart' }
  | { type: 'mismatch'; mismatch: Mismatch };

export interface FinishedGame {
  /** Stays the same across reloads, so that a history keeps the game once. */
  id: string;
  game: GameId;
  record: GameRecord;
  players: readonly Member[];
  seat: Seat | null;
  standings: Standings;
  /** Null in solo play. */
  verdict: DealVerdict | null;
}

/** The result of a player who is out of a game that goes on. They may not stay for its end. */
export interface Elimination extends Pick<FinishedGame, 'id' | 'game' | 'players' | 'standings'> {
  seat: Seat;
  view: unknown;
}

export interface Snapshot {
  connection: Connection;
  mode: 'solo' | 'staged' | 'online';
  /** Eight digits. Null offline, and in a new room until the broker has answered or failed to. */
  code: string | null;
  /** For an online host: whether the code can be dialled just now. */
  brokerStatus: BrokerStatus | null;
  me: MemberId;
  /** Null for a spectator. */
  seat: Seat | null;
  hostId: MemberId;
  isHost: boolean;
  /** Who arranges the room and starts its games. Null while a screen hosts and no player is here. */
  organiserId: MemberId | null;
  isOrganiser: boolean;
  isScreen: boolean;
  /** `dealing` is the moment in which the guests add their randomness. `over` allows all that `lobby` does. */
  phase: Roster['phase'];
  /** Changes with each game, and is null in the lobby. Subscribe to the table anew when it does. */
  gameId: string | null;
  game: GameId;
  options: unknown;
  settings: Settings;
  /** Why `start` would be refused: the game's own conflicts, or `tooFewSeats`. */
  conflicts: Refusal[];
  /** Clockwise, with no gaps. While `over`, the table's labels are `finished.players`. */
  seats: readonly Member[];
  spectators: readonly Person[];
  screens: readonly Person[];
  /** Newcomers who wait for the host's yes. */
  knocking: readonly Person[];
  /** Who would take over, in order. */
  heirs: MemberId[];
  /** Best first. */
  evening: readonly EveningRow[];
  /** Without the lines of muted people. */
  chat: ChatLine[];
  /** How many of those lines, from others, have come since `markChatRead`. */
  unread: number;
  muted: MemberId[];
  /** The seats that the table waits for. */
  waiting: Seat[];
  /** When a bot moves, or `ready` is said, for the people among them. */
  deadline: { kind: 'turn' | 'ready'; at: number; length: number } | null;
  /** No person is left in the game, so the host may skip to its end. */
  onlyBots: boolean;
  halt: Halt | null;
  /** The last change of host in this game. */
  hostChange: HostChange | null;
  elimination: Elimination | null;
  finished: FinishedGame | null;
}

/** What happens once and is not kept. */
export type Notice =
  | { type: 'reaction'; from: MemberId; reaction: Reaction }
  | { type: 'nudge'; from: MemberId; seat: Seat }
  | { type: 'said'; line: ChatLine }
  /** Only the organiser and the screens hear a knock, and of this player only `sat` is told. */
  | { type: 'joined' | 'left' | 'sat' | 'stood' | 'knocked'; person: Person }
  /** Outside a game. Within one, `hostChange` has more to say. */
  | { type: 'newHost'; person: Person }
  /** While a screen hosts, this player has come to arrange the room. */
  | { type: 'organising' }
  /** The host moved this player. */
  | { type: 'reseated'; seat: Seat }
  /** The host gave up the game before its end. */
  | { type: 'gameEnded' }
  /** This player's name was taken, so they go by this one. */
  | { type: 'renamed'; name: string }
  /** From the message handler, so it comes in a hidden tab too. */
  | { type: 'yourTurn' }
  /** A timer ran out, and the host moved for this player: a bot's move, or the one that the rules set as a penalty. */
  | { type: 'movedForYou'; steps: Step[] }
  /** A chat line, reaction or nudge came too soon after the last, and was not passed on. A line is given back. */
  | { type: 'slowDown'; text?: string };

/** One player's hold on a room: the same for a host, a guest, solo play and a second try, and across a change of host. */
export interface Room {
  /** What this room dials with; null offline and without a broker. */
  readonly servers: Servers | null;
  /** Replaced, never changed in place. */
  readonly snapshot: Snapshot;
  /** Calls the listener at once, and with each new snapshot. */
  subscribe(listener: (snapshot: Snapshot) => void): Cancel;
  /** First a `jump` to the present, or the opening `steps` of a game that has just begun. */
  subscribeTable(listener: (update: TableUpdate) => void): Cancel;
  subscribeNotices(listener: (notice: Notice) => void): Cancel;
  /** The latest settled step, which the table may not have reached yet. */
  readonly step: Step | null;
  move(move: Tagged): void;
  /** What is not allowed at the moment is ignored. */
  command(command: Command): void;
  /**
   * Offline, stops the game's time: bots, timers and held moves. The player's own moves are still taken. Afterwards a
   * timer has what it had left, and a hold starts again. Online it does nothing.
   */
  setPaused(paused: boolean): void;
  /**
   * Offline, runs the game's time this many times faster than its speed has it, except while the player has a timed
   * move to make. It is not saved. Online it does nothing.
   */
  setTempo(tempo: number): void;
  /** Hides a person's chat, reactions and nudges from this player. */
  mute(member: MemberId, muted: boolean): void;
  markChatRead(): void;
  /** Starts the takeover countdown again, for all who are waiting. */
  waitLonger(): void;
  continueWithBots(): void;
  /** Seats a guest who came without a broker. Only a host does. */
  accept(link: Link): void;
  /** For good: gives up the seat and drops the save. A host hands the room over, or closes it if alone. */
  leave(): void;
  /** For now: stops, and keeps the save and the seat. */
  suspend(): void;
}

export type SaveSlot = 'solo' | 'online';

export interface SavedRoom {
  code: string | null;
  game: GameId;
  phase: Snapshot['phase'];
  isHost: boolean;
  /** It was opened as a big screen. A preview of the save does not say. */
  isScreen?: true;
  savedAt: number;
}

export type SavedRooms = Record<SaveSlot, SavedRoom | null>;

export interface Rooms {
  /** Opens in the lobby; `start` deals. It replaces the solo save once a game starts. */
  solo(profile: Profile, setup: Setup): Room;
  staged(profile: Profile, setup: StagedSetup): Room;
  /** Takes up a try where it stands. It is kept by `keeper`, so the solo save stays as it is. */
  setMatch(profile: Profile, tried: MatchTry, keeper: TryKeeper): Room;
  create(profile: Profile, setup: Setup, servers: Servers): Room;
  /** With the code of the online save, this resumes it, unless a player comes back as a screen or the reverse. */
  join(profile: Profile, code: string, servers: Servers): Room;
  /** Joins over a link made without a broker. */
  joinOver(profile: Profile, link: Link): Room;
  saved(slot: SaveSlot): SavedRoom | null;
  resume(slot: SaveSlot): Room | null;
  /** Suspends every open room, as when the page goes away. */
  suspendAll(): void;
  /** Another tab has become this player: the online room lets go without touching its save. */
  giveWay(): void;
  /** Another tab has written to storage: a room whose save it took stops. */
  checkSaves(): void;
}
