import { CAPTAIN_FIGURES } from './figures/captains';
import { kraken } from './figures/legends';
import { ROBOTS } from './figures/robots';
import { sheep, wolfHead } from './figures/wolves';
import { type Figure, place } from './print/figure';

interface Face {
  figure: Figure;
  ground?: string;
}

/** By avatar id: `bot-` and a captain, or a robot's number from 1. */
export const BOT_FACES: Record<string, Face> = Object.fromEntries([
  ...Object.entries(CAPTAIN_FIGURES).map(([captain, face]) => [`bot-${captain}`, face]),
  ...ROBOTS.map((figure, index) => [`bot-${index + 1}`, { figure }]),
]);

/** Those that the voyage awards. */
export const PRIZE_FACES: Record<string, Face> = {
  sheep: { figure: [place(sheep, 0, 3, 0.9)], ground: '#5FB88A' },
  wolf: { figure: [place(wolfHead(), 0, 3, 0.85)], ground: '#452A7A' },
  kraken: { figure: [place(kraken, 0, 3, 0.9)], ground: '#12586B' },
};
