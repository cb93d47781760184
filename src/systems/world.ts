import { addComponent, createWorld, type EntityId, hasComponent, query, removeComponent, type World } from 'bitecs';
import type { Seat } from '../rules/game';
import type { CardModel, ZoneKind } from '../tables/presenter';

/** A card's centre, width and turn. `flip` runs from 0, its back, to 1, its face. */
export interface Placement {
  x: number;
  y: number;
  width: number;
  angle: number;
  alpha: number;
  flip: number;
}

export const PLACEMENT_FIELDS = ['x', 'y', 'width', 'angle', 'alpha', 'flip'] as const;

/**
 * Ids are reused with their old values, so whoever adds a component writes all of it.
 * Give `addComponents` a list: it takes a first argument that is an array, as these stores are, for that list.
 */
function createComponents() {
  return {
    Face: [] as CardModel[],
    InZone: [] as { zone: EntityId; index: number }[],
    Pose: [] as Placement[],
    Velocity: [] as Placement[],
    Target: [] as (Placement & { depth: number })[],
    /** Milliseconds until a dealt card starts to move. */
    Delay: [] as number[],
    /** A card on its way off the table, to be removed when it arrives. */
    Leaving: [] as (Seat | 'under' | 'deck')[],
    Dragged: [] as { x: number; y: number }[],
    Zone: [] as { kind: ZoneKind; seat: Seat | null; size: number }[],
    SeatNumber: [] as Seat[],
    Moving: {},
    Playable: {},
    Refused: {},
    Selected: {},
    Hinted: {},
    Winning: {},
    Active: {},
  };
}

export type TableWorld = World<ReturnType<typeof createComponents>>;

export function createTableWorld(): TableWorld {
  return createWorld(createComponents());
}

export function setTag(world: TableWorld, entity: EntityId, tag: object, on: boolean): void {
  if (on === hasComponent(world, entity, tag)) return;
  if (on) addComponent(world, entity, tag);
  else removeComponent(world, entity, tag);
}

/** Queries come in no fixed order, so this sorts. */
export function cardsIn(world: TableWorld, zone: EntityId): EntityId[] {
  const { InZone } = world;
  return [...query(world, [InZone])]
    .filter((card) => InZone[card].zone === zone)
    .sort((a, b) => InZone[a].index - InZone[b].index);
}

export function handCards(world: TableWorld): EntityId[] {
  const hand = query(world, [world.Zone]).find((zone) => world.Zone[zone].kind === 'hand');
  return hand === undefined ? [] : cardsIn(world, hand);
}
