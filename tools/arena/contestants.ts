import type { GameId, Tagged } from '../../src/rules/game';
import { BOT_LEVELS, type BotLevel, type Captain, type Question } from '../../src/rules/player';
import { createRng, type Rng } from '../../src/rules/random';
import { decideNow } from '../search';
import { greedy, safe } from './lobo-77-yardsticks';
import { steering } from './skull-king-yardstick';

export type Contestant = BotLevel | `${BotLevel}:${Captain}` | 'yardstick' | 'safe';

interface Yardstick {
  choose(view: unknown, moves: Tagged[], rng: Rng): Tagged;
}

const YARDSTICKS: Record<GameId, Record<string, Yardstick>> = {
  'skull-king': { yardstick: { choose: steering } },
  'lobo-77': { yardstick: { choose: greedy }, safe: { choose: safe } },
};

export function contestantsOf(game: GameId): Contestant[] {
  return [...BOT_LEVELS, ...(Object.keys(YARDSTICKS[game]) as Contestant[])];
}

export function ask(contestant: Contestant, question: Omit<Question, 'level' | 'slips'>): Tagged {
  const { game, view, moves, seed } = question;
  if (contestant === 'yardstick' || contestant === 'safe') {
    return YARDSTICKS[game][contestant].choose(view, moves, createRng(seed));
  }
  const [level, captain] = contestant.split(':') as [BotLevel, Captain?];
  // Only a slip lets a move pass.
  return decideNow({ ...question, level, captain, slips: false }) as Tagged;
}
