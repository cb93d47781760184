import { BOT_AVATARS } from '../../art/avatars';
import type { Member, MemberId, Snapshot } from '../../room/api';
import { peopleText } from '../../text/people';
import type { SeatLabel } from '../table/source';

export function personaAvatar(persona: number): string {
  return BOT_AVATARS[persona];
}

/** How a member is shown. Namesakes in `company` are told apart by a number. */
export function labelOf(member: Member, company: Member[] = []): SeatLabel {
  if (member.kind === 'bot') {
    return { name: peopleText().personas[member.persona], avatar: personaAvatar(member.persona), presence: 'bot' };
  }
  const namesakes = company.filter((other) => other.kind === 'person' && other.name === member.name);
  // By id, so that moving seats does not swap the numbers.
  const rank = namesakes.filter((other) => other.id < member.id).length;
  const { name, avatar, presence } = member;
  return { name: rank > 0 ? `${name} ${rank + 1}` : name, avatar, presence };
}

export function everyone({ seats, spectators }: Snapshot): Member[] {
  return [...seats, ...spectators];
}

export function nameOf(snapshot: Snapshot, id: MemberId): string {
  const company = everyone(snapshot);
  const member = company.find((other) => other.id === id);
  return member ? labelOf(member, company).name : '';
}

/** Those at the table. After a game the room's seats may already have changed for the next. */
export function playersOf({ phase, finished, seats }: Snapshot): Member[] {
  return phase === 'over' && finished ? finished.players : seats;
}
