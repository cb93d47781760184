import { gameName } from '../../games';
import type { Room } from '../../room/api';
import { formatCode } from '../../room/code';
import { type Invitation, makeInvitationLink } from '../../room/invitation';
import { inviteText } from '../../text';
import { defaultServers, servedSetting } from '../connect/my-servers';
import { differ } from '../connect/servers';
import { isFramed } from '../frame';

interface InvitationText {
  /** Null in a frame, which neither a link's query nor its fragment reaches. */
  link: string | null;
  /** Where a friend is sent: the link, or else the store page if the build names one. */
  address: string;
  message: string;
  carriesServers: boolean;
}

/** The address that links to this page are made from. A frame has none. */
export function linkablePage(): string | null {
  if (isFramed) return null;
  // Nobody else can open "localhost".
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (isLocal && servedSetting('address')) || location.href;
}

export function invitationTo({ snapshot, servers }: Room, code: string, as?: Invitation['as']): InvitationText {
  const own = servers && differ(servers, defaultServers()) ? servers : null;
  const page = linkablePage();
  const link = page && makeInvitationLink(page, { code, servers: own, as });
  const address = link ?? import.meta.env.VITE_STORE_URL ?? '';
  const text = inviteText();
  // Without a link, a friend lands on the home screen, and must know what to tap there.
  const way = link ?? `${text.howToJoin}\n${address}`;
  const message = text.message(gameName(snapshot.game), formatCode(code), way);
  return { link, address, message, carriesServers: own !== null };
}
