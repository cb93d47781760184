import type { GameId } from '../../src/rules/game';
import { GAME_IDS } from '../../src/rules/games';
import { type Ask, BadAsk, quoted, readChoice } from './ask';
import { answerLobo77 } from './lobo-77';
import { answerSkullKing } from './skull-king';

/** Each takes an ask without its `game`. */
const JUDGES: Record<GameId, (ask: Ask) => object> = {
  'skull-king': answerSkullKing,
  'lobo-77': answerLobo77,
};

function parseAsk(line: string): Ask {
  let value: unknown;
  try {
    // Trimming also drops a byte-order mark.
    value = JSON.parse(line.trim());
  } catch (error) {
    throw new BadAsk(`the line is not JSON: ${(error as SyntaxError).message}`);
  }
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Ask;
  throw new BadAsk(`an ask must be a JSON object, not ${quoted(value)}`);
}

export function answerLine(line: string): object {
  try {
    const ask = parseAsk(line);
    const { game: _game, ...question } = ask;
    return JUDGES[readChoice(ask, 'game', GAME_IDS)](question);
  } catch (error) {
    if (error instanceof BadAsk) return { error: error.message };
    throw error;
  }
}
