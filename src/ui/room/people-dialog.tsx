import { bigScreenText, lobbyText, roomText } from '../../text';
import { Dialog } from '../kit/dialog';
import { Crew } from '../lobby/crew';
import { EveningTable } from '../lobby/evening-table';
import { InviteTicket } from '../lobby/invite-ticket';
import { RoomOptions } from '../lobby/room-options';
import { isHostAScreen, nameOf } from './members';
import type { Session } from './session';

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
