import { useEffect, useState } from 'preact/hooks';
import { gameOf } from '../../games';
import { roomText } from '../../text';
import { homeAction } from '../home/action';
import { useBack } from '../kit/back';
import { lazy } from '../kit/lazy';
import { WaitScreen } from '../kit/wait-screen';
import { LobbyScreen, loadLobby } from '../lobby/load';
import { ChatDialog } from './chat-dialog';
import { ConnectScreen, ElsewhereDialog } from './connect-screen';
import { LeaveDialog, OtherRoom } from './leave-dialog';
import { RoomTable } from './room-table';
import type { Session } from './session';

const BigScreen = lazy(async () => (await import('../big-screen/big-screen')).BigScreen, <WaitScreen />);

function Inside({ session }: { session: Session }) {
  const { phase, game, gameId, isScreen } = session.snapshot.value;
  const [leaving, setLeaving] = useState(false);
  const askToLeave = () => setLeaving(true);
  useBack(askToLeave);
  const { table, bots } = gameOf(game);
  // The game downloads while the lobby fills.
  useEffect(() => void Promise.all([table.load(), bots.load()]), [game]);
  const isAtTable = phase === 'playing' || phase === 'over';
  const isLoaded = table.isLoaded && bots.isLoaded;
  return (
    <>
      {isScreen ? (
        <BigScreen session={session} isAtTable={isAtTable && isLoaded} onLeave={askToLeave} />
      ) : (
        <>
          {phase === 'lobby' && <LobbyScreen session={session} onLeave={askToLeave} />}
          {phase === 'dealing' && <WaitScreen label={roomText().dealing} />}
          {isAtTable && (isLoaded ? <RoomTable key={gameId} session={session} onLeave={askToLeave} /> : <WaitScreen />)}
        </>
      )}
      {session.chatOpen.value && <ChatDialog session={session} />}
      {homeAction.value && <OtherRoom key={homeAction.value} session={session} homeAction={homeAction.value} />}
      {leaving && <LeaveDialog session={session} onClose={() => setLeaving(false)} />}
    </>
  );
}

export function RoomScreen({ session }: { session: Session }) {
  const { connection, mode } = session.snapshot.value;
  const { state } = connection;
  // The lobby downloads while the room connects.
  useEffect(() => void (mode === 'online' && loadLobby()), []);
  if (state === 'left') return null;
  if (state === 'connected' || state === 'reconnecting') return <Inside session={session} />;
  if (mode === 'solo' && state === 'failed' && connection.failure === 'replaced')
    return <ElsewhereDialog session={session} />;
  return <ConnectScreen session={session} />;
}
