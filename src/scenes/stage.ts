import { effect, type ReadonlySignal, signal } from '@preact/signals';
import Phaser from 'phaser';
import { loadFonts } from '../art/fonts';
import type { Looks } from '../art/game-art';
import { unlessSame } from '../lib/json';
import type { Spotlight } from '../systems/spotlight';
import type { Table } from '../systems/table';
import { language } from '../text/catalogue';
import type { StageHost, StageScene, Viewport } from './stage-scene';
import { TableScene } from './table-scene';
import { TitleScene } from './title-scene';

export interface StageOptions {
  parent: HTMLElement;
  /** The title scene shows while there is none. */
  table: ReadonlySignal<Table | null>;
  reducedMotion: ReadonlySignal<boolean>;
  spotlight: Spotlight;
  looks: Looks;
  /** Otherwise WebGL, where there is any. */
  canvasOnly: boolean;
}

/** Beyond this the eye gains nothing, and the textures cost a lot. */
const MAX_RATIO = 3;

/** Runs Phaser behind the interface, and draws frames only while something moves. */
export async function startStage(options: StageOptions): Promise<void> {
  const { parent, table, reducedMotion, spotlight, looks, canvasOnly } = options;
  await loadFonts();
  const viewport = watchViewport(parent);
  const game = await boot(parent, viewport.peek(), canvasOnly);
  const restorations = signal(0);
  let scene: StageScene | null = null;

  const host: StageHost = {
    get viewport() {
      return viewport.peek();
    },
    reducedMotion,
    spotlight,
    looks,
    // Waking runs a frame at once, which would lengthen the task that asked for it and be seen no sooner.
    wake: () => void requestAnimationFrame(() => game.loop.wake()),
  };

  function rebuild(): void {
    const { width, height, ratio } = viewport.peek();
    if (scene) {
      game.scene.stop(scene.scene.key);
      game.scene.remove(scene.scene.key);
    }
    game.scale.zoom = 1 / ratio;
    game.scale.resize(Math.round(width * ratio), Math.round(height * ratio));
    Object.assign(game.canvas.style, { width: `${width}px`, height: `${height}px` });
    const current = table.peek();
    scene = current ? new TableScene(host, current) : new TitleScene(host);
    game.scene.add('', scene, true);
    host.wake();
  }

  game.events.on(Phaser.Core.Events.POST_RENDER, () => scene?.isAtRest() && game.loop.sleep());
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => restorations.value++);
  const rebuildSoon = oncePerTask(rebuild);
  effect(() => {
    const causes = [
      viewport,
      language,
      reducedMotion,
      restorations,
      table,
      table.value?.plan,
      looks.back,
      looks.backdrop,
    ];
    for (const cause of causes) cause?.value;
    rebuildSoon();
  });
}

function boot(parent: HTMLElement, { width, height, ratio }: Viewport, canvasOnly: boolean): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: canvasOnly ? Phaser.CANVAS : Phaser.AUTO,
      parent,
      banner: false,
      // Every scene's backdrop covers the screen.
      clearBeforeRender: false,
      autoFocus: false,
      audio: { noAudio: true },
      // `Scale.RESIZE` ignores the pixel ratio, and is blurry on phones.
      scale: {
        mode: Phaser.Scale.NONE,
        width: width * ratio,
        height: height * ratio,
        zoom: 1 / ratio,
        // Phaser would measure its parent twice a second, which forces a layout. `watchViewport` needs none.
        resizeInterval: Number.POSITIVE_INFINITY,
      },
      callbacks: { postBoot: resolve },
    });
  });
}

function watchViewport(parent: HTMLElement): ReadonlySignal<Viewport> {
  const measure = (): Viewport => ({
    width: Math.max(1, parent.clientWidth),
    height: Math.max(1, parent.clientHeight),
    ratio: Math.min(MAX_RATIO, devicePixelRatio),
  });
  const viewport = signal(measure());
  // Zooming changes the ratio together with the size in CSS pixels, so this sees both.
  new ResizeObserver(() => {
    viewport.value = unlessSame(viewport.peek(), measure());
  }).observe(parent);
  return viewport;
}

function oncePerTask(work: () => void): () => void {
  let due = false;
  return () => {
    if (due) return;
    due = true;
    queueMicrotask(() => {
      due = false;
      work();
    });
  };
}
