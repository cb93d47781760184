import type { IceServer } from '../../src/room/platform';
import { urlsOf } from '../../src/room/servers';
import { PUBLIC_MQTT, PUBLIC_STUN } from '../../src/ui/connect/public-servers';

const PUBLIC = '(public: free, with no promise)';

/** What a build with these settings relies on, and what to mend before publishing it. It never prints a login. */
export function checklist(env: Record<string, string | undefined>): string {
  const { VITE_BROKER_URL, VITE_ICE_SERVERS, VITE_MQTT_URLS, VITE_TURN_URL, VITE_STORE_URL, VITE_SITE_URL } = env;
  const ice: IceServer[] = VITE_ICE_SERVERS ? JSON.parse(VITE_ICE_SERVERS) : PUBLIC_STUN;
  const iceOf = (scheme: string) => ice.flatMap(({ urls }) => urls).filter((url) => url.startsWith(scheme));
  const listed = (urls: string[]) => urls.map((url) => url.replace(/\/\/[^/]*@/, '//')).join(', ') || 'none';
  const mqtt = VITE_MQTT_URLS === 'off' ? [] : urlsOf(VITE_MQTT_URLS || PUBLIC_MQTT);
  const relays = [...iceOf('turn'), ...(VITE_TURN_URL ? [`logins from ${new URL(VITE_TURN_URL).origin}`] : [])];

  const uses = {
    Broker: VITE_BROKER_URL || `PeerJS's own ${PUBLIC}`,
    STUN: `${listed(iceOf('stun'))} ${VITE_ICE_SERVERS ? '' : PUBLIC}`,
    'Message servers': `${listed(mqtt)} ${VITE_MQTT_URLS ? '' : PUBLIC}`,
    'TURN relay': listed(relays),
    'Invitations in a frame': VITE_STORE_URL ? `the code and ${VITE_STORE_URL}` : 'the code alone',
    'Link preview': VITE_SITE_URL
      ? `with its picture, at ${VITE_SITE_URL}`
      : 'no picture (on a static host, set VITE_SITE_URL)',
  };
  const warnings = [
    !VITE_STORE_URL &&
      'On itch.io, invitations and challenges will carry no address, and a big screen will show no QR code.\n' +
        '  Run it again as: VITE_STORE_URL=https://you.itch.io/eleven-seas npm run zip',
    mqtt.length + relays.length === 0 &&
      'With no message server and no relay, many friends on mobile data cannot join.',
  ];
  return [
    'This build will use:',
    ...Object.entries(uses).map(([name, value]) => `  ${name.padEnd(24)}${value}`.trimEnd()),
    'After uploading it, make the check on two phones in docs/hosting.md.',
    ...warnings.filter(Boolean).map((warning) => `\nWarning: ${warning}`),
  ].join('\n');
}
