// Which parts of Phaser the game ships. Paths are inside phaser/src. The build fails if a scene uses any other part,
// and tests/browser/phaser.spec.ts draws with every part listed.

export type Exports = { [name: string]: string | Exports };

export const EXPORTS: Exports = {
  Game: 'core/Game',
  Scene: 'scene/Scene',
  BlendModes: 'renderer/BlendModes',
  Core: { Events: 'core/events' },
  GameObjects: {
    Graphics: 'gameobjects/graphics/Graphics',
    Image: 'gameobjects/image/Image',
  },
  Renderer: { Events: 'renderer/events' },
  Scale: 'scale',
  Scenes: { Events: 'scene/events' },
  Textures: { FilterMode: 'textures/const' },
  TintModes: 'renderer/TintModes',
};

/** These register themselves with each scene when they are loaded. */
export const SCENE_PLUGINS = [
  'events/EventEmitter',
  'cameras/2d/CameraManager',
  'gameobjects/DisplayList',
  'gameobjects/GameObjectCreator',
  'gameobjects/UpdateList',
  'gameobjects/graphics/GraphicsFactory',
  'gameobjects/image/ImageFactory',
  'scene/ScenePlugin',
  'tweens/TweenManager',
];

const NOTHING = 'class {}';
const NO_FILTERS = 'class { length = 0; getActive() { return [] } destroy() {} }';

/** Modules that the parts above require but the game never uses, each with what stands in for it. */
export const STAND_INS: [path: RegExp, standIn: string][] = [
  [/^(animations\/AnimationManager|cache\/CacheManager|input\/InputManager)$/, NOTHING],
  [/^device\/(Audio|Video)$/, '{}'],
  [/^gameobjects\/components\/(Filters|PathFollower)$/, '{}'],
  [/^gameobjects\/components\/FilterList$/, NO_FILTERS],
  [/^gameobjects\/layer\/Layer$/, NOTHING],
  [/^gameobjects\/tilesprite\/TileSprite$/, 'class { setOrigin() { return null } }'],
  [/^math\/index$/, "{ RandomDataGenerator: require('./random-data-generator/RandomDataGenerator') }"],
  [/^math\/Vector3$/, NOTHING],
  [/^renderer\/snapshot\//, NOTHING],
  [/^renderer\/webgl\/renderNodes\/(filters\/|.*(Tile|MeshToQuad|Stamp))/, NOTHING],
  [/^renderer\/webgl\/renderNodes\/(BatchHandler(PointLight|Strip|Tri)|DynamicTextureHandler)$/, NOTHING],
  [/^renderer\/webgl\/shaders\/(Apply|Define)Light/, "''"],
  [/^textures\/(DynamicTexture$|parsers\/(?!index|Canvas|Image))/, NOTHING],
  [/^utils\/array\/matrix\/index$/, '{}'],
];
