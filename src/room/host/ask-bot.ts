import type { Seat, Tagged } from '../../rules/game';
import type { Platform } from '../platform';
import type { Member } from '../roster';
import type { Match } from './match';
import { questionFor } from './question';

/** Asks the bot that plays a seat. Whatever goes wrong with it, the table still gets a legal move. */
export function askBot(
  match: Match,
  seat: Seat,
  member: Member,
  hurry: boolean,
  { decide }: Platform,
  answer: (move: Tagged | null) => void,
): void {
  const isBot = member.kind === 'bot';
  const question = questionFor(match, seat, isBot ? member : { level: 'normal' }, isBot);
  if (hurry && question.level === 'hard' && !question.exact) question.level = 'normal';
  const { moves } = question;

  function settle(move: Tagged | null): void {
    const passes = move === null && isBot && match.areOptional(moves);
    answer(passes || (move && match.allows(seat, move)) ? move : moves[0]);
  }

  let decision: ReturnType<typeof decide>;
  try {
    decision = decide(question);
  } catch {
    decision = moves[0];
  }
  if (decision instanceof Promise) decision.then(settle, () => settle(moves[0]));
  else settle(decision);
}
