import bellIcon from 'icons:lucide/bell-ring';
import timerIcon from 'icons:lucide/timer';
import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../rules/game';
import { roomText } from '../../text';
import { Icon } from '../kit/icon';
import { timeScale } from '../settings/store';
import { useShown } from '../table/context';
import { nameOf, playersOf } from './members';
import { ReactionBubble } from './reactions';
import type { Session } from './session';
import { useSecondsUntil } from './use-seconds';
import './room-table.css';

/** How long a table waits for someone before it may nudge them, and again between nudges. */
const PATIENCE_MS = 8000 / timeScale;
const HURRY_SECONDS = 5;
/** A reaction stands on its sender's plate, or hangs from it where the screen ends less than this above. */
const BUBBLE_HEIGHT = 30;

function TurnTimer({ at, length }: { at: number; length: number }) {
  // The deadline is set while the last move is still being shown.
  const seconds = Math.min(useSecondsUntil(at), Math.ceil(length / 1000));
  return (
    <span
      class="turn-timer"
      role="timer"
      aria-label={roomText().secondsLeft(seconds)}
      data-hurry={seconds <= HURRY_SECONDS}
    >
      <Icon svg={timerIcon} />
      {seconds}
    </span>
  );
}

function Nudge({ name, onNudge }: { name: string; onNudge(): void }) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [ready]);
  if (!ready) return null;
  const label = roomText().nudge(name);
  function nudge() {
    setReady(false);
    onNudge();
  }
  return (
    <button type="button" class="nudge" aria-label={label} title={label} onClick={nudge}>
      <Icon svg={bellIcon} />
    </button>
  );
}

/** What a room adds to a seat at the table. */
export function SeatOverlay({ session, seat }: { session: Session; seat: Seat }) {
  const { plan } = useShown();
  const snapshot = session.snapshot.value;
  const { waiting, deadline, halt, me, isScreen } = snapshot;
  const member = playersOf(snapshot)[seat];
  if (!member) return null;
  const awaited = member.kind === 'person' && member.presence === 'here' && waiting.includes(seat) && !halt;
  return (
    <>
      {awaited && deadline?.kind === 'turn' && <TurnTimer {...deadline} />}
      {awaited && member.id !== me && !isScreen && (
        <Nudge name={nameOf(snapshot, member.id)} onNudge={() => session.room.command({ type: 'nudge', seat })} />
      )}
      <div class="seat-reaction" data-below={plan.plates[seat].y - plan.tools.y < BUBBLE_HEIGHT * plan.unit}>
        <ReactionBubble session={session} member={member.id} />
      </div>
    </>
  );
}
