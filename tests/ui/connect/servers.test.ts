import { expect, test } from 'vitest';
import { makeInvitationLink, parseInvitation } from '../../../src/room/invitation';
import { checkServers, differ, serversFrom } from '../../../src/ui/connect/servers';

const empty = { broker: '', stun: '', turn: '', username: '', credential: '', relayOnly: false };
const relay = { turn: 'turn:example.com:3478?transport=tcp', username: 'crew', credential: 'grog' };
const defaults = { broker: null, ice: [{ urls: 'stun:default.example' }] };

test('empty fields give the defaults, which an invitation need not carry', () => {
  expect(serversFrom(empty, defaults)).toEqual(defaults);
  expect(differ(serversFrom(empty, defaults), defaults)).toBe(false);
});

test('a relay is added beside the default STUN server, and survives an invitation link', () => {
  const servers = serversFrom({ ...empty, ...relay, relayOnly: true }, defaults);
  expect(servers.ice).toEqual([...defaults.ice, { urls: [relay.turn], username: 'crew', credential: 'grog' }]);
  expect(differ(servers, defaults)).toBe(true);
  const link = makeInvitationLink('https://example.com/game/', { code: '57240000', servers });
  expect(parseInvitation(link)).toEqual({ code: '57240000', servers });
});

test.each([
  [{ broker: ' https://peer.example.com/app ', stun: 'stun:a.example, stun:[::1]:3478', ...relay }, {}],
  [{ broker: 'http://localhost:9000/' }, {}],
  [{ broker: 'peer.example.com' }, { broker: 'broker' }],
  [{ broker: 'http://peer.example.com' }, { broker: 'insecureBroker' }],
  [{ stun: 'example.com:3478' }, { stun: 'stun' }],
  [{ stun: 'stun:example.com:99999' }, { stun: 'stun' }],
  [{ ...relay, turn: 'turn://example.com' }, { turn: 'turn' }],
  [{ turn: relay.turn }, { username: 'username', credential: 'credential' }],
  [{ relayOnly: true }, { turn: 'noRelay' }],
])('%j has the errors %j', (fields, errors) => {
  expect(checkServers({ ...empty, ...fields }, defaults, true)).toEqual(errors);
});
