import type { GenericSchema } from 'valibot';
import type { Rng, Seed } from './random';

/** Stored with saves and records, so a game's id never changes. */
export type GameId = string;

/** Every game has these, and its lessons are written for them. */
export const COMMON_PRESETS = ['house', 'publisher'] as const;
export type CommonPreset = (typeof COMMON_PRESETS)[number];
export type Preset = CommonPreset | 'schmidt';

/** A game's own presets, in the order in which they are offered. */
export type Presets<Options> = Record<CommonPreset, Options> & Partial<Record<Preset, Options>>;

export function presetList<Options>(presets: Presets<Options>): [Preset, Options][] {
  return Object.entries(presets) as [Preset, Options][];
}

export const MIN_SEATS = 2;
export const MAX_SEATS = 8;

/** Seats count clockwise from 0. */
export type Seat = number;

/** Moves and events are tagged data, never sentences. */
export interface Tagged {
  type: string;
}

/** Why a move or a set of options is refused. Each game adds the details that its text needs. */
export interface Refusal {
  reason: string;
}

/** Called for each thing that happens, with the state at that moment. The last call has the returned state. */
export type Emit<Event, State> = (event: Event, state: State) => void;

export interface Standings {
  /** By seat, from 1. Seats that tie share a place. */
  places: number[];
  /** By seat: points, or lives. */
  scores: number[];
  /** The seats' scores after each round. */
  history: number[][];
}

/** What a host needs to keep time without knowing the game. Times are milliseconds at normal speed. */
export interface Pace<State, Move, Event> {
  /** The least and most that a bot pauses before this move. */
  think(move: Move): [least: number, most: number];
  /** How long the event takes to watch. Bots, timers and holds count from its end. */
  watch(event: Event): number;
  /** How long after the table came to this state the move must wait, unseen. Ask again after every move. */
  hold(state: State, seat: Seat, move: Move): number;
  /**
   * What an offered move asks of its seat. The table waits for a `turn`; it waits a limited time for a `ready`,
   * then makes it; and it never waits for an `optional` one.
   */
  demand(move: Move): 'turn' | 'ready' | 'optional';
  /** The move that the rules impose when a turn timer runs out, or null to let a bot choose. */
  lapse(state: State, seat: Seat): Move | null;
}

/** What every game's states and views carry. */
export interface Seated<Options = unknown> {
  options: Options;
  seats: number;
}

export interface Game<Options, State, Move extends Tagged, View, Event extends Tagged> {
  readonly id: GameId;
  readonly presets: Presets<Options>;
  readonly pace: Pace<State, Move, Event>;
  readonly schemas: {
    options: GenericSchema<unknown, Options>;
    state: GenericSchema<unknown, State>;
    move: GenericSchema<unknown, Move>;
    view: GenericSchema<unknown, View>;
    event: GenericSchema<unknown, Event>;
    refusal: GenericSchema<unknown, Refusal>;
  };
  /** Options that cannot go together, or with this many seats. A game starts only when there are none. */
  conflicts(options: Options, seats: number): Refusal[];
  setup(options: Options, seats: number, seed: Seed, emit?: Emit<Event, State>): State;
  /** What to offer; empty while the seat waits. Any seat that has moves may act. */
  moves(state: State, seat: Seat): Move[];
  /** The judge. It allows more than `moves` offers: a typed call is any number. */
  check(state: State, seat: Seat, move: Move): Refusal | null;
  /** Makes a move that `check` allows. States are never changed in place. */
  play(state: State, seat: Seat, move: Move, emit?: Emit<Event, State>): State;
  /** What a seat may know, or a spectator for `null`. */
  view(state: State, seat: Seat | null): View;
  /**
   * A whole state that agrees with these views, with unseen cards and later shuffles drawn from `rng`.
   * The first view is the newest, and comes from the last step of a move; the others may be older, and are rolled
   * forward. A secret choice that none of them holds is asked again: only then does the state differ from the first.
   */
  sample(views: View[], rng: Rng): State;
  /** Whether the seat is out of a game that may still go on. */
  isOut(state: State, seat: Seat): boolean;
  /** How the seats would rank if the game ended here. The place of a seat that is out is final. */
  standings(state: State): Standings;
  /** For each round that the seat has played, whether it went without a mishap. The statistics count these. */
  cleanRounds(view: View, seat: Seat): boolean[];
  /** The standings, once the game is over. */
  result(state: State): Standings | null;
}

export type AnyGame = Game<unknown, unknown, Tagged, unknown, Tagged>;

/** One thing that happened, as one seat sees it. A step without an event is a place to jump to. */
export interface Step<View = unknown, Move = Tagged, Event = Tagged> {
  event: Event | null;
  view: View;
  /** Empty except on the last step that a move caused. */
  moves: Move[];
}
