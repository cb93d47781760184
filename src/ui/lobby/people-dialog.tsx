import { bigScreenText, lobbyText, roomText } from '../../text';
import { Dialog } from '../kit/dialog';
import { isHostAScreen, nameOf } from '../room/members';
import type { Session } from '../room/session';
import { Crew } from './crew';
import { EveningTable } from './evening-table';
import { InviteTicket } from './invite-ticket';
import { RoomOptions } from './room-options';

/** What the lobby shows of a room, during a game. */
export function PeopleDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const snapshot = session.snapshot.value;
  const heirs = snapshot.heirs.map((id) => nameOf(snapshot, id));
  return (
    <Dialog title={roomText().people} onClose={onClose} stacked>
      <InviteTicket session={session} />
      <Crew session={session} />
      {heirs.length > 0 && (
        <p class="muted player-text">
          {(isHostAScreen(snapshot) ? bigScreenText() : lobbyText()).heirs(heirs.join(', '))}
        </p>
      )}
      <RoomOptions session={session} />
      {snapshot.evening.length > 0 && <EveningTable rows={snapshot.evening} titled />}
    </Dialog>
  );
}
