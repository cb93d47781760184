// The build checks what the scenes use. Only a browser can tell that those parts still work beside the stand-ins.
import { bundlePhaser } from '../../tools/vite/phaser';
import { expect, test } from './fixtures';

async function drawWithEveryPart(renderer) {
  const Phaser = await import(`${location.origin}/slim-phaser.js`);
  const scene = await new Promise<Phaser.Scene>((resolve) => {
    new Phaser.Game({
      type: Phaser[renderer],
      banner: false,
      scale: { mode: Phaser.Scale.NONE, width: 10, height: 10 },
      render: { preserveDrawingBuffer: true },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game, add, cameras, textures, tweens } = scene;
  game.scale.resize(60, 20);

  const texture = textures.createCanvas('red', 10, 10);
  texture.context.fillStyle = 'red';
  texture.context.fillRect(0, 0, 10, 10);
  texture.refresh();
  const image = add.image(-45, 5, 'red');
  add.graphics().fillStyle(0x00ff00).fillRoundedRect(10, 0, 10, 10, 2).lineStyle(4, 0x0000ff).lineBetween(20, 5, 30, 5);
  cameras.main.setOrigin(0).setZoom(2);
  await new Promise((onComplete) => tweens.add({ targets: image, x: 5, duration: 80, ease: 'Back.out', onComplete }));
  await new Promise((resolve) => game.events.once(Phaser.Core.Events.POST_RENDER, resolve));

  const copy = new OffscreenCanvas(60, 20).getContext('2d');
  copy.drawImage(game.canvas, 0, 0);
  const destroyed = new Promise((resolve) => game.events.once(Phaser.Core.Events.DESTROY, resolve));
  game.destroy(true);
  await destroyed;
  return [10, 30, 50].map((x) => copy.getImageData(x, 10, 1, 1).data.join());
}

for (const renderer of ['CANVAS', 'WEBGL']) {
  test(`the slim Phaser draws with ${renderer}`, async ({ newPlayer }) => {
    const { code: script } = await bundlePhaser();
    const { page } = await newPlayer({
      url: 'blank',
      async prepare(page) {
        await page.route('**/blank?*', (route) => route.fulfill({ contentType: 'text/html', body: '<body>' }));
        await page.route('**/slim-phaser.js', (route) =>
          route.fulfill({ contentType: 'text/javascript', body: script }),
        );
      },
    });
    expect(await page.evaluate(drawWithEveryPart, renderer)).toEqual(['255,0,0,255', '0,255,0,255', '0,0,255,255']);
  });
}
