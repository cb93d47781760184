import { onDemand } from '../lib/on-demand';
import { ANIMALS, ghost } from './figures/animals';
import { FOCUS, GOLD, INK, mix, PAPER, STEEL } from './palette';
import { type Context, type Figure, flat, line, paintInSquare, place, solid, within } from './print/figure';
import { box, oval, times } from './print/paths';
import { rays } from './print/patterns';

export const AVATARS: readonly string[] = Object.keys(ANIMALS);
/** The first screen does without the bots' faces and the prizes. Until they are here, such a face is an empty rim. */
export const laterFaces = onDemand(() => import('./later-faces'));
const PRIZE_AVATARS = ['sheep', 'wolf', 'kraken'];
const DUSK = '#35506B';

function portrait(figure: Figure, ground: string, radius: number): Figure {
  const window = oval(0, 0, radius);
  const layers = [flat(window, ground), rays(0, 6, 60, 14, mix(ground, PAPER, 0.2)), place(figure, 0, 1, radius / 44)];
  return [within(window, layers), line(window, 2)];
}

function medallion(figure: Figure, ground: string, rim: string): Figure {
  return [flat(oval(0, 0, 50), INK), flat(oval(0, 0, 48.5), rim), ...portrait(figure, ground, 44)];
}

/** A cog for a rim tells a bot from a person at any size. */
function cog(id: string): Figure {
  const { figure = [], ground = DUSK } = (laterFaces.isLoaded && laterFaces().BOT_FACES[id]) || {};
  const teeth = times(12, (tooth) => place([solid(box(-6.5, -48.6, 13, 10, 2), STEEL, 0)], 0, 0, 1, tooth * 30));
  return [...teeth, flat(oval(0, 0, 44.5), STEEL), ...portrait(figure, ground, 40.5)];
}

const SCREEN: Figure = [
  solid(box(-14, 18, 28, 9, 2), STEEL, 0),
  solid(box(-29, -21, 58, 39, 5), STEEL, 0),
  solid(box(-24, -16, 48, 29, 2), FOCUS, 0),
];

function avatar(id: string): Figure {
  if (id === 'screen') return medallion(SCREEN, DUSK, STEEL);
  if (id === 'ghost') return medallion(ghost, '#46566B', STEEL);
  if (id.startsWith('bot-')) return cog(id);
  if (PRIZE_AVATARS.includes(id)) {
    const { figure = [], ground = DUSK } = (laterFaces.isLoaded && laterFaces().PRIZE_FACES[id]) || {};
    return medallion(figure, ground, GOLD);
  }
  const { figure, ground } = AVATARS.includes(id) ? ANIMALS[id as keyof typeof ANIMALS] : ANIMALS.penguin;
  return medallion(figure, ground, PAPER);
}

/** Paints one of `AVATARS`, one of `laterFaces`, 'ghost' or 'screen'. Any other id gets the first avatar. */
export function paintAvatar(ctx: Context, id: string, size: number): void {
  paintInSquare(ctx, avatar(id), size);
}
