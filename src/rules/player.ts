import type { GameId, Tagged } from './game';
import type { Seed } from './random';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** The bots' characters, named for their styles. A bot's `persona` is its captain's place here, so the order is fixed. */
export const CAPTAINS = ['steady', 'boaster', 'shy', 'spoiler', 'hoarder', 'hasty', 'hunter', 'wary'] as const;
export type Captain = (typeof CAPTAINS)[number];

/** All that a bot is told. */
export interface Question {
  game: GameId;
  level: BotLevel;
  /** Whose style it plays in, if anyone's. */
  captain?: Captain;
  view: unknown;
  moves: Tagged[];
  /** Never the deal's own seed, which would give away every hand. */
  seed: Seed;
  /** The answer must be the same on any device, however long that takes. */
  exact?: boolean;
  /** False when the bot acts for a person, who must not pay for its mistakes. */
  slips: boolean;
}

/** Answers null to let an optional move pass. */
export type Decide = (question: Question) => Tagged | null | Promise<Tagged | null>;
