import leaveIcon from 'icons:lucide/door-open';
import settingsIcon from 'icons:lucide/settings';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MIN_SEATS } from '../../rules/game';
import { lobbyText, roomText } from '../../text';
import { settingsText } from '../../text/first-screen';
import { HandOnlyToggle } from '../big-screen/hand-controls';
import { Button, IconButton } from '../kit/button';
import { Waiting } from '../kit/wait-screen';
import { PAGES } from '../pages';
import { KeepScreenOn } from '../phones/keep-screen-on';
import { Banners } from '../room/banners';
import { ChatButton } from '../room/chat-dialog';
import { interruptionOf } from '../room/interruption';
import { nameOf, waitsForSeat } from '../room/members';
import type { Session } from '../room/session';
import { showPage } from '../routes';
import { SettingsDialog } from '../settings/settings-dialog';
import { FirstVisit } from '../tutorial/first-visit';
import { Crew } from './crew';
import { EveningTable } from './evening-table';
import { GamePanel } from './game-panel';
import { InviteTicket } from './invite-ticket';
import { useOwnFace } from './own-face';
import { RoomOptions } from './room-options';
import './lobby.css';

function StartBar({ session: { room, snapshot } }: { session: Session }) {
  const text = lobbyText();
  const { isOrganiser, organiserId, conflicts, seats } = snapshot.value;
  if (waitsForSeat(snapshot.value)) return <Waiting>{roomText().noSeat}</Waiting>;
  if (!isOrganiser) {
    return (
      <Waiting>
        <span class="player-text">{organiserId && text.waitingFor(nameOf(snapshot.value, organiserId))}</span>
      </Waiting>
    );
  }
  return (
    <>
      {conflicts.length > 0 && <p id="start-refusal">{seats.length < MIN_SEATS ? text.needsTwo : text.rulesClash}</p>}
      <Button
        variant="primary"
        large
        disabled={conflicts.length > 0}
        aria-describedby={conflicts.length > 0 ? 'start-refusal' : undefined}
        onClick={() => room.command({ type: 'start' })}
      >
        {text.start}
      </Button>
    </>
  );
}

export function LobbyScreen({ session, onLeave }: { session: Session; onLeave(): void }) {
  const [inSettings, setInSettings] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and with it a screen reader's place.
  useLayoutEffect(() => heading.current?.focus(), []);
  const { mode, evening } = session.snapshot.value;
  const online = mode === 'online';
  useOwnFace(session.snapshot.value);
  const pastimes = Object.entries(PAGES).filter(([, page]) => online && page.whileWaiting);
  return (
    <main class="lobby">
      <div class="lobby-bar">
        <IconButton icon={leaveIcon} label={roomText().leave} onClick={onLeave} />
        <h1 ref={heading} tabIndex={-1}>
          {lobbyText().title}
        </h1>
        {online && <ChatButton session={session} />}
        <IconButton icon={settingsIcon} label={settingsText().title} onClick={() => setInSettings(true)} />
      </div>
      <div class="lobby-scroll">
        <div class="lobby-columns">
          <div class="stack">
            {online && !session.snapshot.value.isOrganiser && <FirstVisit game={session.snapshot.value.game} />}
            {online && <InviteTicket session={session} />}
            {online && <KeepScreenOn />}
            <Crew session={session} />
            <div class="row">
              {pastimes.map(([key, page]) => (
                <Button key={key} class="grow" icon={page.icon} onClick={() => showPage(page)}>
                  {page.label()}
                </Button>
              ))}
            </div>
          </div>
          <div class="lobby-sheet paper stack">
            <HandOnlyToggle snapshot={session.snapshot.value} />
            <GamePanel session={session} />
            {online && <RoomOptions session={session} />}
            {online && evening.length > 0 && <EveningTable rows={evening} titled />}
          </div>
        </div>
      </div>
      <div class="lobby-start">
        <Banners session={session} />
        {!interruptionOf(session.snapshot.value) && <StartBar session={session} />}
      </div>
      {inSettings && <SettingsDialog onClose={() => setInSettings(false)} />}
    </main>
  );
}
