import { batch, computed, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { addComponent, addEntity, type EntityId, query, removeComponent } from 'bitecs';
import { Feed } from '../lib/feed';
import type { AnyGame, GameId, Step, Tagged } from '../rules/game';
import type { Cue } from '../tables/cue';
import type { Presenter } from '../tables/presenter';
import { autoplay, countDown, playAhead, takeDueCard } from './autoplay';
import type { Layout } from './frame';
import type { Point, Rect } from './geometry';
import { endHurry, mayHurry } from './hurry';
import { layout } from './layout';
import { motion, shake } from './motion';
import { markHand, offers } from './offers';
import { pieces } from './pieces';
import { type Reading, read } from './reading';
import { reconcile } from './reconcile';
import { effects, forget, jump, receive, turnFlow } from './turn-flow';
import {
  attach,
  createTableWorld,
  type DropReason,
  type Helps,
  handCards,
  hasAny,
  isIdle,
  removeAll,
  setTag,
  spawn,
  stepsWith,
  type TableWorld,
} from './world';

/** Every tick runs these, in this order. A test holds the table in docs/table.md to this list. */
export const SYSTEMS = [
  turnFlow,
  effects,
  reconcile,
  forget,
  offers,
  markHand,
  autoplay,
  countDown,
  endHurry,
  layout,
  pieces,
  motion,
];

export interface TableSettings {
  /** How many times faster than normal the table runs. */
  speed: ReadonlySignal<number>;
  reducedMotion: ReadonlySignal<boolean>;
}

/** One table's world. Its methods write to the world, its systems work on it, and its signals say what came of it. */
export class Table {
  readonly game: GameId;
  readonly world: TableWorld;
  private readonly reading: Signal<Reading>;

  // Each part of the reading by itself, so that a component is rendered again only for those that it uses.
  readonly plan = this.part('plan');
  readonly shown = this.part('shown');
  readonly cued = this.part('cued');
  readonly log = this.part('log');
  readonly idle = this.part('idle');
  readonly paused = this.part('paused');
  readonly awaited = this.part('awaited');
  readonly legal = this.part('legal');
  readonly moves = this.part('moves');
  readonly inFlight = this.part('inFlight');
  readonly hand = this.part('hand');
  readonly selected = this.part('selected');
  readonly arrived = this.part('arrived');
  readonly helps = this.part('helps');
  readonly mayQueue = this.part('mayQueue');
  readonly queued = this.part('queued');
  readonly forced = this.part('forced');
  readonly hurried = this.part('hurried');

  /** Each cue as it begins. */
  readonly cues = new Feed<Cue>();
  /** The place of a card whose countdown is over. Whoever listens plays it. */
  readonly dueCards = new Feed<number>();
  /** A card that was chosen ahead, and will not be played. */
  readonly drops = new Feed<{ place: number; why: DropReason }>();
  /** There is something new to draw. */
  readonly changes = new Feed<void>();
  /** Set by the scene, once it has drawn the cards. */
  readonly drawn = signal(false);

  constructor(
    readonly rules: AnyGame,
    readonly presenter: Presenter,
    readonly settings: TableSettings,
  ) {
    this.game = rules.id;
    this.world = createTableWorld(presenter, rules.pace);
    this.reading = signal(read(this.world));
  }

  /** Nothing will change until one of the methods below is called. */
  get atRest(): boolean {
    const { world } = this;
    return (world.paused || (isIdle(world) && !hasAny(world, world.Countdown))) && !hasAny(world, world.Moving);
  }

  tick(elapsed: number): void {
    const { world, settings } = this;
    world.elapsed = elapsed * settings.speed.peek();
    world.reducedMotion = settings.reducedMotion.peek();
    // Presenters read signals, such as the language. An effect that calls the table must not come to depend on them.
    untracked(() => {
      for (const system of SYSTEMS) system(world);
      if (world.dirty) this.publish();
    });
  }

  /** Plays these steps after whatever still waits. */
  receive(steps: Step[]): void {
    this.change((world) => receive(world, steps));
  }

  /** Shows this step at once. The log starts again, from the `earlier` steps. */
  jump(step: Step, earlier?: Step[]): void {
    this.change((world) => jump(world, step, earlier));
  }

  /** A move is on its way to the host. */
  sent(move: Tagged): void {
    this.change((world) => {
      spawn(world, world.InFlight, move);
      for (const card of handCards(world)) removeComponent(world, card, world.Queued);
    });
  }

  /** The host has refused it. */
  refused(): void {
    this.change((world) => removeAll(world, world.InFlight));
  }

  resize(area: Rect, layout: Layout = 'whole'): void {
    this.change((world) => Object.assign(world, { area, layout }));
  }

  pause(paused: boolean): void {
    this.change((world) => Object.assign(world, { paused }));
  }

  help(helps: Helps): void {
    this.change((world) => Object.assign(world, { helps }));
  }

  /** Hurries up to the player's next question, where that is allowed. */
  hurry(): void {
    if (hasAny(this.world, this.world.Hurry) || !mayHurry(this.world)) return;
    this.change((world) => addComponent(world, addEntity(world), world.Hurry));
  }

  /** Chooses a card of the hand for the player's coming turn, or none. */
  queue(chosen: number | null): void {
    const play = playAhead(this.world);
    this.changeHand((world, card, place) => {
      if (play && place === chosen) attach(world, card, world.Queued, play);
      else removeComponent(world, card, world.Queued);
    });
  }

  /** Selects these places of the hand, and no others. */
  select(places: number[]): void {
    this.changeHand((world, card, place) => {
      if (places.includes(place)) attach(world, card, world.Selected, places.indexOf(place));
      else removeComponent(world, card, world.Selected);
    });
  }

  /** Rings the cards that a hint names. */
  hint(places: number[]): void {
    this.changeHand((world, card, place) => setTag(world, card, world.Hinted, places.includes(place)));
  }

  /** Holds a card of the hand at a point, or lets go of it. */
  drag(dragged: number, to: Point | null): void {
    this.changeHand((world, card, place) => {
      if (to && place === dragged) attach(world, card, world.Dragged, to);
      else removeComponent(world, card, world.Dragged);
    });
  }

  shake(shaken: number): void {
    this.changeHand((world, card, place) => place === shaken && shake(world, card));
  }

  /** The systems run at once, since a hidden tab or a sleeping stage has no next frame. */
  private change(write: (world: TableWorld) => void): void {
    untracked(() => write(this.world));
    this.world.dirty = true;
    this.tick(0);
  }

  private changeHand(write: (world: TableWorld, card: EntityId, place: number) => void): void {
    this.change((world) => {
      for (const [place, card] of handCards(world).entries()) write(world, card, place);
    });
  }

  /** Listeners run only after every system has, so they may call the table again. */
  private publish(): void {
    const { world } = this;
    const begun = stepsWith(world, world.Starting);
    const cues = begun.map((step) => world.Cue[step]);
    for (const step of begun) removeComponent(world, step, world.Starting);
    const dropped = [...query(world, [world.Dropped])];
    const drops = dropped.map((card) => ({ place: world.InZone[card].index, why: world.Dropped[card] }));
    for (const card of dropped) removeComponent(world, card, world.Dropped);
    const due = takeDueCard(world);
    world.dirty = false;
    batch(() => {
      this.reading.value = read(world, this.reading.peek());
      for (const cue of cues) this.cues.emit(cue);
    });
    for (const drop of drops) this.drops.emit(drop);
    if (due !== undefined) this.dueCards.emit(world.InZone[due].index);
    this.changes.emit();
  }

  private part<Name extends keyof Reading>(name: Name): ReadonlySignal<Reading[Name]> {
    return computed(() => this.reading.value[name]);
  }
}
