import { sameJson } from '../../lib/json';
import type { GameId } from '../../rules/game';
import { GAME_IDS } from '../../rules/games';
import { countFitting, type History, type HistoryEntry, type HistoryIndex, LIMITS, REMEMBERED_IDS } from './history';
import { ownGames } from './standing';
import { type Statistics, withGame, withOutcome } from './statistics';

export interface Merged {
  index: HistoryIndex;
  /** The backup's games that there is no room for. */
  leftOut: number;
}

function isAmong(entries: HistoryEntry[], { key, playedAt, seat, scores }: HistoryEntry): boolean {
  // A game that was kept under earlier rules has another key.
  const isTwin = (other: HistoryEntry) =>
    other.playedAt === playedAt && other.seat === seat && sameJson(other.scores, scores);
  return entries.some((other) => other.key === key || other.replaces === key || isTwin(other));
}

const newestFirst = (a: HistoryEntry, b: HistoryEntry): number => b.playedAt.localeCompare(a.playedAt);

/**
 * Totals cannot be taken apart, and both sides may have counted the same games. So the backup's totals are carried on
 * through the games here that it cannot have counted, and are taken if they then cover more games than those here.
 */
function mergeStatistics(history: History, backup: HistoryIndex, madeAt: string, game: GameId): Statistics | undefined {
  const counted = ({ entries }: HistoryIndex) => ownGames(entries, game);
  const here = history.read();
  const [ours, theirs] = [here.statistics[game], backup.statistics[game]];
  if (!ours || !theirs) return ours ?? theirs;

  const listed = counted(backup);
  // It may have counted any game that is older than all those it still lists.
  const sureSince = listed.length >= theirs.games ? '' : (listed.at(-1)?.playedAt ?? madeAt);
  const unknown = counted(here).filter(
    (entry) =>
      entry.playedAt > sureSince && !isAmong(listed, entry) && !listed.some(({ key }) => key === entry.replaces),
  );
  const carried = unknown.reduceRight((sums, entry) => {
    const [opened, seat] = [history.open(entry.key), entry.seat];
    return opened.ok ? withGame(sums, opened.game, seat) : withOutcome(sums, entry, seat, []);
  }, theirs);
  const [fuller, other] = carried.games > ours.games ? [carried, ours] : [ours, theirs];
  return {
    ...fuller,
    bestStreak: Math.max(fuller.bestStreak, other.bestStreak),
    bestScore: Math.max(fuller.bestScore, other.bestScore),
  };
}

/** What the history would be with a backup's games in it. No game here makes room for one of them. */
export function mergeHistory(history: History, backup: HistoryIndex, madeAt: string, limits = LIMITS): Merged {
  const here = history.read();
  const fresh = backup.entries.filter((entry) => !isAmong(here.entries, entry)).sort(newestFirst);
  const added = fresh.slice(0, Math.max(0, countFitting([...here.entries, ...fresh], limits) - here.entries.length));
  const kept = here.entries.filter(({ key }) => !added.some(({ replaces }) => replaces === key));
  const statistics = GAME_IDS.map((game) => [game, mergeStatistics(history, backup, madeAt, game)]);
  const index = {
    entries: added.length > 0 ? [...kept, ...added].sort(newestFirst) : here.entries,
    statistics: Object.fromEntries(statistics.filter(([, sums]) => sums)),
    counted: [...new Set([...here.counted, ...backup.counted])].slice(0, REMEMBERED_IDS),
  };
  return { index, leftOut: fresh.length - added.length };
}
