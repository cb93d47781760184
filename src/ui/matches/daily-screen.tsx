import { useEffect, useState } from 'preact/hooks';
import { gameName, gamesWith, partOf } from '../../games';
import { dailyMatch } from '../../matches/daily';
import { type Day, dailyOf, dailyTag, localDay } from '../../matches/days';
import { homeText, peopleText } from '../../text/first-screen';
import { codeFaultText, dailyText, matchText } from '../../text/matches';
import { LogbookPage } from '../history/logbook-page';
import { Button } from '../kit/button';
import { PropImage } from '../kit/prop-image';
import { ForgetsSavesNote } from '../phones/apple-notes';
import type { PageProps } from '../routes';
import { ChallengeList } from './challenge-list';
import { Comparison, useRivals } from './comparison';
import { follow, type Place } from './follow';
import { MatchDetails } from './match-details';
import { type Chosen, MatchDialog } from './match-dialog';
import { statusOf } from './status';
import { results, tries } from './store';
import { Week } from './week';
import { dateWords } from './words';
import './daily.css';

const CLOCK_CHECK_MS = 1000;

function useToday(): Day {
  const [today, setToday] = useState(() => localDay(Date.now()));
  useEffect(() => {
    const timer = setInterval(() => setToday(localDay(Date.now())), CLOCK_CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return today;
}

function Deal({ tag, match, onPlay, onShare }: Chosen & { onPlay(): void; onShare(): void }) {
  const { game } = match;
  const outcome = results.value[tag]?.outcome;
  const { rivals, verdict } = useRivals(tag, match);
  const { action, line } = statusOf(tag);
  const play = action && (
    <Button variant={outcome ? 'plain' : 'primary'} onClick={onPlay}>
      {action}
    </Button>
  );
  return (
    <section class="logbook-sheet paper deal" aria-label={gameName(game)}>
      <header>
        <PropImage prop={partOf(game, 'art').emblem} size={40} />
        <div>
          <h2>{gameName(game)}</h2>
          <p class="muted player-text">{line ?? verdict}</p>
        </div>
        {!outcome && play}
      </header>
      {outcome && (
        <>
          <Comparison game={game} rows={[{ name: peopleText().you, outcome, isOwn: true }, ...rivals]} />
          <div class="field-actions">
            {play}
            <Button onClick={onShare}>{matchText().share}</Button>
          </div>
        </>
      )}
      <MatchDetails match={match} />
    </section>
  );
}

/** The deals of other days that were left half way, as at midnight. */
function Unfinished({ day, onPlay }: { day: Day; onPlay(chosen: Chosen): void }) {
  const open = tries.value.flatMap(({ tag, match, isOver }) => {
    const date = dailyOf(tag)?.day;
    return date && date !== day && !isOver ? { tag, match, date } : [];
  });
  if (open.length === 0) return null;
  return (
    <section class="logbook-sheet paper" aria-label={dailyText().unfinished}>
      <h2>{dailyText().unfinished}</h2>
      {open.map(({ tag, match, date }) => (
        <div key={tag} class="deal-left apart">
          <p>{`${gameName(match.game)} · ${dateWords(date, { dateStyle: 'medium' })}`}</p>
          <Button onClick={() => onPlay({ tag, match })}>{matchText().goOn}</Button>
        </div>
      ))}
    </section>
  );
}

interface DailyScreenProps extends PageProps {
  from: Place;
  onPlay(chosen: Chosen): void;
}

export function DailyScreen({ from, onPlay, onClose }: DailyScreenProps) {
  const today = useToday();
  const [place, setPlace] = useState(from);
  const [typed, setTyped] = useState('');
  const { day = today, chosen, fault } = place;
  const choose = (next?: Chosen) => setPlace({ day: place.day, chosen: next });

  function openTyped(): void {
    const next = follow(typed);
    setPlace({ ...next, day: next.day ?? place.day });
    if (!next.fault) setTyped('');
  }

  function type(text: string): void {
    setTyped(text);
    choose();
  }

  // A bad link's error, and the day that a good one opens, may lie out of sight.
  useEffect(() => {
    document.querySelector(fault ? '.challenges .field-error' : '.week')?.scrollIntoView({ block: 'nearest' });
  }, [fault, day]);

  return (
    <LogbookPage title={homeText().daily} onClose={onClose}>
      <Week day={day} today={today} onChoose={(next) => setPlace(next === today ? {} : { day: next })} />
      <div class="deals">
        {gamesWith('daily').map((game) => {
          const deal = { tag: dailyTag(game, day), match: dailyMatch(game, day) };
          return <Deal key={deal.tag} {...deal} onPlay={() => onPlay(deal)} onShare={() => choose(deal)} />;
        })}
      </div>
      <Unfinished day={day} onPlay={onPlay} />
      <div class="daily-about">
        <p>{`${dailyText().about} ${matchText().counting}`}</p>
        <p>{dailyText().streakRule}</p>
        <ForgetsSavesNote />
      </div>
      <ChallengeList
        typed={typed}
        problem={fault ? codeFaultText()[fault] : null}
        onType={type}
        onSubmit={openTyped}
        onOpen={choose}
      />
      {chosen && <MatchDialog {...chosen} onPlay={() => onPlay(chosen)} onClose={() => choose()} />}
    </LogbookPage>
  );
}
