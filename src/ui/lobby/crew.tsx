import crownIcon from 'icons:lucide/crown';
import pencilIcon from 'icons:lucide/pencil';
import plusIcon from 'icons:lucide/plus';
import { useState } from 'preact/hooks';
import type { Member, MemberId, Snapshot } from '../../room/api';
import { tidyName } from '../../room/names';
import { MAX_SEATS } from '../../rules/game';
import { lobbyText } from '../../text';
import { peopleText } from '../../text/first-screen';
import { Avatar } from '../kit/avatar';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { ProfileDialog } from '../profile/profile-dialog';
import { everyone, labelOf } from '../room/members';
import { ReactionBubble } from '../room/reactions';
import type { Session } from '../room/session';
import { setup } from '../rules/store';
import { settings } from '../settings/store';
import { MemberDialog } from './member-dialog';
import './crew.css';

const ROW = 4;

/** One word fits under a name. What the face or the crown shows is left to screen readers. */
function roleOf(member: Member, { me, organiserId }: Snapshot): [shown: string, spoken: string] {
  const text = peopleText();
  if (member.kind === 'bot') return [text.levels[member.level], text.bot];
  const host = member.id === organiserId ? text.host : '';
  if (member.presence !== 'here') return [text.presence[member.presence], host];
  return member.id === me ? [text.you, host] : [host, ''];
}

function CrewMember({ session, member, onOpen }: { session: Session; member: Member; onOpen(): void }) {
  const snapshot = session.snapshot.value;
  const { name, avatar, presence } = labelOf(member, everyone(snapshot));
  const [shown, spoken] = roleOf(member, snapshot);
  return (
    <li>
      <button
        type="button"
        class="crew-seat"
        data-presence={presence}
        data-own={member.id === snapshot.me}
        onClick={onOpen}
      >
        <Avatar id={avatar} size={52} />
        {member.id === snapshot.organiserId && <Icon svg={crownIcon} />}
        <b class="player-text">{name}</b> <span>{shown}</span> <span class="visually-hidden">{spoken}</span>
      </button>
      <ReactionBubble session={session} member={member.id} />
    </li>
  );
}

/** The seats in playing order, then those who watch. Each opens what can be done about them. */
export function Crew({ session }: { session: Session }) {
  const text = lobbyText();
  const { room } = session;
  const snapshot = session.snapshot.value;
  const { seats, spectators, screens, isOrganiser, phase, seat, mode } = snapshot;
  // A bot's id changes with its captain, once the host has answered. Until then it is found by the one before.
  const [opened, setOpened] = useState<MemberId[]>([]);
  const [renaming, setRenaming] = useState(false);
  const [member] = opened.flatMap((wanted) => everyone(snapshot).filter(({ id }) => id === wanted));
  const watchers = [...spectators, ...screens];
  const hasFreeSeat = phase !== 'playing' && seats.length < MAX_SEATS;
  const canAddBot = hasFreeSeat && isOrganiser;
  // At the end of its row, it stays under a finger that taps it several times.
  const addBotAt = canAddBot ? seats.length - (seats.length % ROW) + ROW - 1 : seats.length;
  const empty = (count: number, from: number) =>
    phase === 'lobby' &&
    Array.from({ length: count }, (_, index) => <li key={from + index} class="crew-empty" aria-hidden="true" />);
  const list = (members: readonly Member[]) =>
    members.map((each) => (
      <CrewMember key={each.id} session={session} member={each} onOpen={() => setOpened([each.id])} />
    ));

  return (
    <section class="crew">
      <div class="crew-head apart">
        <h2>{text.crew(seats.length, MAX_SEATS)}</h2>
        {mode === 'online' && !tidyName(settings.value.name) && (
          <Button variant="quiet" icon={pencilIcon} onClick={() => setRenaming(true)}>
            {text.pickName}
          </Button>
        )}
      </div>
      <ol>
        {list(seats)}
        {empty(addBotAt - seats.length, seats.length)}
        {canAddBot && (
          <li key="add">
            <button
              type="button"
              class="crew-seat crew-add"
              data-repeatable
              onClick={() => room.command({ type: 'addBot', level: setup.peek().level })}
            >
              <Icon svg={plusIcon} />
              <b>{text.addBot}</b>
            </button>
          </li>
        )}
        {empty(MAX_SEATS - addBotAt - Number(canAddBot), addBotAt + 1)}
      </ol>
      {watchers.length > 0 && (
        <>
          <h2>{text.watching}</h2>
          <ul>{list(watchers)}</ul>
        </>
      )}
      {seat === null && hasFreeSeat && (
        <Button onClick={() => room.command({ type: 'sit', bot: null })}>{text.sit}</Button>
      )}
      {member && !renaming && (
        <MemberDialog
          session={session}
          member={member}
          onRename={() => setRenaming(true)}
          onSwap={(id) => setOpened([id, member.id])}
          onClose={() => setOpened([])}
        />
      )}
      {renaming && <ProfileDialog onClose={() => setRenaming(false)} />}
    </section>
  );
}
