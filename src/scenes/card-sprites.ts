import { type EntityId, hasComponent, query } from 'bitecs';
import type Phaser from 'phaser';
import { CARD_HEIGHT, CARD_WIDTH, paintFramed, paintStrike } from '../art/card-frame';
import { FOCUS, GOLD, INK, PANEL } from '../art/palette';
import type { Figure } from '../art/print/figure';
import { partOf } from '../games';
import type { GameId } from '../rules/game';
import type { Plan } from '../systems/plan';
import type { TableWorld } from '../systems/world';
import type { CardModel } from '../tables/model';
import { PAINTING_MS, type StageScene } from './stage-scene';

type Images = Map<EntityId, Phaser.GameObjects.Image>;

const CORNER = 6;
/** Around the card in every texture, for its shadow or its ring. */
const MARGIN = 4;
const [WIDTH, HEIGHT] = [CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN];
const HINT = '#7FE0A8';
/** The width of the backs by the seats and in the trays, in units. */
const SMALL_WIDTH = 24;

/** Shrinking a texture to less than half makes it shimmer, so a card has one for each size at which it lies. */
type Size = 'small' | 'table' | 'hand';

/** One image for each card entity, and a second over the few that are ringed or dimmed: a full deal is 64 cards. */
export class CardSprites {
  /** Some face was left for a later frame. Its card shows its back, or its face at another size, meanwhile. */
  isBehind = false;
  private readonly faces: Images = new Map();
  private readonly marks: Images = new Map();
  private readonly widths: Record<Size, number>;
  /** A whole deck of these would take 70 MB on a large phone, so each is freed with its card. */
  private readonly handTextures = new Set<string>();
  private paintUntil = 0;

  constructor(
    private readonly scene: StageScene,
    private readonly game: GameId,
    plan: Plan,
    private readonly back?: Figure,
  ) {
    const table = plan.deck.width;
    // The rings and shades are painted at the hand's size, also where there is no hand.
    this.widths = { small: SMALL_WIDTH * plan.unit, table, hand: Math.max(table, plan.handCardWidth) };
  }

  draw(world: TableWorld): void {
    // A new scene, as after turning the phone, must not show the backs of cards that were face up a frame ago.
    const isNew = this.paintUntil === 0;
    this.isBehind = false;
    this.paintUntil = performance.now() + PAINTING_MS;
    for (const card of this.faces.keys()) {
      if (hasComponent(world, card, world.Face)) continue;
      discard(this.faces, card);
      discard(this.marks, card);
    }
    const unused = new Set(this.handTextures);
    for (const card of query(world, [world.Face, world.Pose])) {
      const { width, flip } = world.Pose[card];
      const size = this.sizeFor(hasComponent(world, card, world.Leaving) ? width : world.Target[card].width);
      // Asked for before the card has turned, so that it is painted before its flight and not in the middle of it.
      const face = this.faceTexture(world.Face[card], size === 'small' ? 'table' : size, isNew && flip > 0.5);
      if (face) unused.delete(face);
      const back = this.sizeFor(width) === 'small' ? 'small' : 'table';
      this.show(world, this.faces, card, flip > 0.5 && face ? face : this.paint({ face: null }, back), 0);
      const mark = flip > 0.5 ? this.markTexture(world, card) : null;
      if (mark) this.show(world, this.marks, card, mark, 0.5);
      else discard(this.marks, card);
    }
    for (const key of unused) {
      this.handTextures.delete(key);
      this.scene.release(key);
    }
  }

  private sizeFor(width: number): Size {
    return width <= this.widths.small * 1.2 ? 'small' : width <= this.widths.table * 1.05 ? 'table' : 'hand';
  }

