import * as v from 'valibot';
import { list } from '../rules/schema';
import { type CodeProblem, parseCode } from './code';
import type { Servers } from './platform';

const text = v.pipe(v.string(), v.maxLength(300));
const IceUrlSchema = v.pipe(text, v.regex(/^(stuns?|turns?):\S+$/));

export const ServersSchema: v.GenericSchema<unknown, Servers> = v.object({
  broker: v.nullable(v.pipe(text, v.url(), v.regex(/^(https?|wss?):\/\//))),
  ice: list(
    v.object({
      urls: v.union([IceUrlSchema, list(IceUrlSchema, 8)]),
      username: v.optional(text),
      credential: v.optional(text),
    }),
    8,
  ),
  relayOnly: v.optional(v.boolean()),
});

export interface Invitation {
  code: string;
  /** The host's own servers. Ask the guest before using them. */
  servers: Servers | null;
}

/** The invitation is in the fragment, which a browser does not send to the page's server. */
export function makeInvitationLink(page: string, { code, servers }: Invitation): string {
  const link = new URL(page);
  link.search = '';
  link.hash = new URLSearchParams({ join: code, ...(servers && { servers: JSON.stringify(servers) }) }).toString();
  return link.href;
}

/** Reads a link, a bare code, or a message that holds either. */
export function parseInvitation(pasted: string): Invitation | { problem: CodeProblem | 'damagedServers' } {
  const parsed = parseCode(pasted);
  if ('problem' in parsed) return parsed;
  const servers = /[#&]servers=([^&\s]*)/.exec(pasted)?.[0].slice(1);
  if (!servers) return { code: parsed.code, servers: null };
  try {
    const json = new URLSearchParams(servers).get('servers') ?? '';
    return { code: parsed.code, servers: v.parse(ServersSchema, JSON.parse(json)) };
  } catch {
    return { problem: 'damagedServers' };
  }
}
