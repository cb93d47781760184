import type { Seat, Tagged } from '../../rules/game';
import type { Question } from '../../rules/player';
import type { Platform } from '../platform';
import type { Member } from '../roster';
import type { Match } from './match';

/** Asks the bot that plays a seat. Whatever goes wrong with it, the table still gets a legal move. */
export function askBot(
  match: Match,
  seat: Seat,
  member: Member,
  hurry: boolean,
  { decide, freshSeed }: Platform,
  answer: (move: Tagged | null) => void,
): void {
  const { game, state } = match;
  const moves = game.moves(state, seat);
  const isBot = member.kind === 'bot';
  const question: Question = {
    game: game.id,
    level: !isBot || (hurry && member.level === 'hard') ? 'normal' : member.level,
    captain: isBot ? member.captain : undefined,
    view: game.view(state, seat),
    moves,
    seed: freshSeed(),
    slips: isBot,
  };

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
