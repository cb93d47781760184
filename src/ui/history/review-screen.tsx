import playIcon from 'icons:lucide/play';
import { useEffect, useState } from 'preact/hooks';
import { type Mistake, review } from '../../bots';
import type { PastGame } from '../../room/history/past-game';
import type { Seat } from '../../rules/game';
import { presenters } from '../../tables';
import type { Place } from '../../tables/timeline';
import { historyText } from '../../text/history';
import { reviewText } from '../../text/review';
import { Button } from '../kit/button';
import { Emblem, LogbookPage } from './logbook-page';
import { MistakeSheet } from './mistake-sheet';
import { labelsOf } from './players';
import { ReplayScreen } from './replay-screen';
import { RetryScreen } from './retry-screen';
import './review.css';

/** The share done, and then the result. */
function useReview({ record }: PastGame, seat: Seat): number | Mistake[] {
  const [progress, setProgress] = useState<number | Mistake[]>(0);
  useEffect(() => {
    const stopper = new AbortController();
    review(record, seat, setProgress, { signal: stopper.signal }).then(setProgress, (error) => {
      if (!stopper.signal.aborted) throw error;
    });
    return () => stopper.abort();
  }, [record, seat]);
  return progress;
}

export function ReviewScreen({ game, seat, onClose }: { game: PastGame; seat: Seat; onClose(): void }) {
  const text = reviewText();
  const result = useReview(game, seat);
  const [table, setTable] = useState<{ retry: Mistake } | { from?: Place } | null>(null);
  const leaveTable = () => setTable(null);
  if (table && 'retry' in table) {
    return <RetryScreen game={game} seat={seat} mistake={table.retry} onClose={leaveTable} />;
  }
  if (table) return <ReplayScreen game={game} from={table.from} onClose={leaveTable} />;

  const id = game.record.game;
  const labels = labelsOf(game.players);
  const nameOf = (some: Seat): string => labels[some]?.name ?? presenters[id].extraHand?.() ?? '';
  const working = typeof result === 'number';
  const replay = (
    <Button icon={playIcon} onClick={() => setTable({})}>
      {historyText().replay}
    </Button>
  );
  return (
    <LogbookPage title={text.title} action={replay} onClose={onClose}>
      <div class="review-summary" role="status" data-alone={working || result.length === 0}>
        <Emblem
          prop={working || result.length > 0 ? 'spyglass' : 'trophy'}
          size={working || result.length === 0 ? 96 : 56}
        />
        <p>
          <b>{working ? text.working : text.found(result.length)}</b> {text.method}
        </p>
      </div>
      {working ? (
        <progress class="review-progress" value={result} aria-label={text.working} />
      ) : (
        <ol class="mistakes">
          {result.map((mistake, rank) => (
            <MistakeSheet
              key={rank}
              game={id}
              mistake={mistake}
              nameOf={nameOf}
              onRetry={() => setTable({ retry: mistake })}
              onWatch={() => setTable({ from: mistake.at })}
            />
          ))}
        </ol>
      )}
    </LogbookPage>
  );
}
