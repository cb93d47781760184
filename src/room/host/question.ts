import type { Seat } from '../../rules/game';
import { seatsUpTo } from '../../rules/lists';
import type { Question } from '../../rules/player';
import { deriveSeed } from '../../rules/random';
import { seedOf } from '../deal';
import type { Match } from './match';

/**
 * What a bot is told. It follows from the deal and the play alone, and not from when it is asked: so a reload, or the
 * order in which others' moves happen to land, changes no reply.
 */
export function questionFor(
  match: Match,
  seat: Seat,
  { level, captain }: Pick<Question, 'level' | 'captain'>,
  slips: boolean,
): Question {
  const { game, log, moveSequence } = match;
  const moves = game.moves(match.state, seat);
  const setSeed = log.stage && 'seed' in log.stage ? log.stage.seed : null;
  // An optional move that is let pass is not counted, so the type tells it from the seat's next.
  const seed = deriveSeed('reply', setSeed ?? seedOf(log.deal), seat, moveSequence[seat], moves[0].type);
  const view = game.view(withChoresDone(match, seat), seat);
  return { game: game.id, level, captain, view, moves, seed, slips, exact: setSeed !== null };
}

/** Another seat's optional move may come sooner or later, or be made for it at once. A bot takes it as made. */
function withChoresDone(match: Match, seat: Seat): unknown {
  const { game, log } = match;
  return seatsUpTo(log.players.length).reduce((state, other) => {
    const moves = other === seat ? [] : game.moves(state, other);
    return moves.length > 0 && match.areOptional(moves) ? game.play(state, other, moves[0]) : state;
  }, match.stateWhenOffered(seat));
}
