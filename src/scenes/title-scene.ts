import type Phaser from 'phaser';
import { paint } from '../art/print/figure';
import { type Piece, seascape } from '../art/seascape';
import { type StageHost, StageScene } from './stage-scene';

type Image = Phaser.GameObjects.Image;

/** The night sea behind the home screen and the lobby: a paper theatre of cut-outs that slide and rock. */
export class TitleScene extends StageScene {
  constructor(host: StageHost) {
    super('title', host);
  }

  protected build(): void {
    const { width, height } = this.host.viewport;
    seascape(width, height).forEach((piece, index) => {
      const image = this.picture(`title-${index}`, piece.width, piece.height, (ctx) => paint(ctx, piece.figure));
      // Things afloat turn about their waterline.
      image.setOrigin(0.5, 0.8).setPosition(piece.x + piece.width * 0.5, piece.y + piece.height * 0.8);
      if (!this.host.reducedMotion.value) this.animate(image, piece, index);
    });
  }

  /** `index` gives each piece a period of its own, so that nothing moves in step. */
  private animate(image: Image, { role, width, height }: Piece, index: number): void {
    if (role === 'star') this.sway(image, { alpha: 0.15 }, 900 + index * 230);
    if (role === 'cloud') this.sway(image, { x: image.x + width * 0.25 }, 1300 * index);
    if (role === 'waves') this.roll(image, width - this.host.viewport.width, index);
    if (role === 'ship') {
      this.sway(image.setAngle(-4), { angle: 4 }, 2300);
      this.sway(image, { y: image.y + height * 0.025 }, 1700);
    }
    if (role === 'tentacle') {
      this.sway(image.setAngle(-7), { angle: 7 }, 110 * index);
      this.surface(image, height, index);
    }
  }

  private sway(image: Image, to: Record<string, number>, duration: number): void {
    this.tweens.add({ targets: image, ...to, duration, ease: 'Sine.easeInOut', yoyo: true, repeat: -1 });
  }

  private roll(image: Image, wavelength: number, index: number): void {
    const x = { from: image.x - wavelength, to: image.x };
    this.tweens.add({ targets: image, x, duration: 4200 + wavelength * 18, repeat: -1 });
    this.sway(image, { y: image.y + wavelength * 0.035 }, 1100 + index * 70);
  }

  private surface(image: Image, height: number, index: number): void {
    const rest = { delay: 3000 + (index % 3) * 2500, hold: 1200, repeatDelay: 7000 };
    const y = image.y + height;
    this.tweens.add({ targets: image, y, ...rest, duration: 2000, ease: 'Sine.easeInOut', yoyo: true, repeat: -1 });
  }
}