  private show(world: TableWorld, images: Images, card: EntityId, texture: string, above: number): void {
    const image = images.get(card) ?? this.scene.add.image(0, 0, texture);
    images.set(card, image);
    const { x, y, width, angle, alpha, flip } = world.Pose[card];
    const scale = width / CARD_WIDTH;
    const depth = world.Target[card].depth + above;
    if (image.texture.key !== texture) image.setTexture(texture);
    // Setting a depth sorts the whole display list again.
    if (image.depth !== depth) image.setDepth(depth);
    image.setDisplaySize(WIDTH * scale * Math.max(0.02, Math.abs(2 * flip - 1)), HEIGHT * scale);
    image.setPosition(x, y).setAngle(angle).alpha = alpha;
  }

  private faceTexture(card: CardModel, size: Size, isUrgent: boolean): string | null {
    if (card.face === null) return null;
    const hasTime = isUrgent || performance.now() < this.paintUntil;
    if (hasTime || this.scene.isPainted(keyOf(card, size))) return this.paint(card, size);
    this.isBehind = true;
    const others = [
      keyOf(card, 'hand'),
      keyOf(card, 'table'),
      ...LOOKS.map((look) => keyOf({ ...card, ...look }, size)),
    ];
    return others.find((key) => this.scene.isPainted(key)) ?? null;
  }

  private paint(card: CardModel, size: Size): string {
    const { face, bonus, washed, struck } = card;
    if (size === 'hand') this.handTextures.add(keyOf(card, size));
    return this.texture(keyOf(card, size), size, (ctx) => {
      ctx.save();
      ctx.translate(-0.4, 1.8);
      ctx.fillStyle = `${INK}B3`;
      ctx.fill(cardShape(0.5));
      ctx.restore();
      if (face === null && this.back) paintFramed(ctx, this.back);
      else partOf(this.game, 'art').paintCard(ctx, face, { bonus });
      if (washed || struck) drain(ctx);
      if (struck) paintStrike(ctx);
    });
  }

  /** Tints would dim a card, but the Canvas renderer has none. */
  private markTexture(world: TableWorld, card: EntityId): string | null {
    const has = (tag: object): boolean => hasComponent(world, card, tag);
    if (has(world.Refused)) {
      return this.texture('shade', 'hand', (ctx) => {
        ctx.fillStyle = `${PANEL}7A`;
        ctx.fill(cardShape(0));
      });
    }
    const golden = has(world.Winning) || has(world.Queued) || has(world.Forced);
    const colour = golden ? GOLD : has(world.Selected) ? FOCUS : has(world.Hinted) ? HINT : null;
    if (!colour) return null;
    return this.texture(`ring ${colour}`, 'hand', (ctx) => {
      ctx.lineWidth = MARGIN;
      ctx.strokeStyle = colour;
      ctx.stroke(cardShape(MARGIN / 2 - 0.3));
    });
  }

  /** `paint` draws in the card's own units. */
  private texture(key: string, size: Size, paint: (ctx: CanvasRenderingContext2D) => void): string {
    const scale = this.widths[size] / CARD_WIDTH;
    return this.scene.texture(key, WIDTH * scale, HEIGHT * scale, (ctx) => {
      ctx.scale(scale, scale);
      ctx.translate(MARGIN, MARGIN);
      paint(ctx);
    });
  }
}

/** The looks that a card may have had a frame ago. */
const LOOKS = [false, true].map((washed) => ({ washed, struck: false }));

function keyOf({ face, washed, struck }: CardModel, size: Size): string {
  return `card ${face} ${struck ? 'struck' : washed === true} ${size}`;
}

function drain(ctx: CanvasRenderingContext2D): void {
  ctx.save();
  ctx.globalCompositeOperation = 'saturation';
  ctx.fillStyle = '#808080';
  ctx.fill(cardShape(-0.3));
  ctx.restore();
}

function discard(images: Images, card: EntityId): void {
  images.get(card)?.destroy();
  images.delete(card);
}

function cardShape(grown: number): Path2D {
  const shape = new Path2D();
  shape.roundRect(-grown, -grown, CARD_WIDTH + 2 * grown, CARD_HEIGHT + 2 * grown, CORNER + grown);
  return shape;
}
