// What is worth watching in an event. The host's pace and the table's cues both ask here, so they agree on its length.
import type { Seat } from '../game';
import { leadersOf } from '../lists';
import { kindOf } from './cards';
import { cardsLeft } from './trick';
import type { Event, FinishedTrick, RoundScore } from './types';

export type Scored = Extract<Event, { type: 'scored' }>;
export type Capture = 'pirateTakesMermaid' | 'kingTakesPirate' | 'mermaidTakesKing' | 'mateTaken' | 'mateTakesPirate';
export type Spectacle = 'locker' | 'kraken' | 'whale' | 'stingray' | Capture | 'alliance';

/** A trick shows the first of these that it pays. */
const CAPTURES = [
  ['mermaid', 'pirateTakesMermaid'],
  ['pirate', 'kingTakesPirate'],
  ['king', 'mermaidTakesKing'],
  ['mate', 'mateTaken'],
] as const;

function captureIn({ cards, outcome }: FinishedTrick): Capture | undefined {
  const hasPirate = cardsLeft(cards, outcome).some(({ card }) => kindOf(card) === 'pirate');
  if (outcome.why === 'mate' && hasPirate) return 'mateTakesPirate';
  return CAPTURES.find(([kind]) => outcome.bonuses.some((bonus) => bonus.for === kind))?.[1];
}

/** A monster, or else the Locker, a capture and an alliance. The Volley and the Plank have their moments earlier, as they act. */
export function spectaclesOf(trick: FinishedTrick): Spectacle[] {
  const { why, allies, locker } = trick.outcome;
  if (why === 'kraken') return ['kraken'];
  if (why === 'whale' || why === 'whaleNoNumber') return ['whale'];
  if (why === 'stingray' || why === 'stingrayNoNumber') return ['stingray'];
  const shown = [locker && 'locker', captureIn(trick), allies.length > 0 && 'alliance'] as const;
  return shown.flatMap((name) => name || []);
}

export function zerosMade(scores: readonly RoundScore[]): Seat[] {
  return scores.flatMap(({ bid, won }, seat) => (bid === 0 && won === 0 ? [seat] : []));
}

/** Who has come to stand alone in first place, and who else stood there before. The first round has no lead to take. */
export function leadTaken({ round, scores }: Scored): { by: Seat; from: Seat[] } | null {
  const [by, ...level] = leadersOf(scores.map(({ total }) => total));
  const from = leadersOf(scores.map(({ total, points }) => total - points)).filter((seat) => seat !== by);
  return round > 1 && level.length === 0 && from.length > 0 ? { by, from } : null;
}
