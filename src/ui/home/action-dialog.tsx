import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { SavedRooms } from '../../room/api';
import { type Invitation, makeInvitationLink } from '../../room/invitation';
import type { Servers } from '../../room/platform';
import { tabStorage } from '../../storage/browser/storage';
import { homeText, joinText, phoneText } from '../../text/first-screen';
import { chooseHandOnly } from '../big-screen/hand-only';
import { myServers } from '../connect/my-servers';
import { serversToJoin } from '../connect/servers';
import { download } from '../download';
import { isFramed } from '../frame';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { lazy } from '../kit/lazy';
import { isKakaoTalk } from '../phones/device';
import { profileAs } from '../profile/profile';
import { enter, leaveRoom, resume } from '../room/session';
import { setup } from '../rules/store';
import { homeAction as current, type HomeAction } from './action';
import { JoinDialog } from './join-dialog';
import { SoloDialog } from './solo-dialog';
import './dialogs.css';

export interface Answers {
  onConfirm(): void;
  onClose(): void;
}

function ServersQuestion({ servers, ...answers }: Answers & { servers: Servers }) {
  const text = joinText();
  const addresses = [servers.broker ?? [], ...servers.ice.map(({ urls }) => urls), servers.mqtt ?? []].flat();
  return (
    <Confirm title={text.serversTitle} action={text.serversAccept} variant="primary" {...answers}>
      <p>
        {text.serversBody} {servers.relayOnly && text.serversRelayOnly}
      </p>
      <ul class="server-list player-text">
        {addresses.map((address) => (
          <li key={address}>{address}</li>
        ))}
      </ul>
    </Confirm>
  );
}

const STAYS = 'stays-in-kakao';

const needsKakaoWarning = (): boolean => isKakaoTalk && !tabStorage.get(STAYS);

function addressOutside(invitation: Invitation | null): string {
  const store = isFramed && import.meta.env.VITE_STORE_URL;
  return store || (invitation ? makeInvitationLink(location.href, invitation) : location.href);
}

/**
 * KakaoTalk's web view has storage of its own, and closes when its user returns to the chat. With no invitation, the
 * player is about to host.
 */
function KakaoDialog({ invitation, onConfirm, onClose }: Answers & { invitation: Invitation | null }) {
  const text = phoneText().kakao;
  const wayOut = `kakaotalk://web/openExternal?url=${encodeURIComponent(addressOutside(invitation))}`;
  function stay() {
    tabStorage.set(STAYS, 'yes');
    onConfirm();
  }
  const footer = (
    <>
      <Button onClick={stay}>{text.stay}</Button>
      <a class="button button-primary" href={wayOut}>
        {text.leave}
      </a>
    </>
  );
  return (
    <Dialog title={text.title} onClose={onClose} footer={footer}>
      <p>{invitation ? text.guest : text.host}</p>
    </Dialog>
  );
}

const DirectJoinDialog = lazy(async () => (await download(import('../connect/direct-dialogs'))).DirectJoinDialog);

function close(): void {
  current.value = null;
}

const ScreenDialog = lazy(async () => (await download(import('../big-screen/screen-dialog'))).ScreenDialog);

interface EnterRoomProps {
  /** Null for a new room. */
  invitation: Invitation | null;
  isScreen: boolean;
  returning: boolean;
}

function EnterRoom({ invitation, isScreen, returning }: EnterRoomProps) {
  useLayoutEffect(() => {
    close();
    leaveRoom();
    if (invitation?.as === 'hand') chooseHandOnly(invitation.code, true);
    if (returning) return void resume('online');
    const { game, rules } = setup.peek();
    enter((rooms) =>
      invitation
        ? rooms.join(profileAs(isScreen), invitation.code, serversToJoin(invitation.servers, myServers()))
        : rooms.create(profileAs(isScreen), { game, options: rules[game].last, bots: [] }, myServers()),
    );
  }, []);
  return null;
}

interface HomeActionProps {
  homeAction: HomeAction;
  saves: SavedRooms | null;
  /** For a player who is still in a room, and leaves it after this. */
  lastQuestion?(answers: Answers): VNode;
}

/** Asks whatever must be asked on the way into a room, one question at a time. */
export function HomeActionDialog({ homeAction, saves, lastQuestion }: HomeActionProps) {
  const [answered, setAnswered] = useState(0);
  const [inKakao] = useState(needsKakaoWarning);
  if (homeAction.type === 'solo') return <SoloDialog saved={saves?.solo} onClose={close} />;
  if (homeAction.type === 'enterCode')
    return <JoinDialog pasted={homeAction.pasted} as={homeAction.as} onClose={close} />;
  if (homeAction.type === 'bigScreen') return <ScreenDialog onClose={close} />;
  if (!saves) return null;
  if (homeAction.type === 'joinDirect') return <DirectJoinDialog onClose={close} />;

  const invitation = homeAction.type === 'join' ? homeAction.invitation : null;
  const answers = { onConfirm: () => setAnswered(answered + 1), onClose: close };
  const text = homeText();
  const isScreen = (homeAction.type === 'create' ? homeAction : invitation)?.as === 'screen';
  const wasScreen = saves.online?.isScreen === true;
  const returning = invitation !== null && saves.online?.code === invitation.code && wasScreen === isScreen;
  const questions = [
    inKakao && <KakaoDialog key="kakao" invitation={invitation} {...answers} />,
    saves.online?.phase === 'playing' && !wasScreen && (
      <Confirm key="abandon" title={text.abandonTitle} body={text.abandonBody} action={text.abandon} {...answers} />
    ),
    invitation?.servers && <ServersQuestion key="servers" servers={invitation.servers} {...answers} />,
    lastQuestion?.(answers),
  ].filter((question) => question && !returning);
  return questions[answered] || <EnterRoom {...{ invitation, isScreen, returning }} />;
}
