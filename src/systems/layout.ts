import { addComponent, type EntityId, hasComponent, query } from 'bitecs';
import { unlessSame } from '../lib/json';
import type { TableModel } from '../tables/model';
import { HAND_RISE } from './frame';
import { centreOf, type Rect } from './geometry';
import { handRect } from './hand';
import { wonPlace } from './pieces';
import type { Plan } from './plan';
import { planOf } from './plan';
import { playedPlace } from './played';
import { attach, type Placement, shownIn, type TableWorld } from './world';

type Target = TableWorld['Target'][number];

const DEPTH = { held: 100, won: 150, deck: 200, pile: 300, played: 400, leaving: 450, hand: 500, dragged: 600 };
const PLAYABLE_RISE = 9;
const HELD_WIDTH = 22;
const MAX_TILT = 4;
/** The turn and the dip of the outermost cards of a full fan. */
const FAN = { cards: 10, angle: 6, dip: 5 };

/** Plans the screen, and turns each card's zone and index into a target. */
export function layout(world: TableWorld): void {
  const model = world.dirty && shownIn(world)?.model;
  if (!model || !world.area) return;
  // A new plan costs a new scene.
  const plan = unlessSame(world.plan, planOf(world.area, model, world.layout));
  world.plan = plan;
  const { Face, Leaving, Pose, Velocity, Target, Moving } = world;
  for (const card of query(world, [Face])) {
    const leaving = hasComponent(world, card, Leaving);
    const target = leaving ? exitTarget(world, card, plan) : zoneTarget(world, card, plan, model);
    if (!hasComponent(world, card, Pose)) {
      attach(world, card, Pose, { ...lyingIn(plan.deck), alpha: 0, flip: 0 });
      attach(world, card, Velocity, { x: 0, y: 0, width: 0, angle: 0, alpha: 0, flip: 0 });
    }
    attach(world, card, Target, target);
    addComponent(world, card, Moving);
  }
}

function lyingIn(place: Rect): Placement {
  return { ...centreOf(place), width: place.width, angle: 0, alpha: 1, flip: 1 };
}

/** Looks random, but is the same whenever the table is rebuilt. From −1 to 1. */
function scatter(...keys: number[]): number {
  return Math.sin(keys.reduce((mixed, key) => mixed * 31 + key * 12.9898, 7));
}

function zoneTarget(world: TableWorld, card: EntityId, plan: Plan, model: TableModel): Target {
  const { zone, index } = world.InZone[card];
  const { kind, seat, size } = world.Zone[zone];
  const { unit } = plan;
  const depth = DEPTH[kind] + index;
  switch (kind) {
    case 'hand': {
      const outward = plan.wide && !model.slots ? (2 * index - size + 1) / (Math.max(size, FAN.cards) - 1) : 0;
      const place = lyingIn(handRect(plan, index, size, model.slots?.count));
      const rest = { ...place, y: place.y + FAN.dip * outward ** 2 * unit, angle: FAN.angle * outward, depth };
      return handTarget(world, card, plan, rest);
    }
    case 'held': {
      const plate = plan.plates[seat ?? 0];
      const offset = index - (size - 1) / 2;
      const x = centreOf(plate).x + offset * Math.min(9 * unit, (plate.width * 0.55) / size);
      const y = plate.y + (5 + offset ** 2 * 0.14) * unit;
      return { x, y, width: HELD_WIDTH * unit, angle: offset * 4, alpha: 1, flip: 0, depth };
    }
    case 'played': {
      const angle = MAX_TILT * scatter(seat ?? 0, world.Face[card].face?.codePointAt(1) ?? 0);
      return { ...lyingIn(playedPlace(plan.slots[seat ?? 0], index, size)), angle, depth };
    }
    case 'won':
      return {
        ...wonPlace(plan.trays[seat ?? 0], index, unit),
        angle: 90 + 9 * scatter(index, 2),
        alpha: 1,
        flip: 0,
        depth,
      };
    case 'pile': {
      const top = lyingIn(plan.pile ?? plan.centre);
      const tilt = index === size - 1 ? MAX_TILT : 3 * MAX_TILT;
      return { ...top, x: top.x + 3 * unit * scatter(index, 1), angle: tilt * scatter(index), depth };
    }
    case 'deck': {
      const top = lyingIn(plan.deck);
      const sunk = (size - 1 - index) * 1.5 * unit;
      return { ...top, x: top.x + sunk, y: top.y + sunk, flip: 0, depth };
    }
  }
}

function handTarget(world: TableWorld, card: EntityId, plan: Plan, rest: Target): Target {
  const has = (tag: object): boolean => hasComponent(world, card, tag);
  if (has(world.Dragged))
    return { ...rest, ...world.Dragged[card], angle: 0, width: rest.width * 1.08, depth: DEPTH.dragged };
  const chosen = has(world.Selected) || has(world.Queued) || has(world.Forced);
  const rise = chosen && !has(world.Refused) ? HAND_RISE : has(world.Playable) ? PLAYABLE_RISE : 0;
  return { ...rest, y: rest.y - rise * plan.unit };
}

function exitTarget(world: TableWorld, card: EntityId, plan: Plan): Target {
  const exit = world.Leaving[card];
  const gone = { alpha: 0, depth: DEPTH.leaving };
  if (exit === 'deck') return { ...lyingIn(plan.deck), flip: 0, ...gone };
  if (exit === 'under') return { ...lyingIn(plan.centre), width: 4, angle: 200, ...gone };
  return { ...wonPlace(plan.trays[exit], 0, plan.unit), angle: 90, flip: 0, ...gone };
}
