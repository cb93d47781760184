import * as v from 'valibot';
import { ServersSchema } from '../../room/invitation';
import type { IceServer, Servers } from '../../room/platform';
import type { serverText } from '../../text/connection';
import type { ServerFields } from '../settings/schema';

export type ServerErrors = Partial<Record<keyof ServerFields, keyof ReturnType<typeof serverText>['errors']>>;

const UrlSchema = v.pipe(v.string(), v.url());
const urlsOf = (field: string) => field.split(/[\s,]+/).filter(Boolean);
const isRelay = ({ urls }: IceServer) => [urls].flat().some((url) => url.startsWith('turn'));

/** What the player typed, with the defaults in place of each empty field. */
export function serversFrom(fields: ServerFields, defaults: Servers): Servers {
  const { username, credential, relayOnly } = fields;
  const [stun, turn] = [urlsOf(fields.stun), urlsOf(fields.turn)];
  const ice = [
    ...(stun.length > 0 ? [{ urls: stun }] : defaults.ice.filter((server) => !isRelay(server))),
    ...(turn.length > 0 ? [{ urls: turn, username, credential }] : defaults.ice.filter(isRelay)),
  ];
  return { broker: fields.broker.trim() || defaults.broker, ice, ...(relayOnly && { relayOnly }) };
}

/** A browser throws on a malformed ICE address, or a relay without a login, so neither may be saved. */
export function checkServers(fields: ServerFields, defaults: Servers, pageIsSecure: boolean): ServerErrors {
  const errors: ServerErrors = {};
  const broker = fields.broker.trim();
  if (broker && !v.is(ServersSchema, { broker, ice: [] })) errors.broker = 'broker';
  else if (pageIsSecure && /^(http|ws):\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(broker))
    errors.broker = 'insecureBroker';

  const forms = { stun: /^stuns?:[\w.[\]:-]+$/, turn: /^turns?:[\w.[\]:-]+(\?transport=(udp|tcp))?$/ };
  for (const kind of ['stun', 'turn'] as const) {
    const urls = urlsOf(fields[kind]);
    const fits = urls.every((url) => forms[kind].test(url) && v.is(UrlSchema, url.replace(/^\w+:/, 'http://')));
    if (!fits || !v.is(ServersSchema, { broker: null, ice: [{ urls }] })) errors[kind] = kind;
  }

  if (fields.turn.trim()) {
    if (!fields.username) errors.username = 'username';
    if (!fields.credential) errors.credential = 'credential';
  } else if (fields.relayOnly && !defaults.ice.some(isRelay)) errors.turn = 'noRelay';
  return errors;
}

/** Whether a guest who uses `defaults` needs to be told of `servers`. */
export function differ(servers: Servers, defaults: Servers): boolean {
  const outline = ({ broker, ice, relayOnly }: Servers) =>
    JSON.stringify([broker, ice.flatMap(({ urls }) => urls).sort(), Boolean(relayOnly)]);
  return outline(servers) !== outline(defaults);
}

/** A room is found only at its host's broker, whichever relay the guest then reaches it through. */
export function atBrokerOf(hosts: Servers, mine: Servers): Servers {
  return { ...mine, broker: hosts.broker };
}

/** An invitation's servers come first, but never undo a guest's choice to hide their address behind a relay. */
export function serversToJoin(invited: Servers | null, mine: Servers): Servers {
  if (!invited) return mine;
  return mine.relayOnly ? atBrokerOf(invited, mine) : invited;
}
