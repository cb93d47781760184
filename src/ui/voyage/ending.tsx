import { useMemo } from 'preact/hooks';
import { prizesWonBy, starsAt } from '../../matches/stars';
import { type KeptTry, shortIdOf } from '../../matches/tries';
import { type ChartedSea, nextSea, starsDeserved } from '../../matches/voyage';
import type { FinishedGame } from '../../room/api';
import { prizeText, voyageText } from '../../text/voyage';
import { ReviewButton } from '../history/review-button';
import { Button } from '../kit/button';
import { useStoryFrom } from '../room/use-story';
import { goalWords, Star } from './goals';
import { PrizePicture, prizeName } from './prize-picture';
import { voyage } from './store';
import './ending.css';

interface SeaEndingProps {
  sea: ChartedSea;
  tried: KeptTry;
  finished: FinishedGame;
  onAgain(): void;
  /** With a sea, the chart opens at it. */
  onChart(chosen?: ChartedSea): void;
}

/** Under the standings: the goals that this try met, and what they have won. */
export function SeaEnding({ sea, tried, finished, onAgain, onChart }: SeaEndingProps) {
  const text = voyageText();
  const met = useMemo(() => starsDeserved(sea, tried), [tried.id]);
  useStoryFrom(finished);
  const { stars } = voyage.value;
  const prizes = prizesWonBy(stars, shortIdOf(tried));
  const next = nextSea(stars, sea.number);
  const [isCrossed] = met;
  return (
    <>
      <div class="sea-ending" role="status">
        <b>{(isCrossed ? text.crossed : text.missed)(sea.words().name)}</b>
        <ul aria-label={text.goals}>
          {goalWords(sea).map(([task], star) => (
            <li key={star} data-met={met[star]}>
              <Star isLit={met[star]} />
              <span>
                {task}
                {!met[star] && starsAt(stars, sea.id)[star] && ` (${text.earnedEarlier})`}
              </span>
              <span class="visually-hidden">{met[star] ? text.earned : text.notEarned}</span>
            </li>
          ))}
        </ul>
        {prizes.length > 0 && (
          <p class="sea-prizes">
            {prizeText().won(prizes.length)}
            {prizes.map((prize) => (
              <PrizePicture key={prize.id} prize={prize} height={28} label={prizeName(prize)} />
            ))}
          </p>
        )}
      </div>
      {isCrossed && next ? (
        <Button variant="primary" onClick={() => onChart(next)}>
          {text.nextSea}
        </Button>
      ) : (
        <Button variant={isCrossed ? 'plain' : 'primary'} onClick={onAgain}>
          {text.again}
        </Button>
      )}
      <ReviewButton finished={finished} />
      <Button onClick={() => onChart()}>{text.chart}</Button>
    </>
  );
}
