import { useLayoutEffect } from 'preact/hooks';
import { formatCode } from '../../room/code';
import { parseInvitation } from '../../room/invitation';
import { roomText, storageText } from '../../text';
import { joinText } from '../../text/first-screen';
import { homeAction as current, type HomeAction } from '../home/action';
import { type Answers, HomeActionDialog } from '../home/action-dialog';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { Note } from '../kit/note';
import { toast } from '../kit/toasts';
import { ForgetsSavesNote } from '../phones/apple-notes';
import { storageTrouble } from '../storage/trouble';
import { situationOf } from './leaving';
import { leaveRoom, type Session, suspendRoom } from './session';

/** Says what leaving would cost before it does. */
export function LeaveDialog({ session, onClose }: { session: Session; onClose(): void }) {
  const text = roomText();
  const situation = situationOf(session.snapshot.value, session.room.servers !== null);
  const trouble = storageTrouble.value;
  const mayStepAway = ['guestPlaying', 'hostAlone', 'lastPlayer'].includes(situation);
  const footer = (
    <>
      <Button onClick={onClose}>{text.stay}</Button>
      {mayStepAway && <Button onClick={suspendRoom}>{text.stepAway}</Button>}
      {situation === 'solo' ? (
        <Button variant="primary" onClick={suspendRoom}>
          {trouble ? text.leave : text.saveAndLeave}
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
    <Dialog title={title} onClose={onClose} footer={footer} stacked>
      {!(trouble && situation === 'solo') && (
        <p>
          {(situation === 'solo' && session.match?.words().saved) || text.leaveBodies[situation]}{' '}
          {mayStepAway && text.stepAwayHint}
        </p>
      )}
      {trouble && (situation === 'solo' || mayStepAway) && <Note>{storageText().unsaved[trouble]}</Note>}
      {!trouble && situation === 'solo' && <ForgetsSavesNote />}
    </Dialog>
  );
}

/** The room at hand is asked about instead. */
const NO_SAVES = { solo: null, online: null };

function BrokenLink({ link }: { link: string }) {
  useLayoutEffect(() => {
    const parsed = parseInvitation(link);
    if ('problem' in parsed) toast(joinText().problems[parsed.problem], 'warning');
    current.value = null;
  }, []);
  return null;
}

/** Another room's link was opened in this one, which goes on until the player has agreed to everything. */
export function OtherRoom({ session: { room, snapshot }, homeAction }: { session: Session; homeAction: HomeAction }) {
  if (homeAction.type !== 'join')
    return <BrokenLink link={(homeAction.type === 'enterCode' && homeAction.pasted) || ''} />;
  const text = roomText();
  const situation = situationOf(snapshot.value, room.servers !== null);
  const question = (answers: Answers) => (
    <Confirm
      key="leave"
      title={text.otherRoomTitle(formatCode(homeAction.invitation.code))}
      body={text.leaveBodies[situation]}
      action={text.leaveAndJoin}
      cancel={text.stay}
      {...answers}
    />
  );
  return <HomeActionDialog homeAction={homeAction} saves={NO_SAVES} lastQuestion={question} />;
}
