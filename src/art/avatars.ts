import { onDemand } from '../lib/on-demand';
import { ANIMALS, ghost } from './figures/animals';
import { FOCUS, INK, mix, PAPER, STEEL } from './palette';
import { type Context, type Figure, flat, line, paintInSquare, place, solid, within } from './print/figure';
import { box, oval, times } from './print/paths';
import { rays } from './print/patterns';

export const AVATARS: readonly string[] = Object.keys(ANIMALS);
/** The first screen does without them. Until they are here, a bot is an empty cog. */
export const botFaces = onDemand(async () => (await import('./bot-faces')).BOT_FACES);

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
  const { figure = [], ground = '#35506B' } = (botFaces.isLoaded && botFaces()[id]) || {};
  const teeth = times(12, (tooth) => place([solid(box(-6.5, -48.6, 13, 10, 2), STEEL, 0)], 0, 0, 1, tooth * 30));
  return [...teeth, flat(oval(0, 0, 44.5), STEEL), ...portrait(figure, ground, 40.5)];
}

const SCREEN: Figure = [
  solid(box(-14, 18, 28, 9, 2), STEEL, 0),
  solid(box(-29, -21, 58, 39, 5), STEEL, 0),
  solid(box(-24, -16, 48, 29, 2), FOCUS, 0),
];

function avatar(id: string): Figure {
  if (id === 'screen') return medallion(SCREEN, '#35506B', STEEL);
  if (id === 'ghost') return medallion(ghost, '#46566B', STEEL);
  if (id.startsWith('bot-')) return cog(id);
  const { figure, ground } = AVATARS.includes(id) ? ANIMALS[id as keyof typeof ANIMALS] : ANIMALS.penguin;
  return medallion(figure, ground, PAPER);
}

/** Paints one of `AVATARS`, one of `botFaces`, 'ghost' or 'screen'. Any other id gets the first avatar. */
export function paintAvatar(ctx: Context, id: string, size: number): void {
  paintInSquare(ctx, avatar(id), size);
}
