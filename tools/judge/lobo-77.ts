import { CARDS, LIMIT } from '../../src/rules/lobo-77/cards';
import { judgeCard } from '../../src/rules/lobo-77/judge';
import { presets } from '../../src/rules/lobo-77/options';
import { MAX_POINTS } from '../../src/rules/schema';
import { type Ask, allowOnly, readChoice, readInteger, readPreset } from './ask';

export function answerLobo77(whole: Ask): object {
  const [options, ask] = readPreset(whole, presets);
  allowOnly(ask, ['total', 'card', 'call']);
  const before = readInteger(ask, 'total', -MAX_POINTS, LIMIT - 1);
  const card = readChoice(ask, 'card', CARDS);
  const call = 'call' in ask ? readInteger(ask, 'call', -MAX_POINTS, MAX_POINTS) : undefined;
  const { total, loss, roundOver } = judgeCard(before, card, call, options);
  return { total, lifeLost: loss !== null, roundOver };
}
