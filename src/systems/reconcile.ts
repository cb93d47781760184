import { addComponent, addComponents, addEntity, type EntityId, hasComponent, query, removeComponents } from 'bitecs';
import type { CardModel, Cue, TableModel, ZoneModel } from '../tables/presenter';
import { cardsIn, setTag, type TableWorld } from './world';

const DEAL_GAP = 40;
/** Leaves the last card time to land within the deal's 900 ms. */
const DEAL_SPREAD = 660;

interface Vacancy {
  zone: EntityId;
  index: number;
  card: CardModel;
}

/** Makes the entities match the model. A card that changed zones keeps its entity, which is what makes it fly. */
export function reconcile(world: TableWorld, model: TableModel, cue: Cue = {}): void {
  const loose = new Set(query(world, [world.InZone]));
  const vacancies: Vacancy[] = [];
  for (const zoneModel of model.zones) {
    const zone = zoneEntity(world, zoneModel);
    const present = cue.freshDeal && zoneModel.kind !== 'deck' ? [] : cardsIn(world, zone);
    // Of two equal cards, the one that the player chose is the one that went.
    present.sort((a, b) => Number(isSelected(world, a)) - Number(isSelected(world, b)));
    zoneModel.cards.forEach((card, index) => {
      const kept = present.find((entity) => loose.has(entity) && world.Face[entity].face === card.face);
      if (kept === undefined) vacancies.push({ zone, index, card });
      else place(world, kept, { zone, index, card }, loose);
    });
  }

  const unfilled = vacancies.filter((vacancy) => {
    const moved = cue.freshDeal ? undefined : cardThatMoved(world, loose, vacancy.card);
    if (moved === undefined) return true;
    removeComponents(world, moved, world.Selected, world.Dragged);
    place(world, moved, vacancy, loose);
    return false;
  });
  for (const card of loose) dismiss(world, card, cue.exit ?? 'deck');
  deal(world, unfilled);
  markSeats(world, model);
}

function isSelected(world: TableWorld, card: EntityId): boolean {
  return hasComponent(world, card, world.Selected);
}

function zoneEntity(world: TableWorld, { kind, seat, cards }: ZoneModel): EntityId {
  const { Zone } = world;
  const zone = query(world, [Zone]).find((id) => Zone[id].kind === kind && Zone[id].seat === seat) ?? addEntity(world);
  addComponent(world, zone, Zone);
  Zone[zone] = { kind, seat, size: cards.length };
  return zone;
}

/** The same face from another zone or, for a card that was just revealed, a back from the zone that shrank. */
function cardThatMoved(world: TableWorld, loose: Set<EntityId>, card: CardModel): EntityId | undefined {
  if (card.face === null) return undefined;
  const withFace = (face: string | null): EntityId | undefined =>
    [...loose].find((entity) => world.Face[entity].face === face);
  return withFace(card.was ?? card.face) ?? withFace(null);
}

function place(world: TableWorld, entity: EntityId, { zone, index, card }: Vacancy, loose?: Set<EntityId>): void {
  loose?.delete(entity);
  world.Face[entity] = card;
  world.InZone[entity] = { zone, index };
  setTag(world, entity, world.Winning, card.winning === true);
}

function dismiss(world: TableWorld, card: EntityId, exit: TableWorld['Leaving'][number]): void {
  const { InZone, Selected, Dragged, Playable, Refused, Hinted, Winning, Leaving } = world;
  removeComponents(world, card, InZone, Selected, Dragged, Playable, Refused, Hinted, Winning);
  addComponent(world, card, Leaving);
  Leaving[card] = exit;
}

/** New cards go round the table one at a time. The layout gives them their first pose. */
function deal(world: TableWorld, vacancies: Vacancy[]): void {
  const gap = Math.min(DEAL_GAP, DEAL_SPREAD / vacancies.length);
  vacancies
    .toSorted((a, b) => a.index - b.index)
    .forEach((vacancy, order) => {
      const card = addEntity(world);
      addComponents(world, card, [world.Face, world.InZone, world.Delay]);
      world.Delay[card] = order * gap;
      place(world, card, vacancy);
    });
}

function markSeats(world: TableWorld, { seats, active }: TableModel): void {
  const { SeatNumber, Active } = world;
  for (let seat = query(world, [SeatNumber]).length; seat < seats; seat++) {
    const entity = addEntity(world);
    addComponent(world, entity, SeatNumber);
    SeatNumber[entity] = seat;
  }
  for (const entity of query(world, [SeatNumber])) setTag(world, entity, Active, active.includes(SeatNumber[entity]));
}
