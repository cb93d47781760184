import againIcon from 'icons:lucide/rotate-ccw';
import trophyIcon from 'icons:lucide/trophy';
import { useState } from 'preact/hooks';
import { gameName } from '../../games';
import { MAX_SEATS, MIN_SEATS } from '../../rules/game';
import { GAME_IDS, games } from '../../rules/games';
import { lobbyText, roomText } from '../../text';
import { ReviewButton } from '../history/review-button';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { EveningTable } from '../lobby/evening-table';
import { ChallengeButton } from '../matches/challenge-button';
import { setup } from '../rules/store';
import { nameOf, waitsForSeat } from './members';
import { leaveRoom, type Session } from './session';
import { useStoryFrom } from './use-story';
import { VerdictBadge } from './verdict';
import './after-game.css';

/** Under the final standings: whether the deal was fair, and what to play next. */
export function AfterGame({ session: { room, snapshot }, onLeave }: { session: Session; onLeave(): void }) {
  const text = roomText();
  const { isOrganiser, organiserId, finished, game, mode, evening, seat, seats, spectators, options } = snapshot.value;
  const [showingEvening, setShowingEvening] = useState(false);
  const watchers = spectators.map(({ id }) => nameOf(snapshot.value, id)).join(', ');
  const past = useStoryFrom(finished);
  const played = finished?.game ?? game;

  function play(next: typeof game) {
    const chosen = next === game ? options : setup.peek().rules[next].last;
    const canStart = seats.length >= MIN_SEATS && games[next].conflicts(chosen, seats.length).length === 0;
    room.command({ type: 'choose', game: next, options: chosen });
    // The lobby says why a game cannot start, as when too many have left.
    room.command({ type: canStart ? 'start' : 'toLobby' });
  }

  return (
    <>
      {mode === 'online' && (
        <div class="after-game-notes">
          {finished?.verdict && <VerdictBadge verdict={finished.verdict} />}
          <Button variant="quiet" icon={trophyIcon} onClick={() => setShowingEvening(true)}>
            {lobbyText().evening}
          </Button>
        </div>
      )}
      {isOrganiser && watchers && <p class="after-game-line player-text">{text.watchers(watchers)}</p>}
      {waitsForSeat(snapshot.value) && <p class="after-game-line">{text.noSeat}</p>}
      {isOrganiser ? (
        <>
          <Button variant="primary" icon={againIcon} onClick={() => play(played)}>
            {text.rematch}
          </Button>
          {GAME_IDS.filter((other) => other !== played).map((other) => (
            <Button key={other} onClick={() => play(other)}>
              {text.switchTo(gameName(other))}
            </Button>
          ))}
          <Button onClick={() => room.command({ type: 'toLobby' })}>{text.toLobby}</Button>
        </>
      ) : (
        organiserId && (
          <p class="after-game-line player-text">{text.waitingForRematch(nameOf(snapshot.value, organiserId))}</p>
        )
      )}
      {finished && <ReviewButton finished={finished} />}
      {seat === null && seats.length < MAX_SEATS && (
        <Button onClick={() => room.command({ type: 'sit', bot: null })}>{lobbyText().sit}</Button>
      )}
      <Button onClick={mode === 'online' ? onLeave : leaveRoom}>{text.leave}</Button>
      {mode === 'solo' && past && (
        <div class="after-game-notes after-game-last">
          <ChallengeButton game={past} />
        </div>
      )}
      {showingEvening && (
        <Dialog title={lobbyText().evening} onClose={() => setShowingEvening(false)}>
          <EveningTable rows={evening} />
        </Dialog>
      )}
    </>
  );
}
