import crownIcon from 'icons:lucide/crown';
import { useEffect, useState } from 'preact/hooks';
import { LOGO_RATIO, paintLogo } from '../../art/logo';
import type { OptionValues } from '../../games/rule-book';
import type { Snapshot } from '../../room/api';
import { MAX_SEATS, MIN_SEATS } from '../../rules/game';
import { screenUnit } from '../../systems/big-screen';
import { type Rect, rect } from '../../systems/geometry';
import { bigScreenText, lobbyText, roomText } from '../../text';
import { homeText, peopleText } from '../../text/first-screen';
import { Avatar } from '../kit/avatar';
import { Icon } from '../kit/icon';
import { Magnified } from '../kit/magnified';
import { Painting } from '../kit/painting';
import { RulesInBrief } from '../lobby/game-panel';
import { everyone, labelOf, nameOf } from '../room/members';
import { ReactionBubble } from '../room/reactions';
import type { Session } from '../room/session';
import { GameTile } from '../rules/game-choice';
import { JoinCard } from './join-card';
import { ScreenBanners } from './screen-banners';
import './screen-lobby.css';

const LOGO_WIDTH = 170;

function useWindow(): Rect {
  const measure = (): Rect => rect(0, 0, innerWidth, innerHeight);
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const fit = (): void => setSize(measure());
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  }, []);
  return size;
}

function Seats({ session }: { session: Session }) {
  const snapshot = session.snapshot.value;
  const { seats, organiserId, evening } = snapshot;
  const people = peopleText();
  return (
    <ol class="screen-crew" aria-label={lobbyText().crew(seats.length, MAX_SEATS)}>
      {seats.map((member) => {
        const { name, avatar, presence } = labelOf(member, everyone(snapshot));
        const points = evening.find((row) => row.member.id === member.id)?.points;
        const standing = points !== undefined && `${lobbyText().eveningColumns.points} ${points}`;
        const role = member.kind === 'bot' && people.botOfLevel[member.level];
        return (
          <li key={member.id} data-presence={presence}>
            <Avatar id={avatar} size={62} />
            {member.id === organiserId && <Icon svg={crownIcon} />}
            <b class="player-text one-line">{name}</b>
            <span>{presence === 'away' ? people.presence.away : standing || role}</span>
            <ReactionBubble session={session} member={member.id} />
          </li>
        );
      })}
      {Array.from({ length: MAX_SEATS - seats.length }, (_, index) => (
        <li key={index} class="screen-crew-empty" aria-hidden="true" />
      ))}
    </ol>
  );
}

function nextStep(snapshot: Snapshot): string {
  const { phase, organiserId } = snapshot;
  if (phase !== 'lobby') return roomText().dealing;
  return organiserId ? bigScreenText().arranges(nameOf(snapshot, organiserId)) : bigScreenText().nobodyYet;
}

/** A lobby for the sofa: how to join, who has, and what is to be played. */
export function ScreenLobby({ session }: { session: Session }) {
  const snapshot = session.snapshot.value;
  const { game, options, seats } = snapshot;
  const place = useWindow();
  return (
    <main>
      <Magnified class="screen-lobby" place={place} by={screenUnit(place)}>
        <JoinCard session={session} inFull />
        <div class="screen-lobby-room">
          <div class="screen-lobby-head">
            <h1>
              <Painting
                width={LOGO_WIDTH}
                height={Math.round(LOGO_WIDTH / LOGO_RATIO)}
                label={homeText().product}
                inputs={[]}
                paint={(context) => paintLogo(context, LOGO_WIDTH)}
              />
            </h1>
            <div class="screen-lobby-game paper">
              <GameTile game={game} />
              <div>
                <RulesInBrief game={game} options={options as OptionValues} seats={Math.max(seats.length, MIN_SEATS)} />
              </div>
            </div>
          </div>
          <Seats session={session} />
          <p class="screen-lobby-next player-text">{nextStep(snapshot)}</p>
          <ScreenBanners session={session} />
        </div>
      </Magnified>
    </main>
  );
}
