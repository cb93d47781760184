import type { Snapshot } from '../../room/api';
import { roomText } from '../../text/room';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { leaveRoom, type Session, suspendRoom } from './session';

function situationOf({ mode, phase, isHost, seat, heirs }: Snapshot) {
  const playing = phase === 'playing' || phase === 'dealing';
  if (mode !== 'online') return playing && mode === 'solo' ? 'solo' : 'nothingKept';
  if (!isHost) return playing && seat !== null ? 'guestPlaying' : 'guest';
  if (heirs.length === 0) return playing ? 'hostAlone' : 'last';
  return playing ? 'hostPlaying' : 'host';
}

/** Says what leaving would cost before it does. */
export function LeaveDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const text = roomText();
  const situation = situationOf(session.snapshot.value);
  const footer = (
    <>
      <Button onClick={onClose}>{text.stay}</Button>
      {(situation === 'guestPlaying' || situation === 'hostAlone') && (
        <Button onClick={suspendRoom}>{text.stepAway}</Button>
      )}
      {situation === 'solo' ? (
        <Button variant="primary" onClick={suspendRoom}>
          {text.saveAndLeave}
        </Button>
      ) : (
        <Button variant="danger" onClick={leaveRoom}>
          {text.leave}
        </Button>
      )}
    </>
  );
  const title = session.snapshot.value.phase === 'lobby' ? text.leaveRoomTitle : text.leaveTitle;
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      <p>{text.leaveBodies[situation]}</p>
    </Dialog>
  );
}
