import { sameJson } from '../../lib/json';
import type { Notice } from '../api';
import { type MemberId, organiserOf, type Person, peopleOf, personOf, type Roster, seatOf } from '../roster';

function newsOfPerson(id: MemberId, before: Roster, after: Roster): Notice[] {
  const [was, is] = [personOf(before, id), personOf(after, id)];
  if (!is) return was && !was.left ? [{ type: 'left', person: was }] : [];
  if (!was || (was.left && !is.left)) return [{ type: 'joined', person: is }];
  if (!was.left && is.left) return [{ type: 'left', person: is }];
  const [sat, sits] = [before, after].map(({ seats }) => seatOf(seats, id) !== null);
  return sat === sits ? [] : [{ type: sits ? 'sat' : 'stood', person: is }];
}

/** A seat's number also changes when someone before it leaves, which is no change of place. */
function wasReseated(me: MemberId, before: Roster, after: Roster): boolean {
  const staying = (these: Roster, those: Roster) => these.seats.filter(({ id }) => seatOf(those.seats, id) !== null);
  return seatOf(staying(before, after), me) !== seatOf(staying(after, before), me);
}

/** A game that was played to its end would have added to the evening. */
function wasAbandoned(before: Roster, after: Roster): boolean {
  return before.phase === 'playing' && after.phase === 'lobby' && sameJson(before.evening, after.evening);
}

/** What a player should be told of the difference between two rosters. */
export function newsBetween(before: Roster, after: Roster, me: MemberId): Notice[] {
  const ids = new Set([...peopleOf(before), ...peopleOf(after)].map(({ id }) => id));
  const news = [...ids].flatMap((id) =>
    newsOfPerson(id, before, after).filter(({ type }) => id !== me || type === 'sat'),
  );
  const isNew = (person: Person) => seatOf(before.knocking, person.id) === null;
  const host = personOf(after, after.hostId);
  if (host && host.id !== before.hostId && after.phase !== 'playing') news.push({ type: 'newHost', person: host });
  const organises = organiserOf(after) === me;
  if (organises && after.hostId !== me && organiserOf(before) !== me) news.push({ type: 'organising' });
  if (organises || personOf(after, me)?.screen)
    news.push(...after.knocking.filter(isNew).map((person): Notice => ({ type: 'knocked', person })));
  if (organises) return news;
  if (wasAbandoned(before, after) && organiserOf(after)) news.push({ type: 'gameEnded' });
  const seat = seatOf(after.seats, me);
  if (seat !== null && wasReseated(me, before, after)) news.push({ type: 'reseated', seat });
  return news;
}
