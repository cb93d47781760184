// Works through the games that have not been studied yet.
import { hasAdviser } from '../../bots/advice';
import { mistakesOf } from '../../bots/review';
import type { Think } from '../../bots/thinker';
import { GAME_IDS, games } from '../../rules/games';
import { sum } from '../../rules/lists';
import type { History } from '../../storage/history/history';
import { type OwnEntry, ownGames, TREND_GAMES } from '../../storage/history/standing';
import { PUZZLES_A_GAME, type Studies, type Study } from '../../storage/history/studies';

export interface Task {
  entry: OwnEntry;
  reviews: boolean;
}

/** Every game has its rounds counted, which is quick. A review takes seconds, so only those of the trend get one. */
export function tasksOf(history: History, studies: Studies): Task[] {
  const all = ownGames(history.read().entries).filter(({ unfinished }) => !unfinished);
  const recent = GAME_IDS.filter(hasAdviser).flatMap((game) => ownGames(all, game).slice(0, TREND_GAMES));
  return [
    ...all.filter(({ key }) => !studies.games[key]).map((entry) => ({ entry, reviews: false })),
    ...ownGames(recent)
      .filter(({ key }) => !studies.games[key]?.review)
      .map((entry) => ({ entry, reviews: true })),
  ];
}

/** Null for a game whose record is lost. */
export async function study(
  history: History,
  { entry: { key, game, seat }, reviews }: Task,
  work: { signal?: AbortSignal; think?: Think } = {},
): Promise<Study | null> {
  const opened = history.open(key);
  if (!opened.ok) return null;
  const { record, replayed } = opened.game;
  const rounds = games[game].cleanRounds(games[game].view(replayed.state, seat), seat);
  const counts = { rounds: rounds.length, cleanRounds: rounds.filter(Boolean).length };
  if (!reviews) return { ...counts, review: null };
  const mistakes = await mistakesOf(record, seat, () => {}, work);
  // A slip, such as a wrong call, had no alternative to think about.
  const choices = mistakes.filter(({ moves }) => moves.length > 1).slice(0, PUZZLES_A_GAME);
  const puzzles = choices.map(({ at }) => ({ ...at, solves: 0, triedAt: null }));
  return { ...counts, review: { lost: sum(mistakes.map(({ weight }) => weight)), puzzles } };
}
