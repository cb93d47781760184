import inviteIcon from 'icons:lucide/user-plus';
import wifiIcon from 'icons:lucide/wifi';
import { useState } from 'preact/hooks';
import type { Room } from '../../room/api';
import { formatCode } from '../../room/code';
import { bigScreenText, inviteText } from '../../text';
import { directText } from '../../text/first-screen';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { lazy } from '../kit/lazy';
import { Note } from '../kit/note';
import { QrCode } from '../kit/qr-code';
import { ShareField } from '../kit/share-field';
import { Waiting } from '../kit/wait-screen';
import type { Session } from '../room/session';
import { invitationTo } from './invitation';
import './invite.css';

interface InviteDialogProps {
  room: Room;
  code: string;
  onDirect(): void;
  onClose(): void;
}

function InviteDialog({ room, code, onDirect, onClose }: InviteDialogProps) {
  const text = inviteText();
  const { link, address, message, carriesServers } = invitationTo(room, code);
  const { isHost, screens } = room.snapshot;
  return (
    <Dialog title={text.title} onClose={onClose}>
      <div class="invite">
        <div class="invite-scan">
          {address && <QrCode value={address} label={text.qr} />}
          <div>
            <p class="invite-code">{formatCode(code)}</p>
            <p class="muted">{link ? text.scanHint : text.typeHint}</p>
          </div>
        </div>
        <div class="stack">
          <ShareField label={text.invitation} value={message} rows={link ? 4 : 6} refused={text.shareRefused} />
          {carriesServers && <p class="muted">{link ? text.carriesServers : text.serversByHand}</p>}
          {isHost && <p class="muted">{text.comeBack}</p>}
          {screens.length === 0 && <p class="muted">{bigScreenText().suggestion}</p>}
          {isHost && (
            <Button variant="quiet" icon={wifiIcon} onClick={onDirect}>
              {directText().hostTitle}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}

const DirectInviteDialog = lazy(async () => (await import('../connect/direct-dialogs')).DirectInviteDialog);

/** The room's code, and the ways to pass it on. */
export function InviteTicket({ session: { room, snapshot } }: { session: Session }) {
  const text = inviteText();
  const { code, brokerStatus, isHost } = snapshot.value;
  const [dialog, setDialog] = useState<'invite' | 'direct' | null>(null);
  const close = () => setDialog(null);
  const inviteDirectly = () => setDialog('direct');
  if (!code && !isHost) return null;
  const link = code && invitationTo(room, code).link;
  return (
    <>
      <div class="ticket paper apart">
        {code ? (
          <>
            <dl>
              <dt>{text.code}</dt>
              <dd data-testid="room-code">{formatCode(code)}</dd>
            </dl>
            <Button variant="primary" icon={inviteIcon} onClick={() => setDialog('invite')}>
              {text.invite}
            </Button>
            {link && <QrCode value={link} label={text.qr} />}
          </>
        ) : (
          <Waiting>{text.opening}</Waiting>
        )}
      </div>
      {(brokerStatus === 'brokerUnreachable' || brokerStatus === 'taken') && (
        <Note action={<Button onClick={inviteDirectly}>{directText().hostTitle}</Button>}>
          {text.brokerTrouble[brokerStatus]}
        </Note>
      )}
      {dialog === 'invite' && code && (
        <InviteDialog room={room} code={code} onDirect={inviteDirectly} onClose={close} />
      )}
      {dialog === 'direct' && <DirectInviteDialog room={room} onClose={close} />}
    </>
  );
}
