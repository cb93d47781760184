import { useState } from 'preact/hooks';
import type { Failure, Room } from '../../room/api';
import { hasWebRtc } from '../../room/browser/webrtc';
import { formatCode } from '../../room/code';
import { makeInvitationLink } from '../../room/invitation';
import type { Servers } from '../../room/platform';
import { storageText } from '../../text';
import { directText, joinText, kitText, serverText } from '../../text/first-screen';
import { myServers } from '../connect/my-servers';
import { atBrokerOf, differ } from '../connect/servers';
import { ServersDialog } from '../connect/servers-dialog';
import { isFramed } from '../frame';
import { type HomeAction, homeAction } from '../home/action';
import { useBack } from '../kit/back';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { Waiting, WaitScreen } from '../kit/wait-screen';
import { reloadNewest } from '../offline/reload-newest';
import { profileAs } from '../profile/profile';
import { settings } from '../settings/store';
import { enter, leaveRoom, resume, type Session, suspendRoom } from './session';

/** Loads the newest version, with an invitation to this room in its address. */
function reloadInto({ snapshot: { code, isScreen }, servers }: Room): Promise<void> {
  if (code) {
    const hosts = servers && differ(servers, myServers()) ? servers : null;
    const { hash } = new URL(
      makeInvitationLink(location.href, { code, servers: hosts, as: isScreen ? 'screen' : undefined }),
    );
    history.replaceState(history.state, '', hash);
  }
  return reloadNewest();
}

type NextStep = 'retry' | 'otherCode' | 'direct' | 'servers' | 'reload' | 'update';

const NEXT_STEPS: Record<Failure, NextStep[]> = {
  noRoom: ['otherCode'],
  brokerUnreachable: ['direct', 'servers'],
  noPath: [],
  full: ['retry'],
  locked: ['retry'],
  // A store gives each version an address of its own, which only the page around the frame can load.
  newerVersion: isFramed ? [] : ['update'],
  olderVersion: ['retry'],
  removed: [],
  declined: ['retry'],
  unanswered: ['retry'],
  replaced: ['retry'],
  closed: [],
  linkLost: ['direct'],
  badMessage: ['reload'],
};

/** The way into a room: the wait, the knock, or what went wrong and what to do about it. */
export function ConnectScreen({ session: { room, snapshot } }: { session: Session }) {
  const text = joinText();
  const { connection, code, isScreen } = snapshot.value;
  const as = isScreen ? 'screen' : undefined;
  const [editingServers, setEditingServers] = useState(false);
  // Giving up on a room that once had us must not cost the seat.
  const giveUp = connection.state === 'knocking' ? leaveRoom : suspendRoom;
  useBack(giveUp);

  const rejoin = (servers: Servers) => code && enter((rooms) => rooms.join(profileAs(isScreen), code, servers));
  function goOn(next: HomeAction) {
    giveUp();
    homeAction.value = next;
  }
  const steps: Record<NextStep, [label: string, take: () => void]> = {
    retry: [text.retry, () => (code ? rejoin(room.servers ?? myServers()) : goOn({ type: 'joinDirect' }))],
    otherCode: [text.otherCode, () => goOn({ type: 'enterCode', pasted: code ? formatCode(code) : '', as })],
    direct: [directText().guestTitle, () => goOn({ type: 'joinDirect' })],
    servers: [serverText().title, () => setEditingServers(true)],
    reload: [text.reload, () => reloadInto(room)],
    update: [text.update, () => reloadInto(room)],
  };

  const problem = connection.state === 'connecting' ? connection.problem : null;
  const failure = connection.state === 'failed' ? connection.failure : problem;
  if (editingServers) {
    const foundWith = failure === 'noPath' ? room.servers : null;
    const saved = () => rejoin(foundWith ? atBrokerOf(foundWith, myServers()) : myServers());
    return <ServersDialog onClose={() => setEditingServers(false)} onSaved={saved} />;
  }
  if (!failure) {
    const knocking = connection.state === 'knocking';
    return (
      <WaitScreen label={knocking ? text.knockingTitle : text.connecting(code && formatCode(code))}>
        {knocking && !isScreen && <p>{text.knockingBody}</p>}
        <Button onClick={giveUp}>{kitText().cancel}</Button>
      </WaitScreen>
    );
  }

  const { broker, noMqtt } = settings.value.servers;
  const atOwnBroker = failure === 'noRoom' && broker.trim() === room.servers?.broker;
  const ownDoing = atOwnBroker ? text.ownBroker : failure === 'noPath' && noMqtt && text.mqttOff;
  // Joining without a broker would make a screen a player.
  const usual = NEXT_STEPS[failure].filter((step) => step !== 'direct' || !isScreen);
  const nextSteps: NextStep[] = ownDoing ? [...usual, 'servers'] : usual;
  const footer = (
    <>
      <Button onClick={giveUp}>{text.home}</Button>
      {nextSteps.map((step, index) => (
        <Button key={step} variant={index === 0 ? 'primary' : 'plain'} onClick={steps[step][1]}>
          {steps[step][0]}
        </Button>
      ))}
    </>
  );
  return (
    <Dialog key={failure} title={text.failures[failure].title} onClose={giveUp} footer={footer} stacked>
      <p>{text.failures[failure].next}</p>
      {failure === 'newerVersion' && isFramed && <p>{text.updateInFrame}</p>}
      {ownDoing && <p>{ownDoing}</p>}
      {failure === 'noPath' && !hasWebRtc && <p>{text.noWebRtc}</p>}
      {problem && <Waiting>{text.stillTrying(formatCode(code ?? ''))}</Waiting>}
    </Dialog>
  );
}

/** Shown in place of a solo game once another tab has taken it up, or has dealt a new one. */
export function ElsewhereDialog({ session: { match } }: { session: Session }) {
  return (
    <Confirm
      title={joinText().failures.replaced.title}
      body={(match?.words() ?? storageText()).elsewhere}
      action={storageText().continueHere}
      variant="primary"
      cancel={joinText().home}
      onConfirm={match?.takeBack ?? (() => resume('solo'))}
      onClose={suspendRoom}
    />
  );
}
