import type Phaser from 'phaser';
import { CARD_HEIGHT, CARD_WIDTH } from '../art/card-frame';
import { billing } from '../art/moments/billing';
import { COMMON_STORYBOARDS } from '../art/moments/common';
import { foreground } from '../art/moments/motions';
import {
  FREED,
  HIT,
  type Picture,
  type Piece,
  type Player,
  poseAt,
  type Scenery,
  type Setting,
} from '../art/moments/storyboard';
import { mix } from '../art/palette';
import { polar, TURN } from '../art/print/paths';
import { partOf } from '../games';
import type { Seat } from '../rules/game';
import { centreOf, clamp, type Point } from '../systems/geometry';
import type { Plan } from '../systems/plan';
import { momentIn, type Showing } from '../systems/spotlight';
import type { Table } from '../systems/table';
import type { Moment } from '../tables/cue';
import { PAINTING_MS, type StageHost, type StageScene } from './stage-scene';

const DEPTH = 800;
/** The size of a big moment, in its storyboard's units. */
const [WIDTH, HEIGHT] = [360, 390];
const FADE_IN = 120;
/** The pictures go first, and then the sky, so that no frame has to blend them and the table at once. */
const FADE_OUT = 90;
const SHAKE_MS = 320;
const RAYS = 14;
/** At any higher speed a moment would be a flash that nobody can read, so it is left out. */
const FASTEST = { big: 3, small: 5 };

type Sprite = Phaser.GameObjects.Image | Phaser.GameObjects.Graphics;

const ink = (colour: string): number => Number.parseInt(colour.slice(1), 16);

/** A moment that is being drawn. */
interface Staged extends Scenery {
  moment: Moment;
  origin: Point;
  /** Pixels for each of the storyboard's units. */
  scale: number;
  /** Not painted yet, the first to be needed first. */
  unpainted: Picture[];
  textures: Map<Picture, string>;
  /** By piece. */
  sprites: (Sprite | undefined)[];
}

/** Draws the world's moment at the world's time. It has no clock, so a pause, a hurry or a jump needs no special case. */
export class MomentPlayer {
  private readonly sky: Phaser.GameObjects.Graphics;
  private staged: Staged | null = null;

  constructor(
    private readonly scene: StageScene,
    private readonly host: StageHost,
    private readonly table: Table,
    private readonly plan: Plan,
  ) {
    this.sky = scene.add.graphics().setDepth(DEPTH);
  }

  draw(): void {
    const { world, settings } = this.table;
    const due = momentIn(world);
    if (due?.moment !== this.staged?.moment) {
      this.strike();
      // Beside a big screen, the moments are its to show.
      const isShown =
        due && this.plan.layout !== 'hand' && settings.speed.peek() <= FASTEST[due.moment.words ? 'big' : 'small'];
      if (isShown) this.staged = this.stage(due.moment);
    }
    const { staged } = this;
    this.host.spotlight.showing.value = staged && due && due.time >= 0 ? due : null;
    if (!staged || !due) return;
    this.paintAhead(staged);
    if (due.time >= 0) this.show(staged, world.reducedMotion ? { ...due, time: staged.still } : due);
  }

  private stage(moment: Moment): Staged {
    const { width, height } = this.host.viewport;
    const { origin, scale } = moment.words
      ? this.acrossTable()
      : { origin: centreOf(this.plan.centre), scale: this.plan.unit };
    const local = ({ x, y }: Point): Point => ({ x: (x - origin.x) / scale, y: (y - origin.y) / scale });
    const playerAt = (seat: Seat): Player => ({
      ...this.host.spotlight.labelOf(seat),
      own: seat === this.table.shown.peek()?.model.viewer,
      plate: local(centreOf(this.plan.plates[seat])),
      tray: local(centreOf(this.plan.trays[seat])),
    });
    const art = partOf(this.table.game, 'art');
    const setting: Setting = {
      players: moment.seats.map(playerAt),
      rivals: moment.rivals?.map(playerAt) ?? [],
      faces: moment.faces ?? [],
      numbers: moment.numbers ?? [],
      tone: moment.tone,
      lasts: moment.lasts,
      beats: moment.sounds.map(({ at }) => at),
      reach: { x: Math.max(origin.x, width - origin.x) / scale, y: Math.max(origin.y, height - origin.y) / scale },
      card: (face, across) => ({
        width: across + 2,
        height: (across * CARD_HEIGHT) / CARD_WIDTH + 2,
        paint(ctx) {
          ctx.scale(across / CARD_WIDTH, across / CARD_WIDTH);
          ctx.translate(-CARD_WIDTH / 2, -CARD_HEIGHT / 2);
          art.paintCard(ctx, face);
        },
      }),
    };
    const { storyboards } = partOf(this.table.game, 'table');
    const scenery = (storyboards?.[moment.name] ?? COMMON_STORYBOARDS[moment.name])(setting);
    const pieces = [
      ...scenery.pieces,
      ...foreground(scenery, setting.reach),
      ...(moment.words ? billing(moment.words(), setting) : []),
    ];
    const byEntrance = pieces.toSorted((a, b) => a.keys[0][0] - b.keys[0][0]);
    const unpainted = [...new Set(byEntrance.map(({ picture }) => picture))].filter((picture) => 'paint' in picture);
    return { ...scenery, pieces, moment, origin, scale, unpainted, textures: new Map(), sprites: [] };
  }

