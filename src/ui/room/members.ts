import type { Member, MemberId, Person, Snapshot } from '../../room/api';
import { areAlike } from '../../room/names';
import { bigScreenText, captainText, roomText } from '../../text';
import { homeText, peopleText } from '../../text/first-screen';
import type { SeatLabel } from '../table/source';

/** How a member is shown. A host gives each person a name of their own, but a file or an older host may not have. */
export function labelOf(member: Member, company: readonly Member[] = []): SeatLabel {
  const peopleCalled = (name: string) =>
    company.filter((other) => other.kind === 'person' && !other.screen && areAlike(other.name, name));
  if (member.kind === 'bot') {
    const { captain, persona } = member;
    const own = captain ? captainText().names[captain] : captainText().robots[persona];
    const name = peopleCalled(own).length > 0 ? `${own} (${peopleText().bot})` : own;
    return { name, avatar: `bot-${captain ?? persona + 1}`, presence: 'bot' };
  }
  if (member.screen) return { name: homeText().bigScreen, avatar: member.avatar, presence: member.presence };
  // By id, so that moving seats does not swap the numbers.
  const rank = peopleCalled(member.name).filter((other) => other.id < member.id).length;
  const { name, avatar, presence } = member;
  return { name: rank > 0 ? `${name} ${rank + 1}` : name, avatar, presence };
}

export function everyone({ seats, spectators, screens }: Snapshot): Member[] {
  return [...seats, ...spectators, ...screens];
}

export function nameOf(snapshot: Snapshot, id: MemberId): string {
  const company = everyone(snapshot);
  const member = company.find((other) => other.id === id);
  return member ? labelOf(member, company).name : '';
}

export function isHostAScreen({ screens, hostId }: Snapshot): boolean {
  return screens.some(({ id }) => id === hostId);
}

export function knockOf({ name, screen }: Person): string {
  return screen ? bigScreenText().wantsIn : roomText().knocks(name);
}

/** Whether this player watches only for want of a seat. */
export function waitsForSeat({ spectators, me }: Snapshot): boolean {
  return spectators.some(({ id, waits }) => id === me && waits);
}

/** Those at the table. After a game the room's seats may already have changed for the next. */
export function playersOf({ phase, finished, seats }: Snapshot): readonly Member[] {
  return phase === 'over' && finished ? finished.players : seats;
}
