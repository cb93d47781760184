import {
  addComponent,
  addEntity,
  createWorld,
  type EntityId,
  hasComponent,
  query,
  removeComponent,
  removeEntity,
  type World,
} from 'bitecs';
import type { AnyGame, Seat, Tagged } from '../rules/game';
import type { Cue, Effect } from '../tables/cue';
import type { CardModel, PieceModel, TableModel, ZoneKind } from '../tables/model';
import type { Presenter } from '../tables/presenter';
import type { Layout } from './frame';
import type { Point, Rect } from './geometry';
import type { Plan } from './plan';

/** A card's centre, width and turn. `flip` runs from 0, its back, to 1, its face. */
export interface Placement {
  x: number;
  y: number;
  width: number;
  angle: number;
  alpha: number;
  flip: number;
}

/** A step as the table keeps it: as data, so that it can be told in any language. Later steps have higher ids. */
export interface TableStep {
  id: number;
  event: Tagged | null;
  view: unknown;
}

export interface Shown {
  view: unknown;
  model: TableModel;
}

/** Why a card that was chosen ahead is not played: its play has passed, it is illegal, or it needs a choice. */
export type DropReason = 'lapsed' | 'refused' | 'undecided';

/** What this table does to save its player taps and waiting. */
export interface Helps {
  /** A card may be chosen before its turn. */
  ahead: boolean;
  /** The only legal card plays itself. */
  forced: boolean;
  oneTap: boolean;
  hurry: boolean;
  /** How long a card waits to play itself. A `disguised` pause must pass for a person's choosing. */
  pause(disguised: boolean): number;
}

const NO_HELPS: Helps = { ahead: false, forced: false, oneTap: false, hurry: false, pause: () => 0 };

/**
 * Ids are reused with their old values, so whoever adds a component writes all of it, as `attach` does.
 * docs/table.md says what each of these means.
 */
function createComponents() {
  return {
    // Steps
    Step: [] as TableStep[],
    Waiting: {},
    Cue: [] as Cue[],
    Starting: {},
    /** Milliseconds since the cue began. */
    Playing: [] as number[],
    Due: {},
    Jumped: {},
    Shown: [] as Shown[],
    Effect: [] as Effect[],
    Hurry: {},

    // Moves
    Legal: [] as { move: Tagged; order: number }[],
    Offered: {},
    InFlight: [] as Tagged[],

    // Seats and zones
    SeatNumber: [] as Seat[],
    Awaited: {},
    Zone: [] as { kind: ZoneKind; seat: Seat | null; size: number }[],

    // Cards
    Face: [] as CardModel[],
    InZone: [] as { zone: EntityId; index: number }[],
    Winning: {},
    Pose: [] as Placement[],
    Velocity: [] as Placement[],
    Target: [] as (Placement & { depth: number })[],
    Moving: {},
    /** Milliseconds until a dealt card starts to move. */
    Delay: [] as number[],
    /** Where a card leaves the table. It is removed when it gets there. */
    Leaving: [] as (Seat | 'under' | 'deck')[],

    // Pieces, which move as cards do
    Piece: [] as (PieceModel & { seat: Seat; group: 'row' | 'coins'; index: number })[],

    // Cards of the hand
    Playable: {},
    Refused: {},
    /** Of several, the one that was selected first has the lowest number. */
    Selected: [] as number[],
    Hinted: {},
    Arrived: {},
    Dragged: [] as Point[],
    /** The id of the play that it was chosen for. */
    Queued: [] as string[],
    Forced: {},
    /** Milliseconds until it plays itself. */
    Countdown: [] as number[],
    Dropped: [] as DropReason[],
  };
}

type Components = ReturnType<typeof createComponents>;

/** What the systems need that belongs to no entity. */
interface Resources {
  readonly presenter: Presenter;
  readonly pace: AnyGame['pace'];
  /** The length of this tick, in milliseconds at normal speed. */
  elapsed: number;
  /** Cards still settle, but no step gives way to the next. */
  paused: boolean;
  reducedMotion: boolean;
  helps: Helps;
  area: Rect | null;
  layout: Layout;
  plan: Plan | null;
  /** More has changed in this tick than time and poses. In all other ticks, most systems have nothing to do. */
  dirty: boolean;
}

export type TableWorld = World<Components & Resources>;

export function createTableWorld(presenter: Presenter, pace: AnyGame['pace']): TableWorld {
  const start = {
    elapsed: 0,
    paused: false,
    reducedMotion: false,
    area: null,
    layout: 'whole' as Layout,
    plan: null,
    dirty: false,
  };
  return createWorld({ ...createComponents(), ...start, helps: NO_HELPS, presenter, pace });
}

export function attach<Value>(world: TableWorld, entity: EntityId, component: Value[], value: Value): void {
  addComponent(world, entity, component);
  component[entity] = value;
}

export function spawn<Value>(world: TableWorld, component: Value[], value: Value): EntityId {
  const entity = addEntity(world);
  attach(world, entity, component, value);
  return entity;
}

export function removeAll(world: TableWorld, component: object): void {
  for (const entity of [...query(world, [component])]) removeEntity(world, entity);
}

export function setTag(world: TableWorld, entity: EntityId, tag: object, on: boolean): void {
  if (on === hasComponent(world, entity, tag)) return;
  if (on) addComponent(world, entity, tag);
  else removeComponent(world, entity, tag);
}

export function hasAny(world: TableWorld, component: object): boolean {
  return query(world, [component]).length > 0;
}

/** Queries come in no fixed order, so this sorts. */
export function inOrder(world: TableWorld, component: object, rank: (entity: EntityId) => number): EntityId[] {
  return [...query(world, [component])].sort((a, b) => rank(a) - rank(b));
}

/** The oldest first. */
export function stepsWith(world: TableWorld, component: object): EntityId[] {
  return inOrder(world, component, (step) => world.Step[step].id);
}

/** Whether every step received has been watched. */
export function isIdle(world: TableWorld): boolean {
  return !hasAny(world, world.Playing) && !hasAny(world, world.Waiting);
}

/** What lies on the table: the newest step that has been shown. */
export function shownIn(world: TableWorld): Shown | null {
  const step = stepsWith(world, world.Shown).at(-1);
  return step === undefined ? null : world.Shown[step];
}

export function cardsIn(world: TableWorld, zone: EntityId | undefined): EntityId[] {
  const { InZone } = world;
  return inOrder(world, InZone, (card) => InZone[card].index).filter((card) => InZone[card].zone === zone);
}

export function handCards(world: TableWorld): EntityId[] {
  const hand = query(world, [world.Zone]).find((zone) => world.Zone[zone].kind === 'hand');
  return cardsIn(world, hand);
}
