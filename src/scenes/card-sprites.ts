import { type EntityId, hasComponent, query } from 'bitecs';
import type Phaser from 'phaser';
import { CARD_HEIGHT, CARD_WIDTH, paintCard } from '../art/cards';
import { FOCUS, GOLD, INK, PANEL } from '../art/palette';
import type { GameId } from '../rules/game';
import type { Plan } from '../systems/seating';
import type { TableWorld } from '../systems/world';
import type { CardModel } from '../tables/presenter';
import type { StageScene } from './stage-scene';

type Image = Phaser.GameObjects.Image;

interface Sprite {
  root: Phaser.GameObjects.Container;
  face: Image;
  shade: Image;
  ring: Image;
}

const CORNER = 6;
const RING = 4;
const HINT = '#7FE0A8';
/** Shrinking a texture to less than half makes it shimmer, so the small backs by the seats have their own. */
const SMALL_SHARE = 0.45;

/** One sprite for each card entity, in the card's own units and scaled to its pose. */
export class CardSprites {
  private readonly sprites = new Map<EntityId, Sprite>();
  /** The widest that a card lies on this table, which is what its texture is painted for. */
  private readonly fullWidth: number;

  constructor(
    private readonly scene: StageScene,
    private readonly game: GameId,
    plan: Plan,
  ) {
    this.fullWidth = Math.max(plan.handCardWidth, plan.deck.width);
  }

  draw(world: TableWorld): void {
    const cards = new Set(query(world, [world.Pose]));
    for (const [card, sprite] of this.sprites) {
      if (cards.has(card)) continue;
      sprite.root.destroy();
      this.sprites.delete(card);
    }
    for (const card of cards) this.drawCard(world, card, this.sprites.get(card) ?? this.add(card));
  }

  private drawCard(world: TableWorld, card: EntityId, { root, face, shade, ring }: Sprite): void {
    const { x, y, width, angle, alpha, flip } = world.Pose[card];
    root.setVisible(alpha > 0.01);
    if (!root.visible) return;

    const has = (tag: object): boolean => hasComponent(world, card, tag);
    const scale = width / CARD_WIDTH;
    const { depth } = world.Target[card];
    root.setPosition(x, y).setAngle(angle).setAlpha(alpha);
    root.setScale(scale * Math.max(0.02, Math.abs(2 * flip - 1)), scale);
    // Setting a depth sorts the whole display list again.
    if (root.depth !== depth) root.setDepth(depth);

    const key = this.faceTexture(flip > 0.5 ? world.Face[card] : { face: null }, width);
    if (face.texture.key !== key) face.setTexture(key).setDisplaySize(CARD_WIDTH, CARD_HEIGHT);
    shade.setVisible(has(world.Refused));
    const chosen = has(world.Selected) && !has(world.Refused);
    const colour = has(world.Winning) ? GOLD : chosen ? FOCUS : has(world.Hinted) ? HINT : null;
    ring.setVisible(colour !== null);
    if (colour) ring.setTexture(this.blank(colour, RING));
  }

  private add(card: EntityId): Sprite {
    const image = (colour: string, margin = 0): Image =>
      this.scene.add
        .image(0, 0, this.blank(colour, margin))
        .setDisplaySize(CARD_WIDTH + 2 * margin, CARD_HEIGHT + 2 * margin);
    const shadow = image(INK, 0.6).setPosition(-0.4, 1.8).setAlpha(0.7);
    const [ring, face, shade] = [image(GOLD, RING), image(INK), image(PANEL).setAlpha(0.48)];
    const sprite = { root: this.scene.add.container(0, 0, [shadow, ring, face, shade]), face, shade, ring };
    this.sprites.set(card, sprite);
    return sprite;
  }

  private faceTexture({ face, bonus, washed }: CardModel, shownWidth: number): string {
    const small = face === null && shownWidth < this.fullWidth * SMALL_SHARE;
    const scale = (this.fullWidth * (small ? SMALL_SHARE : 1)) / CARD_WIDTH;
    return this.scene.texture(
      `card ${face} ${small} ${washed === true}`,
      CARD_WIDTH * scale,
      CARD_HEIGHT * scale,
      (ctx) => {
        ctx.scale(scale, scale);
        paintCard(ctx, this.game, face, { bonus });
        if (!washed) return;
        ctx.globalCompositeOperation = 'saturation';
        fillCardShape(ctx, '#808080', 0);
      },
    );
  }

  /** A card's shape in one colour. Tints would do, but the Canvas renderer has none. */
  private blank(colour: string, margin: number): string {
    const scale = this.fullWidth / CARD_WIDTH;
    const [width, height] = [CARD_WIDTH, CARD_HEIGHT].map((side) => (side + 2 * margin) * scale);
    return this.scene.texture(`blank ${colour} ${margin}`, width, height, (ctx) => {
      ctx.scale(scale, scale);
      fillCardShape(ctx, colour, margin);
    });
  }
}

function fillCardShape(ctx: CanvasRenderingContext2D, colour: string, margin: number): void {
  ctx.beginPath();
  ctx.roundRect(0.3, 0.3, CARD_WIDTH + 2 * margin - 0.6, CARD_HEIGHT + 2 * margin - 0.6, CORNER + margin);
  ctx.fillStyle = colour;
  ctx.fill();
}
