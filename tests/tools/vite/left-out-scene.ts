// Read by phaser-check.test.ts, and never run. Each line that uses a part left out of the build names it.
import Phaser, { GameObjects } from 'phaser';

export class LeftOutScene extends Phaser.Scene {
  create(): unknown[] {
    const image = this.add.image(0, 0, 'card').setAlpha(0.5).setBlendMode(Phaser.BlendModes.ADD);
    const { add, tweens } = this;
    const { load } = this; // Phaser.Scene#load
    return [
      load,
      tweens.add({ targets: image, x: 1 }),
      [Phaser.AUTO, Phaser.Scale.NONE, Phaser.Scenes.Events.SHUTDOWN, GameObjects.Image, this.tweens.timeScale],
      this.add.text(0, 0, 'Ahoy'), // Phaser.GameObjects.GameObjectFactory#text
      add.rectangle(), // Phaser.GameObjects.GameObjectFactory#rectangle
      this.make.image({}), // Phaser.GameObjects.GameObjectCreator#image
      Phaser.Math, // Phaser.Math
      GameObjects.Text, // Phaser.GameObjects.Text
      this.input, // Phaser.Scene#input
      this.data, // Phaser.Scene#data
      // biome-ignore lint/complexity/useLiteralKeys: this way of reading a member is checked too
      this['sound'], // Phaser.Scene#sound
      image.scene.game.anims, // Phaser.Game#anims
      image.enableFilters(), // Phaser.GameObjects.Image#enableFilters
      image.setInteractive(), // Phaser.GameObjects.GameObject#setInteractive
      this.textures.addDynamicTexture('key'), // Phaser.Textures.TextureManager#addDynamicTexture
    ];
  }
}
