import { CAPTAIN_FIGURES } from './figures/captains';
import { ROBOTS } from './figures/robots';
import type { Figure } from './print/figure';

/** By avatar id: `bot-` and a captain, or a robot's number from 1. */
export const BOT_FACES: Record<string, { figure: Figure; ground?: string }> = Object.fromEntries([
  ...Object.entries(CAPTAIN_FIGURES).map(([captain, face]) => [`bot-${captain}`, face]),
  ...ROBOTS.map((figure, index) => [`bot-${index + 1}`, { figure }]),
]);
