import type { MatchTry, SetMatch } from '../room/api';
import { logOf } from '../room/deal';
import { Match } from '../room/host/match';
import { questionFor } from '../room/host/question';
import type { AnyGame, Seat } from '../rules/game';
import type { BotLevel, Decide } from '../rules/player';
import type { Outcome } from './results';

export const seatIn = ({ seats }: SetMatch): Seat => seats.indexOf('you');

/** Throws when its moves do not replay. */
export function replayOf(tried: MatchTry, level: BotLevel = 'hard'): Match {
  return new Match(logOf(tried, { kind: 'bot', id: 'stand-in', level, persona: 0 }));
}

/** How a seat has fared once the game is over, or it is out. */
export function faringOf(game: AnyGame, state: unknown, seat: Seat): Pick<Outcome, 'place' | 'score' | 'rounds'> {
  const { places, scores } = game.standings(state);
  const rounds = game.cleanRounds(game.view(state, seat), seat);
  return { place: places[seat], score: scores[seat], rounds: rounds.map(Number).join('') };
}

/** A bot takes the player's seat, in no captain's style, and the others reply as they would at the table. */
export async function playAsBot(level: BotLevel, match: SetMatch, decide: Decide): Promise<Match> {
  const played = replayOf({ match, id: match.seed, moves: [] }, level);
  const { game, log } = played;
  while (!played.standings && !game.isOut(played.state, seatIn(match))) {
    const offers = log.players.flatMap((player, seat) => {
      const moves = game.moves(played.state, seat);
      return moves.length > 0 && player.kind === 'bot' ? { player, seat, isOptional: played.areOptional(moves) } : [];
    });
    // At the table, the next turn is held until an optional move has had its chance.
    for (const { player, seat, isOptional } of offers.sort((a, b) => Number(b.isOptional) - Number(a.isOptional))) {
      const question = questionFor(played, seat, player, true);
      const move = await decide(question);
      if (!move && isOptional) continue;
      played.play(seat, move ?? question.moves[0]);
      break;
    }
  }
  return played;
}
