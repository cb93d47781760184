import type { Preset } from '../../src/rules/game';
import { CARDS, LIMIT } from '../../src/rules/lobo-77/cards';
import { judgeCard } from '../../src/rules/lobo-77/judge';
import { presets } from '../../src/rules/lobo-77/options';
import { MAX_POINTS } from '../../src/rules/schema';
import { type Ask, allowOnly, readChoice, readInteger } from './ask';

export function answerLobo77(ask: Ask, preset: Preset): object {
  allowOnly(ask, ['total', 'card', 'call']);
  const before = readInteger(ask, 'total', -MAX_POINTS, LIMIT - 1);
  const card = readChoice(ask, 'card', CARDS);
  const call = 'call' in ask ? readInteger(ask, 'call', -MAX_POINTS, MAX_POINTS) : undefined;
  const { total, loss, roundOver } = judgeCard(before, card, call, presets[preset]);
  return { total, lifeLost: loss !== null, roundOver };
}
