import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Halt, HostChange, Snapshot } from '../../room/api';
import { bigScreenText, roomText, takeoverText } from '../../text';
import { Button } from '../kit/button';
import { Interjection } from '../kit/interjection';
import { Waiting } from '../kit/wait-screen';
import { interruptionOf } from './interruption';
import { isHostAScreen, knockOf, nameOf } from './members';
import type { Session } from './session';
import { useSecondsUntil } from './use-seconds';
import './banners.css';

const REGROUP_MS = 4000;

interface BannerProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  children?: ComponentChildren;
}

export function Banner({ title, detail, children }: BannerProps) {
  return (
    <div class="room-banner paper">
      <div class="room-banner-words">
        <div class="room-banner-title">{title}</div>
        {detail && <p>{detail}</p>}
      </div>
      {children && <div class="room-banner-actions">{children}</div>}
    </div>
  );
}

function Countdown({ halt, snapshot }: { halt: Extract<Halt, { type: 'countdown' }>; snapshot: Snapshot }) {
  const seconds = useSecondsUntil(halt.until);
  const text = takeoverText();
  const { heir } = halt;
  // A timer is not read out again each second.
  return (
    <span role="timer" aria-live="off" class="player-text">
      {heir === null && text.waitingFor(seconds)}
      {heir && (heir === snapshot.me ? text.youIn(seconds) : text.heirIn(nameOf(snapshot, heir), seconds))}
    </span>
  );
}

/** A host who has just reloaded is alone for a moment, and must not split the game with a hasty tap. */
function TooFew({ halt, title, onGoOn }: { halt: Extract<Halt, { type: 'tooFew' }>; title: string; onGoOn(): void }) {
  const text = takeoverText();
  const [until] = useState(Date.now() + REGROUP_MS);
  if (useSecondsUntil(until) > 0) return <Banner title={<Waiting>{text.regrouping}</Waiting>} />;
  return (
    <Banner title={title} detail={text.tooFew(halt.present, halt.people)}>
      <Button variant="primary" onClick={onGoOn}>
        {text.withBots}
      </Button>
    </Banner>
  );
}

export function Interruption({ session: { room, snapshot } }: { session: Session }) {
  const text = takeoverText();
  const { connection, phase, seat } = snapshot.value;
  const interruption = interruptionOf(snapshot.value);
  const isPlaying = phase === 'playing' && seat !== null;
  const silent = isHostAScreen(snapshot.value) ? bigScreenText().silent : text.hostSilent;
  const goOn = () => room.continueWithBots();
  switch (interruption?.type) {
    case 'countdown':
      return (
        <Banner title={silent} detail={<Countdown halt={interruption} snapshot={snapshot.value} />}>
          <Button onClick={() => room.waitLonger()}>{text.waitLonger}</Button>
        </Banner>
      );
    case 'changingHost':
      return <Banner title={<Waiting>{text.changingHost}</Waiting>} />;
    case 'tooFew':
      // Only a host can tell that the game is paused.
      return (
        <TooFew halt={interruption} title={connection.state === 'connected' ? text.paused : silent} onGoOn={goOn} />
      );
    case 'cutOff': {
      const { title, next } = text.cutOff[interruption.why];
      return (
        <Banner title={<Waiting>{title}</Waiting>} detail={isPlaying ? `${next} ${text.mayPlayOn}` : next}>
          {interruption.maySplit && <Button onClick={goOn}>{text.apartWithBots}</Button>}
        </Banner>
      );
    }
    case 'reconnecting':
      return (
        <Banner title={<Waiting>{text.reconnecting}</Waiting>} detail={interruption.hostIsSilent && text.noHeir} />
      );
    default:
      return null;
  }
}

function NewHost({ change, snapshot }: { change: HostChange; snapshot: Snapshot }) {
  const text = takeoverText();
  const [read, setRead] = useState(false);
  if (read) return null;
  const hands = change.reshuffled?.flatMap((seat) =>
    snapshot.seats[seat] ? nameOf(snapshot, snapshot.seats[seat].id) : [],
  );
  const shuffled = hands?.length ? text.handsShuffled(hands) : text.deckShuffled;
  const title = change.host === snapshot.me ? text.youHost : text.newHost(nameOf(snapshot, change.host));
  return (
    <Banner
      title={<span class="player-text">{title}</span>}
      detail={<span class="player-text">{hands ? shuffled : text.nothingShuffled}</span>}
    >
      <Button onClick={() => setRead(true)}>{text.understood}</Button>
    </Banner>
  );
}

/** What the room has to say over a lobby or a table. None of it stops the player from using the menu. */
export function Banners({ session, style }: { session: Session; style?: Record<string, string> }) {
  const text = roomText();
  const snapshot = session.snapshot.value;
  const { hostChange, isOrganiser, knocking, halt, phase } = snapshot;
  const [knocker] = isOrganiser ? knocking : [];
  const answer = (admit: boolean) => () => session.room.command({ type: 'answerKnock', member: knocker.id, admit });
  return (
    <div class="room-banners" style={style} aria-live="polite">
      <Interruption session={session} />
      {hostChange && !halt && phase === 'playing' && (
        <NewHost key={hostChange.epoch} change={hostChange} snapshot={snapshot} />
      )}
      {knocker && (
        <Interjection>
          <Banner key={knocker.id} title={<span class="player-text">{knockOf(knocker)}</span>}>
            <Button onClick={answer(false)}>{text.decline}</Button>
            <Button variant="primary" onClick={answer(true)}>
              {text.admit}
            </Button>
          </Banner>
        </Interjection>
      )}
    </div>
  );
}
