// Where a player stands, from the games in their list.
import type { GameId, Seat } from '../../rules/game';
import { sum } from '../../rules/lists';
import { BOT_LEVELS } from '../../rules/player';
import type { HistoryEntry } from './history';
import { isDue, type Puzzle, type Studies, type Study } from './studies';

export const RIVALS = [...BOT_LEVELS, 'people'] as const;
export type Rivals = (typeof RIVALS)[number];

export type OwnEntry = HistoryEntry & { seat: Seat };

/** Those that the statistics count, the newest first. */
export function ownGames(entries: HistoryEntry[], game?: GameId): OwnEntry[] {
  return entries
    .filter((entry): entry is OwnEntry => entry.seat !== null && !entry.imported && !entry.unearned)
    .filter((entry) => entry.game === (game ?? entry.game))
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt));
}

/** A table of mixed bots counts as its easiest, so that a win against hard ones is just that. */
export function rivalsOf({ players, seat }: OwnEntry): Rivals {
  const others = players.filter((_, each) => each !== seat);
  const levels = others.map((player) => player.kind === 'bot' && player.level);
  return levels.includes(false) ? 'people' : (BOT_LEVELS.find((level) => levels.includes(level)) ?? 'people');
}

export interface Tally {
  games: number;
  wins: number;
  /** The share of clean rounds, in those games that have been studied. */
  clean: number | null;
}

const studied = (games: OwnEntry[], studies: Studies): Study[] => games.flatMap(({ key }) => studies.games[key] ?? []);

/** Some figure of a game, for each of its rounds. */
type Measure = (study: Study) => number | undefined;
export const MEASURES = {
  clean: (study) => study.cleanRounds,
  lost: (study) => study.review?.lost,
} satisfies Record<string, Measure>;

function perRound(studies: Study[], measure: Measure): number | null {
  const measured = studies.filter((study) => measure(study) !== undefined);
  const rounds = sum(measured.map((study) => study.rounds));
  return rounds > 0 ? sum(measured.map((study) => measure(study) ?? 0)) / rounds : null;
}

export function tallyAgainst(rivals: Rivals, games: OwnEntry[], studies: Studies): Tally {
  const against = games.filter((entry) => rivalsOf(entry) === rivals);
  const wins = against.filter(({ places, seat }) => places[seat] === 1).length;
  return { games: against.length, wins, clean: perRound(studied(against, studies), MEASURES.clean) };
}

export const TREND_GAMES = 10;

export interface Trend {
  /** By game, the oldest first. */
  values: number[];
  /** The later half of them beside the half before. Null with fewer than two games in each. */
  halves: { games: number; now: number; before: number } | null;
}

export function trendOf(games: OwnEntry[], studies: Studies, measure: Measure): Trend {
  const recent = studied(games, studies)
    .filter((study) => perRound([study], measure) !== null)
    .slice(0, TREND_GAMES);
  const mean = (some: Study[]): number => perRound(some, measure) ?? 0;
  const half = Math.floor(recent.length / 2);
  return {
    values: recent.map((study) => mean([study])).reverse(),
    halves:
      half < 2 ? null : { games: half, now: mean(recent.slice(0, half)), before: mean(recent.slice(half, 2 * half)) },
  };
}

export interface PuzzleOfGame {
  entry: OwnEntry;
  puzzle: Puzzle;
}

export function puzzlesOf(games: OwnEntry[], studies: Studies): PuzzleOfGame[] {
  return games.flatMap((entry) =>
    (studies.games[entry.key]?.review?.puzzles ?? []).map((puzzle) => ({ entry, puzzle })),
  );
}

export function duePuzzles(games: OwnEntry[], studies: Studies, now: number): PuzzleOfGame[] {
  return puzzlesOf(games, studies).filter(({ puzzle }) => isDue(puzzle, now));
}
