import shareIcon from 'icons:lucide/share-2';
import { useMemo, useState } from 'preact/hooks';
import { outcomeOf } from '../../matches/book';
import { dailyOf, streakEndingIn } from '../../matches/days';
import { isFirstTry, type KeptTry } from '../../matches/tries';
import type { FinishedGame } from '../../room/api';
import { homeText, kitText, peopleText } from '../../text/first-screen';
import { matchText } from '../../text/matches';
import { ReviewButton } from '../history/review-button';
import { Button } from '../kit/button';
import { useStoryFrom } from '../room/use-story';
import { Comparison, type Row, useRivals } from './comparison';
import { MatchDialog } from './match-dialog';
import { results } from './store';

interface EndingProps {
  tried: KeptTry;
  finished: FinishedGame;
  onDone(): void;
}

/** Under the standings of a daily deal or a challenge: the result beside a rival's, or practice beside the first try. */
export function ComparedEnding({ tried, finished, onDone }: EndingProps) {
  const text = matchText();
  const { tag, match } = tried;
  const [sharing, setSharing] = useState(false);
  const outcome = useMemo(() => outcomeOf(tried), [tried.id]);
  const { rivals, verdict } = useRivals(tag, match);
  useStoryFrom(finished);
  const first = results.value[tag]?.outcome;
  const counts = isFirstTry(tried, results.value);
  const rows: Row[] = [
    { name: counts ? peopleText().you : text.thisTry, outcome, isOwn: true },
    ...(counts || !first ? rivals.slice(0, 1) : [{ name: text.firstTry, outcome: first }]),
  ];
  const streak = counts ? streakEndingIn(results.value, dailyOf(tag)?.day, Date.now()) : 0;
  return (
    <>
      <div class="match-ending">
        <p class="player-text" role="status">
          <span class="comparison-verdict">{counts ? verdict : text.wasPractice}</span>{' '}
          {streak > 1 && homeText().streak(streak)}
        </p>
        <Comparison game={match.game} rows={rows} />
      </div>
      {first && (
        <Button variant="primary" icon={shareIcon} onClick={() => setSharing(true)}>
          {text.share}
        </Button>
      )}
      <ReviewButton finished={finished} />
      <Button onClick={onDone}>{kitText().done}</Button>
      {sharing && <MatchDialog tag={tag} match={match} onClose={() => setSharing(false)} />}
    </>
  );
}