  /** As large as the screen allows, beside the side column. */
  private acrossTable(): Pick<Staged, 'origin' | 'scale'> {
    const { viewport } = this.host;
    const [width, height] = [this.plan.side?.x ?? viewport.width, viewport.height];
    return {
      origin: { x: width / 2, y: height / 2 },
      scale: Math.min(width / WIDTH, height / HEIGHT, Math.max(2, this.plan.unit * 1.2)),
    };
  }

  /** A few pictures a frame. One that is late stays out of sight for a frame, which is better than a freeze. */
  private paintAhead({ unpainted, textures, scale }: Staged): void {
    const until = performance.now() + PAINTING_MS;
    while (unpainted.length > 0 && performance.now() < until) {
      const [picture] = unpainted.splice(0, 1);
      const { width, height, paint } = picture;
      const key = this.scene.texture(`moment ${textures.size}`, width * scale, height * scale, (ctx) => {
        ctx.scale(scale, scale);
        ctx.translate(width / 2, height / 2);
        paint(ctx);
      });
      textures.set(picture, key);
    }
  }

  private show(staged: Staged, { time, follows, isFollowed }: Showing): void {
    const { moment, origin, scale, pieces, sprites, shake = 0 } = staged;
    const [risen, left] = [Math.min(1, time / FADE_IN), (moment.lasts - time) / FADE_OUT];
    const fade = moment.words ? clamp(Math.min(risen, left - 1), 0, 1) : 1;
    const jolt = time < HIT ? 0 : shake * Math.max(0, 1 - (time - HIT) / SHAKE_MS);
    const [dx, dy] = [jolt * Math.sin(time * 0.11), jolt * Math.cos(time * 0.083)];
    // Between two big moments the table stays dark, or it would flash.
    this.showSky(staged, time, Math.min(1, follows ? 1 : risen, isFollowed ? 1 : left), fade);
    const { ratio } = this.host.viewport;
    const onPixel = (place: number): number => Math.round(place * ratio) / ratio;
    for (const [order, { picture, keys }] of pieces.entries()) {
      const pose = poseAt(keys, time);
      if (!pose) continue;
      sprites[order] ??= this.addSprite(staged, picture)?.setDepth(DEPTH + 1 + order);
      // A picture that lies pixel for pixel on the screen is copied, which costs Canvas far less than resampling it.
      sprites[order]
        ?.setScale((pose.scale * pose.wide) / ratio, (pose.scale * pose.tall) / ratio)
        .setPosition(onPixel(origin.x + (pose.x + dx) * scale), onPixel(origin.y + (pose.y + dy) * scale))
        .setAngle(pose.angle)
        .setAlpha(clamp(pose.alpha, 0, 1) * fade);
    }
  }

  /** Measured in the device's pixels. A picture that is not painted yet has none. */
  private addSprite({ textures, scale }: Staged, picture: Piece['picture']): Sprite | undefined {
    if ('colour' in picture) {
      const [width, height] = [picture.width, picture.height].map((side) => side * scale * this.host.viewport.ratio);
      return this.scene.add
        .graphics()
        .fillStyle(ink(picture.colour))
        .fillRect(-width / 2, -height / 2, width, height);
    }
    const texture = textures.get(picture);
    if (!texture) return undefined;
    const image = this.scene.add.image(0, 0, texture);
    return image.setDisplayOrigin(Math.round(image.width / 2), Math.round(image.height / 2));
  }

  private showSky({ sky, rays, origin, scale }: Staged, time: number, darkness: number, fade: number): void {
    if (!sky) return;
    const { width, height } = this.host.viewport;
    this.sky.clear().fillStyle(ink(sky), darkness).fillRect(0, 0, width, height);
    this.hideTable(darkness === 1);
    if (!rays || time < HIT || fade === 0) return;
    const hub = [origin.x, origin.y - 50 * scale] as const;
    const half = 0.24 * Math.min(1, 0.4 + (time - HIT) / (FREED - HIT));
    const edge = (step: number) => polar((step * TURN) / RAYS + time / 9000, Math.hypot(width, height), hub);
    this.sky.fillStyle(ink(mix(sky, rays, 0.6 * fade)));
    for (let ray = 0; ray < RAYS; ray++) this.sky.fillTriangle(...hub, ...edge(ray - half), ...edge(ray + half));
  }

  /** Without a GPU, each layer that fills the screen costs several milliseconds a frame, even under an opaque sky. */
  private hideTable(isHidden: boolean): void {
    const { children, cameras } = this.scene;
    for (const child of children.list as Sprite[])
      child.cameraFilter = isHidden && child.depth < DEPTH ? cameras.main.id : 0;
  }

  /** The pictures are large and seldom needed twice, so none is kept. */
  private strike(): void {
    if (!this.staged) return;
    for (const sprite of this.staged.sprites) sprite?.destroy();
    for (const key of this.staged.textures.values()) this.scene.release(key);
    this.sky.clear();
    this.hideTable(false);
    this.staged = null;
  }
}
