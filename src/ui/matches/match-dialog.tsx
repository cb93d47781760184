import { useState } from 'preact/hooks';
import { gameName } from '../../games';
import { dailyOf, streakEndingIn } from '../../matches/days';
import { isOrdinary, type Outcome, type Tag } from '../../matches/results';
import type { SetMatch } from '../../room/api';
import { homeText, peopleText } from '../../text/first-screen';
import { challengeText, matchText } from '../../text/matches';
import { Button } from '../kit/button';
import { Choice } from '../kit/choice';
import { Dialog } from '../kit/dialog';
import { ShareField } from '../kit/share-field';
import { profile } from '../profile/profile';
import { Comparison, useRivals } from './comparison';
import { MatchDetails } from './match-details';
import { statusOf } from './status';
import { challenges, results } from './store';
import { challengeMessage, dailyMessage, dateWords, likenessWords } from './words';

export interface Chosen {
  tag: Tag;
  match: SetMatch;
}

function Sharing({ tag, match, outcome, asChallenge }: Chosen & { outcome: Outcome; asChallenge: boolean }) {
  const text = matchText();
  const day = dailyOf(tag)?.day;
  const [isChallenge, setIsChallenge] = useState(asChallenge);
  const kinds = [
    { value: false, label: text.result },
    { value: true, label: challengeText().title },
  ];
  const streak = streakEndingIn(results.value, day, Date.now());
  const message =
    day && !isChallenge
      ? dailyMessage(day, match, outcome, results.value[tag]?.par, streak)
      : challengeMessage({ tag, match, name: profile.value.name, outcome });
  return (
    <>
      {day && <Choice label={text.share} hideLabel options={kinds} value={isChallenge} onChange={setIsChallenge} />}
      <ShareField label={text.message} value={message} rows={4} refused={text.shareRefused} />
    </>
  );
}

interface MatchDialogProps extends Chosen {
  /** Offers a daily deal as a challenge first, and not as a result. */
  asChallenge?: boolean;
  /** Left out where the player is at a table. */
  onPlay?(): void;
  onClose(): void;
}

/** A daily deal or a challenge: who has made what of it, and the ways to play it and to pass it on. */
export function MatchDialog({ tag, match, asChallenge, onPlay, onClose }: MatchDialogProps) {
  const text = challengeText();
  const day = dailyOf(tag)?.day;
  const outcome = results.value[tag]?.outcome;
  const friends = challenges.value.filter((each) => each.tag === tag);
  const { rivals, verdict } = useRivals(tag, match);
  const { action, line } = statusOf(tag);
  const own = outcome ? [{ name: peopleText().you, outcome, isOwn: true }] : [];
  const headline = verdict ?? (friends[0] && text.from(friends[0].name));
  const footer = onPlay && action && (
    <Button variant={outcome ? 'plain' : 'primary'} onClick={onPlay}>
      {action}
    </Button>
  );
  const theirs = friends.map((friend) => friend.outcome);
  return (
    <Dialog title={day ? homeText().daily : text.title} class="match-dialog" footer={footer} onClose={onClose} stacked>
      <div>
        <p class="muted">{[gameName(match.game), ...(day ? [dateWords(day)] : [])].join(' · ')}</p>
        {headline && <p class="comparison-verdict player-text">{headline}</p>}
      </div>
      <Comparison game={match.game} rows={[...own, ...rivals]} />
      {outcome && !day && friends.length === 0 && <p>{text.explains}</p>}
      {outcome && !isOrdinary(outcome) && friends.length > 0 && <p>{text.sendBack}</p>}
      {outcome && <Sharing {...{ tag, match, outcome }} asChallenge={asChallenge ?? friends.length > 0} />}
      {line && <p>{results.value[tag] || !action ? line : matchText().counting}</p>}
      {friends.length > 0 && <p class="muted">{likenessWords({ tag, match }, theirs, outcome)}</p>}
      <MatchDetails match={match} />
    </Dialog>
  );
}
