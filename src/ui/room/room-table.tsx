import leaveIcon from 'icons:lucide/door-open';
import flagIcon from 'icons:lucide/flag';
import peopleIcon from 'icons:lucide/users';
import { useMemo, useState } from 'preact/hooks';
import { hasAdviser } from '../../bots/advice';
import { roomText } from '../../text';
import { HandOnlyButton, HandOnlyToggle, WholeTableButton } from '../big-screen/hand-controls';
import { showsHandOnly } from '../big-screen/hand-only';
import { CaptainsButton } from '../captains/captains-button';
import { Remarks } from '../captains/remarks';
import { HintButton } from '../hints/hint-button';
import { Button } from '../kit/button';
import { Confirm } from '../kit/confirm';
import { PeopleDialog } from '../lobby/load';
import { timeScale } from '../settings/store';
import { TableScreen } from '../table/table-screen';
import { Tips } from '../tutorial/tips';
import { AfterGame } from './after-game';
import { ChatButton } from './chat-dialog';
import { QuickReactions } from './quick-reactions';
import { ReactionNews } from './reactions';
import { SeatOverlay } from './seat-overlay';
import type { Session } from './session';
import { SideChat } from './side-chat';
import { Sidelines } from './sidelines';
import { TableBanners } from './table-banners';
import { tableSourceOf } from './table-source';
import './room-table.css';

/** One game of a room, on the table. */
export function RoomTable({ session, onLeave }: { session: Session; onLeave(): void }) {
  const text = roomText();
  const { room, match } = session;
  const source = useMemo(() => tableSourceOf(room, timeScale), [room]);
  const [dialog, setDialog] = useState<'people' | 'end' | null>(null);
  const close = () => setDialog(null);
  const snapshot = session.snapshot.value;
  const { mode, isOrganiser, phase, seat, settings, finished } = snapshot;
  const online = mode === 'online';
  const hasHints = !online || settings.hints;
  const mayAskHint = phase === 'playing' && seat !== null && hasAdviser(source.game) && hasHints;

  const tools = (
    <>
      {mayAskHint ? (
        <HintButton onHint={match?.noteHint} />
      ) : (
        phase === 'playing' && <HandOnlyButton snapshot={snapshot} />
      )}
      {online && !session.chatInSight.value && <ChatButton session={session} />}
    </>
  );
  const menu = (
    <>
      <HandOnlyToggle snapshot={snapshot} />
      {match?.MenuItem && <match.MenuItem />}
      <CaptainsButton snapshot={snapshot} />
      {online && (
        <Button icon={peopleIcon} onClick={() => setDialog('people')}>
          {text.people}
        </Button>
      )}
      {online && isOrganiser && phase === 'playing' && (
        <Button icon={flagIcon} onClick={() => setDialog('end')}>
          {text.endGame}
        </Button>
      )}
      <Button icon={leaveIcon} onClick={onLeave}>
        {text.leave}
      </Button>
    </>
  );
  return (
    <TableScreen
      source={source}
      handOnly={showsHandOnly(snapshot)}
      tools={tools}
      menu={menu}
      seatOverlay={(seat) => <SeatOverlay session={session} seat={seat} />}
      quick={online && <QuickReactions room={room} />}
      side={online && <SideChat session={session} />}
      noCounting={!hasHints}
      afterGame={
        match ? finished && <match.Ending finished={finished} /> : <AfterGame session={session} onLeave={onLeave} />
      }
    >
      <WholeTableButton snapshot={snapshot} />
      {mode !== 'staged' && <Tips />}
      <Remarks session={session} />
      <TableBanners session={session} />
      {online && <ReactionNews session={session} />}
      <Sidelines room={room} />
      {dialog === 'people' && <PeopleDialog session={session} onClose={close} />}
      {dialog === 'end' && (
        <Confirm
          title={text.endGameTitle}
          body={text.endGameBody}
          action={text.endGame}
          onConfirm={() => room.command({ type: 'toLobby' })}
          onClose={close}
        />
      )}
    </TableScreen>
  );
}
