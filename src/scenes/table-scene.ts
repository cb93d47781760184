import { hasComponent, query } from 'bitecs';
import Phaser from 'phaser';
import { FOCUS, PANEL } from '../art/palette';
import { rail } from '../art/pieces';
import { paint } from '../art/print/figure';
import { partOf } from '../games';
import { centreOf, type Rect } from '../systems/geometry';
import type { Plan } from '../systems/plan';
import type { Table } from '../systems/table';
import { takeEffects } from '../systems/turn-flow';
import { CardSprites } from './card-sprites';
import { Dial } from './dial';
import { Effects } from './effects';
import { MomentPlayer } from './moment-player';
import { PieceSprites } from './piece-sprites';
import { type StageHost, StageScene } from './stage-scene';

/** After a longer gap the table catches up by its own means, not in one frame with every sound at once. */
const LONGEST_FRAME = 250;
const UNLIT = 0.25;

interface Parts {
  cards: CardSprites;
  pieces: PieceSprites;
  effects: Effects;
  moments: MomentPlayer;
  dial: Dial | null;
  /** By seat: the outline of its place for a card. */
  slots: Phaser.GameObjects.Image[];
}

/** Ticks a table, and draws its entities. */
export class TableScene extends StageScene {
  private parts: Parts | null = null;
  /** Null after a rest, whose length is not time that the table should make up. */
  private lastFrame: number | null = null;
  private changed = true;

  constructor(
    host: StageHost,
    private readonly table: Table,
  ) {
    super('table', host);
  }

  protected build(): void {
    const { table } = this;
    const plan = table.plan.peek();
    const stop = table.changes.subscribe(() => {
      this.changed = true;
      this.host.wake();
    });
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, stop);
    this.addCloth(plan);
    if (!plan) return;
    if (plan.pile) this.addSlot(plan.pile, plan.unit).setAlpha(UNLIT);
    const dial = table.shown.peek()?.model.dial;
    this.parts = {
      slots: plan.slots.map((slot) => this.addSlot(slot, plan.unit)),
      dial: dial ? new Dial(this, this.host, plan.centre, dial) : null,
      cards: new CardSprites(this, table.game, plan, this.host.looks.back.peek()),
      pieces: new PieceSprites(this, plan),
      effects: new Effects(this, plan),
      moments: new MomentPlayer(this, this.host, table, plan),
    };
  }

  override update(): void {
    const { table, parts } = this;
    const now = performance.now();
    this.tweens.timeScale = table.settings.speed.peek();
    table.tick(Math.min(LONGEST_FRAME, now - (this.lastFrame ?? now)));
    this.lastFrame = table.atRest ? null : now;
    this.changed = false;
    if (!parts) return;

    const { world } = table;
    parts.cards.draw(world);
    const model = table.shown.peek()?.model;
    parts.pieces.draw(world, model);
    const open = model?.zones.some(({ kind }) => kind === 'played') === true;
    for (const seat of query(world, [world.SeatNumber])) {
      const awaited = hasComponent(world, seat, world.Awaited);
      parts.slots[world.SeatNumber[seat]]?.setVisible(open).setAlpha(awaited ? 1 : UNLIT);
    }
    if (model?.dial) parts.dial?.show(model.dial);
    for (const effect of takeEffects(world)) parts.effects.play(effect);
    parts.moments.draw();
    if (!parts.cards.isBehind) table.drawn.value = true;
  }

  override isAtRest(): boolean {
    return !this.changed && !this.parts?.cards.isBehind && this.table.atRest && super.isAtRest();
  }

  private addCloth(plan: Plan | null): void {
    const { width, height } = this.host.viewport;
    const arena = plan?.arena ?? { x: 0, y: 0, width, height };
    const centre = { ...centreOf(plan?.centre ?? arena), radius: Math.min(arena.width, arena.height) * 0.46 };
    const backdrop = this.host.looks.backdrop.peek() ?? partOf(this.table.game, 'art').backdrop;
    this.picture('cloth', width, height, (ctx) => {
      paint(ctx, backdrop(width, height, centre));
      if (!plan?.rail) return;
      const edge = { ...centreOf(plan.rail), across: plan.rail.width / 2, down: plan.rail.height / 2 };
      paint(ctx, rail(width, height, edge, plan.unit));
    }).setOrigin(0);
  }

  private addSlot(slot: Rect, unit: number): Phaser.GameObjects.Image {
    const { x, y } = centreOf(slot);
    return this.picture('slot', slot.width, slot.height, (ctx) => {
      ctx.roundRect(3 * unit, 3 * unit, slot.width - 6 * unit, slot.height - 6 * unit, 5 * unit);
      ctx.fillStyle = `${PANEL}99`;
      ctx.fill();
      ctx.setLineDash([5 * unit, 4 * unit]);
      ctx.lineWidth = 1.5 * unit;
      ctx.strokeStyle = FOCUS;
      ctx.stroke();
    }).setPosition(x, y);
  }
}
