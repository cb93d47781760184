import type { Settings } from '../../room/api';
import { TURN_TIMERS } from '../../room/limits';
import { lobbyText } from '../../text';
import { Choice } from '../kit/choice';
import { Toggle } from '../kit/toggle';
import type { Session } from '../room/session';
import './lobby.css';

export function RoomOptions({ session: { room, snapshot } }: { session: Session }) {
  const text = lobbyText();
  const { isOrganiser, settings } = snapshot.value;
  const { turnTimer, hints, locked } = settings;
  if (!isOrganiser) {
    const facts = [text.facts.timer(turnTimer), text.facts.hints(hints), locked && text.facts.locked];
    return <p class="room-options muted">{facts.filter(Boolean).join(' · ')}</p>;
  }
  const change = (changes: Partial<Settings>) => room.command({ type: 'settings', settings: changes });
  const timers = [null, ...TURN_TIMERS].map((value) => ({ value, label: value ? text.seconds(value) : text.noTimer }));
  return (
    <div class="room-options">
      <Choice
        label={text.turnTimer}
        hint={text.turnTimerHint}
        options={timers}
        value={turnTimer}
        onChange={(turnTimer) => change({ turnTimer })}
      />
      <Toggle label={text.hints} hint={text.hintsHint} checked={hints} onChange={(hints) => change({ hints })} />
      <Toggle label={text.lock} hint={text.lockHint} checked={locked} onChange={(locked) => change({ locked })} />
    </div>
  );
}
