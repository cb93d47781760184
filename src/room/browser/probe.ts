import { freshSeed } from '../../rules/random';
import { DEADLINES } from '../limits';
import { createPeerNetwork } from '../links/peer';
import type { Servers } from '../platform';
import { browserClock } from './clock';
import { gather } from './gather';

export interface ConnectionReport {
  webrtc: boolean;
  broker: boolean;
  /** Null when no such server is set. */
  stun: boolean | null;
  relay: boolean | null;
}

function reachesBroker(servers: Servers): Promise<boolean> {
  const network = createPeerNetwork(servers, browserClock, freshSeed());
  const address = `eleven-seas-probe-${freshSeed().slice(0, 24)}`;
  return new Promise<boolean>((resolve) => {
    network.listen(
      address,
      (link) => link.close(),
      (state) => resolve(state === 'open'),
    );
  }).finally(() => network.close());
}

/** Each kind of server that answers gives this browser an address of its own type. */
async function findAddresses({ ice }: Servers): Promise<string> {
  let connection: RTCPeerConnection | undefined;
  try {
    connection = new RTCPeerConnection({ iceServers: ice });
    connection.createDataChannel('probe');
    return await gather(connection, DEADLINES.broker);
  } catch {
    // A browser refuses a server that it cannot use, such as a relay without a password.
    return '';
  } finally {
    connection?.close();
  }
}

export async function testConnection(servers: Servers): Promise<ConnectionReport> {
  const [broker, found] = await Promise.all([reachesBroker(servers), findAddresses(servers)]);
  const urls = servers.ice.flatMap((server) => server.urls);
  const answered = (scheme: string, type: string) =>
    urls.some((url) => url.startsWith(scheme)) ? found.includes(` typ ${type}`) : null;
  return {
    webrtc: typeof RTCPeerConnection !== 'undefined',
    broker,
    stun: answered('stun', 'srflx'),
    relay: answered('turn', 'relay'),
  };
}
