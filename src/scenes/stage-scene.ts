import type { ReadonlySignal } from '@preact/signals';
import Phaser from 'phaser';
import type { Looks } from '../art/game-art';
import type { Spotlight } from '../systems/spotlight';

export interface Viewport {
  width: number;
  height: number;
  /** Device pixels for each CSS pixel. */
  ratio: number;
}

/** What the stage gives each of its scenes. */
export interface StageHost {
  readonly viewport: Viewport;
  readonly reducedMotion: ReadonlySignal<boolean>;
  readonly spotlight: Spotlight;
  readonly looks: Looks;
  /** Starts the frames again after a rest. */
  wake(): void;
}

/** A large picture takes tens of milliseconds, so a frame starts on no more of them once it has spent this. */
export const PAINTING_MS = 8;

const SCRATCH = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d');

/** A scene measured in CSS pixels, whose textures are painted at the device's resolution and die with it. */
export abstract class StageScene extends Phaser.Scene {
  private readonly painted = new Set<string>();

  constructor(
    key: string,
    protected readonly host: StageHost,
  ) {
    super(key);
  }

  /** Builds everything from nothing. The stage makes a new scene on a resize, a new language or a lost context. */
  protected abstract build(): void;

  create(): void {
    this.cameras.main.setOrigin(0, 0).setZoom(this.host.viewport.ratio);
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => {
      for (const key of this.painted) this.textures.remove(key);
      this.painted.clear();
    });
    this.build();
  }

  /** The stage draws no frames while this holds. */
  isAtRest(): boolean {
    return this.tweens.getTweens().length === 0;
  }

  /** Paints a texture the first time that its key is asked for. Give its images a size with `setDisplaySize`. */
  texture(key: string, width: number, height: number, paint: (ctx: CanvasRenderingContext2D) => void): string {
    if (this.painted.has(key)) return key;
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.ceil(width * this.host.viewport.ratio));
    canvas.height = Math.max(1, Math.ceil(height * this.host.viewport.ratio));
    const ctx = canvas.getContext('2d');
    if (!ctx) throw new Error('The browser gave no 2D canvas to paint on');
    ctx.scale(canvas.width / width, canvas.height / height);
    paint(ctx);
    // A canvas puts off its painting until it is first drawn, which would be in the middle of a motion.
    SCRATCH?.drawImage(canvas, 0, 0, 1, 1);
    SCRATCH?.clearRect(0, 0, 1, 1);
    // Unlike `addCanvas`, this reads no pixels back.
    this.textures.addImage(key, canvas as unknown as HTMLImageElement);
    this.painted.add(key);
    return key;
  }

  isPainted(key: string): boolean {
    return this.painted.has(key);
  }

  /** Frees a texture that no image shows any more. */
  release(key: string): void {
    if (this.painted.delete(key)) this.textures.remove(key);
  }

  /** An image of a painted texture, centred on the origin and at its painted size. */
  picture(
    key: string,
    width: number,
    height: number,
    paint: (ctx: CanvasRenderingContext2D) => void,
  ): Phaser.GameObjects.Image {
    return this.add.image(0, 0, this.texture(key, width, height, paint)).setDisplaySize(width, height);
  }
}
