import { signal } from '@preact/signals';
import { type Invitation, parseInvitation } from '../../room/invitation';
import { session, suspendRoom } from '../room/session';
import { closePage } from '../routes';

/** What the player set out to do from the home screen, or came by a link to do. */
export type HomeAction =
  | { type: 'solo' | 'bigScreen' | 'joinDirect' }
  | { type: 'create'; as?: 'screen' }
  | { type: 'enterCode'; pasted?: string; as?: 'screen' }
  | { type: 'join'; invitation: Invitation };

export const homeAction = signal<HomeAction | null>(null);

/** Follows an invitation in the page's address, and clears it so that a later reload does not join again. */
export function takeInvitationFromAddress(): boolean {
  const link = location.href;
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has('join')) return false;
  // Only a link that was followed says this. One that was pasted has been passed on, to who knows where.
  const as = (['hand', 'screen'] as const).find((role) => role === fields.get('as'));
  history.replaceState(null, '', location.pathname + location.search);
  const invitation = parseInvitation(link);
  const here = session.peek()?.room.snapshot;
  if ('code' in invitation && invitation.code === here?.code) return true;
  closePage();
  // Others depend on a player in a room, so its own screen asks first.
  const isAmongOthers = here?.mode === 'online' && ['connected', 'reconnecting'].includes(here.connection.state);
  if (!isAmongOthers) suspendRoom();
  homeAction.value =
    'code' in invitation ? { type: 'join', invitation: { ...invitation, as } } : { type: 'enterCode', pasted: link };
  return true;
}
