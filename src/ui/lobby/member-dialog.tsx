import earlierIcon from 'icons:lucide/arrow-left';
import laterIcon from 'icons:lucide/arrow-right';
import { useState } from 'preact/hooks';
import { gameOf } from '../../games';
import type { Command, Member, MemberId } from '../../room/api';
import { MAX_SPECTATORS } from '../../room/limits';
import { botIdOf, freeCaptains } from '../../room/roster';
import { CAPTAINS } from '../../rules/player';
import { captainText, lobbyText } from '../../text';
import { peopleText } from '../../text/first-screen';
import { styleOf } from '../captains/captain-line';
import { Avatar } from '../kit/avatar';
import { Button, IconButton } from '../kit/button';
import { Choice } from '../kit/choice';
import { Confirm } from '../kit/confirm';
import { Dialog } from '../kit/dialog';
import { optionsOf } from '../kit/options';
import { Toggle } from '../kit/toggle';
import { everyone, labelOf } from '../room/members';
import type { Session } from '../room/session';

interface MemberDialogProps {
  session: Session;
  member: Member;
  onRename(): void;
  /** The bot is about to become another captain, with this id. */
  onSwap(id: MemberId): void;
  onClose(): void;
}

/** What can be done about one member of a room. */
export function MemberDialog({ session: { room, snapshot }, member, onRename, onSwap, onClose }: MemberDialogProps) {
  const text = lobbyText();
  const { me, hostId, isOrganiser, phase, game, seats, spectators, screens, seat: mySeat, muted } = snapshot.value;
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
  const free = freeCaptains(seats);
  const nextCaptain = free.find((captain) => isBot && CAPTAINS.indexOf(captain) > member.persona) ?? free.at(0);
  function swapCaptain(): void {
    if (!nextCaptain) return;
    onSwap(botIdOf(nextCaptain));
    room.command({ type: 'botCaptain', bot: member.id, captain: nextCaptain });
  }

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
      {isBot && member.captain && gameOf(game).table.isLoaded && (
        <p class="member-style">{styleOf(member.captain, game)}</p>
      )}
      {isBot && isOrganiser && betweenGames && nextCaptain && (
        <Button data-repeatable onClick={swapCaptain}>
          {captainText().another}
        </Button>
      )}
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
