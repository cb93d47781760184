import { formatCode } from '../../room/code';
import { bigScreenText, inviteText } from '../../text';
import { QrCode } from '../kit/qr-code';
import { Waiting } from '../kit/wait-screen';
import { invitationTo } from '../lobby/invitation';
import type { Session } from '../room/session';

/** The way in, always in sight. Whoever scans it is in front of the screen, so its link opens a phone as a hand. */
export function JoinCard({ session: { room, snapshot }, inFull }: { session: Session; inFull?: boolean }) {
  const { code, settings, brokerStatus } = snapshot.value;
  const [text, invite] = [bigScreenText(), inviteText()];
  if (!code) {
    return (
      <div class="join-card paper">
        <Waiting>{invite.opening}</Waiting>
      </div>
    );
  }
  const { link, address, carriesServers } = invitationTo(room, code, 'hand');
  const trouble =
    (brokerStatus === 'brokerUnreachable' || brokerStatus === 'taken') && invite.brokerTrouble[brokerStatus];
  const how = settings.locked ? text.locked : link ? text.scan : address ? text.scanForGame : text.type;
  // A typed code does not bring the room's own servers with it.
  const site = link && !carriesServers && link.replace(/^https?:\/\/|\/?(index\.html)?#.*$/g, '');
  return (
    <div class="join-card paper" data-closed={settings.locked || Boolean(trouble)}>
      {address && <QrCode value={address} label={invite.qr} />}
      <dl>
        <dt class="visually-hidden">{invite.code}</dt>
        <dd data-testid="room-code">{formatCode(code)}</dd>
      </dl>
      <p class="join-card-how">{trouble || how}</p>
      {inFull && site && !trouble && !settings.locked && <p class="muted">{text.orTypeAt(site)}</p>}
    </div>
  );
}
