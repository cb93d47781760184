import playIcon from 'icons:lucide/play';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Mistake, review } from '../../bots/review';
import { partOf } from '../../games';
import type { Seat } from '../../rules/game';
import type { PastGame } from '../../storage/history/past-game';
import type { Place } from '../../tables/timeline';
import { historyText, reviewText } from '../../text';
import { Button } from '../kit/button';
import { PropImage } from '../kit/prop-image';
import { LogbookPage } from './logbook-page';
import { MistakeSheet } from './mistake-sheet';
import { labelsOf } from './players';
import { ReplayScreen } from './replay-screen';
import { RetryScreen } from './retry-screen';
import { summaryOf } from './review-words';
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

interface ReviewScreenProps {
  game: PastGame;
  seat: Seat;
  /** A game from a file may be anyone's, so its player is named. */
  imported?: boolean;
  onClose(): void;
}

/** The table of a second try, or of a replay. */
type Visit = { retry: Mistake } | { from?: Place };

export function ReviewScreen(props: ReviewScreenProps) {
  const { game, seat } = props;
  const [visit, setVisit] = useState<Visit | null>(null);
  const opener = useRef<Element | null>(null);
  const leaveTable = () => setVisit(null);
  function open(chosen: Visit): void {
    opener.current = document.activeElement;
    setVisit(chosen);
  }
  useLayoutEffect(() => {
    if (!visit && opener.current instanceof HTMLElement) opener.current.focus({ preventScroll: true });
  }, [visit]);

  return (
    <>
      {/* It stays in the page, unseen, so that it comes back scrolled as it was left. */}
      <div class="review" inert={Boolean(visit)}>
        <Findings {...props} onVisit={open} />
      </div>
      {visit &&
        ('retry' in visit ? (
          <RetryScreen game={game} seat={seat} mistake={visit.retry} onClose={leaveTable} />
        ) : (
          <ReplayScreen game={game} from={visit.from} onClose={leaveTable} />
        ))}
    </>
  );
}

function Findings({ game, seat, imported, onClose, onVisit }: ReviewScreenProps & { onVisit(visit: Visit): void }) {
  const text = reviewText();
  const result = useReview(game, seat);
  const id = game.record.game;
  const labels = labelsOf(game.players);
  const nameOf = (some: Seat): string => labels[some]?.name ?? partOf(id, 'table').presenter.extraHand?.() ?? '';
  const working = typeof result === 'number';
  const { heading, notes, isPraise } = working
    ? { heading: text.working, notes: [text.method], isPraise: false }
    : summaryOf(game, seat, result.length, imported ? nameOf(seat) : null);
  const isAlone = working || result.length === 0;
  const replay = (
    <Button icon={playIcon} onClick={() => onVisit({})}>
      {historyText().replay}
    </Button>
  );
  return (
    <LogbookPage title={text.title} action={replay} onClose={onClose}>
      <div class="review-summary muted" role="status" data-alone={isAlone}>
        <PropImage prop={isPraise ? 'trophy' : 'spyglass'} size={isAlone ? 96 : 56} />
        <p>
          <b class={imported ? 'player-text' : ''}>{heading}</b> {notes.join(' ')}
        </p>
      </div>
      {working ? (
        <progress class="review-progress" value={result} aria-label={text.working} />
      ) : (
        <ol class="mistakes">
          {result.map((mistake, rank) => (
            <MistakeSheet
              key={rank}
              mistake={mistake}
              nameOf={nameOf}
              onRetry={() => onVisit({ retry: mistake })}
              onWatch={() => onVisit({ from: mistake.at })}
            />
          ))}
        </ol>
      )}
    </LogbookPage>
  );
}
