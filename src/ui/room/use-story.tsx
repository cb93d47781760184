import { useContext, useEffect, useMemo } from 'preact/hooks';
import type { FinishedGame } from '../../room/api';
import { openFinished, type PastGame } from '../../storage/history/past-game';
import type { Place } from '../../tables/timeline';
import { pastGames } from '../history/store';
import { showPage } from '../routes';
import { RecordContext } from '../table/final-standings';

/** A page lies over the room and leaves it running, so closing it comes back to the standings. */
function watch(game: PastGame, from: Place): void {
  showPage({
    kind: 'screen',
    async load() {
      const { ReplayScreen } = await import('../history/screens');
      return (props) => <ReplayScreen game={game} from={from} {...props} />;
    },
  });
}

/** A finished game as the history holds it, unless its record does not replay. */
export function recordOf(finished: FinishedGame | null): PastGame | undefined {
  const opened = finished && openFinished(finished, Date.now());
  // The history knows when it ended, should this page have been reloaded since.
  return opened?.ok ? { ...opened.game, playedAt: pastGames.preview(opened.game).entry.playedAt } : undefined;
}

/** Gives the standings around this component the record to tell their story from, and returns it. */
export function useStoryFrom(finished: FinishedGame | null): PastGame | undefined {
  const handOver = useContext(RecordContext);
  const game = useMemo(() => recordOf(finished), [finished]);
  useEffect(() => {
    if (game) handOver({ game, watch: (place) => watch(game, place) });
  }, [game]);
  return game;
}
