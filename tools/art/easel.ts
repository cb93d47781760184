import '../../src/art/fonts.css';
import { AVATARS, laterFaces, paintAvatar } from '../../src/art/avatars';
import { CARD_HEIGHT, CARD_WIDTH, paintFramed } from '../../src/art/card-frame';
import { loadFonts } from '../../src/art/fonts';
import type { Backdrop } from '../../src/art/game-art';
import { BOT_FACES, PRIZE_FACES } from '../../src/art/later-faces';
import { LOGO_RATIO, paintAppIcon, paintLogo } from '../../src/art/logo';
import { BACKS, TABLES } from '../../src/art/looks';
import type { Context } from '../../src/art/print/figure';
import { paint } from '../../src/art/print/figure';
import { PROP_NAMES, PROP_SIZE, paintProp } from '../../src/art/props';
import type { GameId } from '../../src/rules/game';
import { CARDS as LOBO_CARDS } from '../../src/rules/lobo-77/cards';
import { CARDS, FACES } from '../../src/rules/skull-king/cards';
import { type Language, setLanguage } from '../../src/text/catalogue';
import { firstScreenText } from '../../src/text/first-screen';
import { COVER_HEIGHT, COVER_WIDTH, paintCover } from './cover';
import { ART, loadCardNames } from './games';

type Subject = [width: number, height: number, paint: (ctx: Context) => void];

function family<Name extends string>(prefix: string, names: readonly Name[], subject: (name: Name) => Subject) {
  return Object.fromEntries(names.map((name) => [`${prefix}/${name}`, subject(name)]));
}

function deck(game: GameId, faces: readonly string[]): Record<string, Subject> {
  const card = (face: string): Subject => [
    CARD_WIDTH,
    CARD_HEIGHT,
    (ctx) => ART[game].paintCard(ctx, face === 'back' ? null : face),
  ];
  return family(game, [...faces, 'back'], card);
}

const BACKDROPS: Record<string, Backdrop> = {
  'skull-king': ART['skull-king'].backdrop,
  'lobo-77': ART['lobo-77'].backdrop,
  ...TABLES,
};

const SUBJECTS: Record<string, Subject> = {
  ...deck('skull-king', [...new Set([...CARDS, ...FACES])]),
  ...deck('lobo-77', LOBO_CARDS),
  ...family('avatar', [...AVATARS, ...Object.keys({ ...BOT_FACES, ...PRIZE_FACES }), 'ghost'], (id) => [
    64,
    64,
    (ctx) => paintAvatar(ctx, id, 64),
  ]),
  ...family('prop', PROP_NAMES, (prop) => [PROP_SIZE, PROP_SIZE, (ctx) => paintProp(ctx, prop)]),
  ...family('back', Object.keys(BACKS), (id) => [CARD_WIDTH, CARD_HEIGHT, (ctx) => paintFramed(ctx, BACKS[id])]),
  ...family('table', Object.keys(BACKDROPS), (id) => [
    360,
    640,
    (ctx) => paint(ctx, BACKDROPS[id](360, 640, { x: 180, y: 270, radius: 90 })),
  ]),
  logo: [320, 320 / LOGO_RATIO, (ctx) => paintLogo(ctx, 320)],
  icon: [64, 64, (ctx) => paintAppIcon(ctx, 64)],
  'maskable-icon': [64, 64, (ctx) => paintAppIcon(ctx, 64, true)],
  cover: [COVER_WIDTH, COVER_HEIGHT, paintCover],
  'wide-cover': [960, COVER_HEIGHT, (ctx) => paintCover(ctx, 960)],
};

/** Runs in the browser, where `openStudio` puts it, and paints any of the game's pictures by name. */
const easel = {
  names: Object.keys(SUBJECTS),

  async prepare(chosen: Language): Promise<void> {
    await setLanguage(chosen);
    await Promise.all([loadFonts(), laterFaces.load(), firstScreenText.load(), loadCardNames()]);
  },

  paint(name: string, scale = 1): Context {
    if (!SUBJECTS[name]) throw new Error(`There is no picture named "${name}"`);
    const [width, height, paint] = SUBJECTS[name];
    const canvas = Object.assign(document.createElement('canvas'), { width: width * scale, height: height * scale });
    const ctx = canvas.getContext('2d', { willReadFrequently: true }) as Context;
    ctx.scale(scale, scale);
    paint(ctx);
    return ctx;
  },
};

declare global {
  interface Window {
    easel: typeof easel;
  }
}

window.easel = easel;
