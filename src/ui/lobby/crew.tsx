import earlierIcon from 'icons:lucide/arrow-left';
import laterIcon from 'icons:lucide/arrow-right';
import crownIcon from 'icons:lucide/crown';
import pencilIcon from 'icons:lucide/pencil';
import plusIcon from 'icons:lucide/plus';
import { useState } from 'preact/hooks';
import type { Command, Member, MemberId, Snapshot } from '../../room/api';
import { MAX_SPECTATORS } from '../../room/limits';
import { tidyName } from '../../room/names';
import { MAX_SEATS } from '../../rules/game';
import { lobbyText } from '../../text';
import { peopleText } from '../../text/first-screen';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Choice } from '../kit/choice';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { Icon } from '../kit/icon';
import { optionsOf } from '../kit/options';
import { Toggle } from '../kit/toggle';
import { ProfileDialog } from '../profile/profile-dialog';
import { everyone, labelOf } from '../room/members';
import { ReactionBubble } from '../room/reactions';
import type { Session } from '../room/session';
import { setup } from '../rules/store';
import { settings } from '../settings/store';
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
  const [opened, setOpened] = useState<MemberId | null>(null);
  const [renaming, setRenaming] = useState(false);
  const member = everyone(snapshot).find(({ id }) => id === opened);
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
      <CrewMember key={each.id} session={session} member={each} onOpen={() => setOpened(each.id)} />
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
          onClose={() => setOpened(null)}
        />
      )}
      {renaming && <ProfileDialog onClose={() => setRenaming(false)} />}
    </section>
  );
}

interface MemberDialogProps {
  session: Session;
  member: Member;
  onRename(): void;
  onClose(): void;
}

function MemberDialog({ session: { room, snapshot }, member, onRename, onClose }: MemberDialogProps) {
  const text = lobbyText();
  const { me, hostId, isOrganiser, phase, seats, spectators, screens, seat: mySeat, muted } = snapshot.value;
  const [removing, setRemoving] = useState(false);
  const { name, avatar } = labelOf(member, everyone(snapshot.value));
  const seat = seats.indexOf(member);
  const isMe = member.id === me;
  const isBot = member.kind === 'bot';
  const betweenGames = phase !== 'playing';

  const finishWith = (command: Command) => () => {
    room.command(command);
    onClose();
  };
  const remove = finishWith({ type: 'remove', member: member.id });
  const move = (by: number) => () =>
    room.command({ type: 'moveSeat', from: seat, to: (seat + by + seats.length) % seats.length });

  if (removing) {
    return (
      <Confirm
        title={text.removeTitle(name)}
        body={text.removeBody}
        action={text.remove}
        onConfirm={remove}
        onClose={() => setRemoving(false)}
      />
    );
  }
  const canMove = isOrganiser && betweenGames && seat >= 0 && seats.length > 1;
  return (
    <Dialog title={name} onClose={onClose} stacked>
      <div class="member-seat centred">
        <Avatar id={avatar} size={64} />
        {canMove && <IconButton variant="plain" icon={earlierIcon} label={text.earlier} onClick={move(-1)} />}
        <output>{seat >= 0 ? text.seat(seat + 1) : text.watching}</output>
        {canMove && <IconButton variant="plain" icon={laterIcon} label={text.later} onClick={move(1)} />}
      </div>
      {isBot && isOrganiser && betweenGames && (
        <Choice
          label={peopleText().level}
          options={optionsOf(peopleText().levels)}
          value={member.level}
          onChange={(level) => room.command({ type: 'botLevel', bot: member.id, level })}
        />
      )}
      {!isBot && !isMe && !member.screen && (
        <Toggle
          label={text.mute}
          hint={text.muteHint}
          checked={muted.includes(member.id)}
          onChange={(on) => room.mute(member.id, on)}
        />
      )}
      {isMe && <Button onClick={onRename}>{peopleText().profile}</Button>}
      {isMe && !isOrganiser && seat >= 0 && betweenGames && spectators.length + screens.length < MAX_SPECTATORS && (
        <Button onClick={finishWith({ type: 'stand' })}>{text.stand}</Button>
      )}
      {isBot && !member.out && mySeat === null && (
        <Button variant="primary" onClick={finishWith({ type: 'sit', bot: member.id })}>
          {text.takeSeat}
        </Button>
      )}
      {isOrganiser && !isMe && member.id !== hostId && (betweenGames || !isBot) && (
        <Button variant="danger" onClick={isBot ? remove : () => setRemoving(true)}>
          {text.remove}
        </Button>
      )}
    </Dialog>
  );
}
