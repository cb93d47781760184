import * as v from 'valibot';
import { objectAt } from '../lib/loose-json';
import { type CodeProblem, parseCode, plainText } from './code';
import type { Servers } from './platform';
import { ServersSchema } from './servers';

export interface Invitation {
  code: string;
  /** The host's own servers. Ask the guest before using them. */
  servers: Servers | null;
  /** What the device that follows it is to be: a `hand` beside a big screen, or a `screen` itself. */
  as?: 'hand' | 'screen';
}

/** The invitation is in the fragment, which a browser does not send to the page's server. */
export function makeInvitationLink(page: string, { code, servers, as }: Invitation): string {
  const link = new URL(page);
  link.search = '';
  const fields = { join: code, ...(as && { as }), ...(servers && { servers: JSON.stringify(servers) }) };
  link.hash = new URLSearchParams(fields).toString();
  return link.href;
}

type Reading = Invitation | { problem: CodeProblem | 'damagedServers' };
export type ParsedInvitation = Reading | { problem: 'ambiguous'; codes: string[] };

/** A redirect, as mail and chat apps wrap links in, holds the whole link encoded once more. */
function unwrapped(pasted: string): string {
  const decode = (encoded: string): string => new URLSearchParams(`link=${encoded}`).get('link') ?? '';
  return plainText(pasted).replace(/%23join%3D[^\s&]*/gi, decode);
}

/** The invitation to one of the rooms that a text names, with the servers of that room's own link. */
export function invitationIn(pasted: string, code: string): Reading {
  // A long link may have been wrapped and quoted. Its own spaces are written as `+`.
  const fragments = unwrapped(pasted)
    .replace(/ [> ]*/g, '')
    .split('#');
  const own = fragments.find((fragment) => fragment.includes(`join=${code}`) && fragment.includes('servers='));
  const encoded = own?.match(/servers=[^&]*/)?.[0];
  if (!encoded) return { code, servers: null };
  const parsed = v.safeParse(ServersSchema, objectAt(new URLSearchParams(encoded).get('servers') ?? '', 0));
  return parsed.success ? { code, servers: parsed.output } : { problem: 'damagedServers' };
}

/** Reads a link, a bare code, or a message that holds either. */
export function parseInvitation(pasted: string): ParsedInvitation {
  const parsed = parseCode(unwrapped(pasted));
  return 'code' in parsed ? invitationIn(pasted, parsed.code) : parsed;
}
