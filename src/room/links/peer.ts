import type { DataConnection, Peer, PeerOptions } from 'peerjs';
import { deriveSeed, freshSeed, type Seed } from '../../rules/random';
import { DEADLINES, MAX_STRANGERS } from '../limits';
import type { Cancel, Clock, DialFailure, DoorState, Link, Network, Servers } from '../platform';
import { Timers } from '../timers';
import { channelLink } from './channel';

const REOPEN_MS = 2000;
const SOCKET_POLL_MS = 750;
const SECURE = ['https:', 'wss:'];

function rtcConfigOf({ ice, relayOnly }: Servers): RTCConfiguration {
  return { iceServers: ice, iceTransportPolicy: relayOnly ? 'relay' : 'all' };
}

function optionsOf(servers: Servers, token: string): PeerOptions {
  const options = { config: rtcConfigOf(servers), token };
  if (servers.broker === null) return options;
  const { protocol, hostname, port, pathname } = new URL(servers.broker);
  const secure = SECURE.includes(protocol);
  return { ...options, host: hostname, port: Number(port) || (secure ? 443 : 80), path: pathname, secure };
}

/** A broker that gives an id back to its old token never says "open", so only the socket itself can tell. */
function hasSocket(peer: Peer): boolean {
  return (peer.socket as unknown as { _wsOpen(): boolean })._wsOpen();
}

function linkOf(connection: DataConnection, clock: Clock): Link {
  return channelLink(connection.peerConnection, connection.dataChannel, clock, () => connection.close());
}

/** The network through a PeerJS broker. PeerJS itself is loaded with the first dial or listen. */
export function createPeerNetwork(servers: Servers, clock: Clock, secret: Seed): Network {
  const timers = new Timers(clock);
  let dialler: Promise<Peer | DoorState> | null = null;

  /** With the token of an id that a dead socket still holds, the broker hands it over at once. */
  async function register(id: string, answer: (connection: DataConnection) => void): Promise<Peer | DoorState> {
    let peer: Peer;
    try {
      const library = await import('peerjs');
      peer = new library.Peer(id, optionsOf(servers, deriveSeed('broker', secret, id).slice(0, 32)));
    } catch {
      return 'brokerUnreachable';
    }
    peer.on('connection', answer);
    const waits = new Timers(clock);
    const result = await new Promise<Peer | DoorState>((resolve) => {
      let hadSocket = false;
      peer.once('open', () => resolve(peer));
      peer.on('error', ({ type }) => resolve(type === 'unavailable-id' ? 'taken' : 'brokerUnreachable'));
      waits.after(DEADLINES.broker, () => resolve('brokerUnreachable'));
      waits.every(SOCKET_POLL_MS, () => {
        if (hadSocket && hasSocket(peer)) resolve(peer);
        hadSocket = hasSocket(peer);
      });
    });
    waits.stop();
    if (result !== peer) peer.destroy();
    return result;
  }

  /** `disconnect` leaves a peer's links open, where `destroy` would close them. */
  async function readyDialler(): Promise<Peer | null> {
    if (!dialler) {
      const fresh = register(`eleven-seas-caller-${freshSeed().slice(0, 24)}`, (connection) => connection.close());
      dialler = fresh;
      const peer = await fresh;
      if (typeof peer === 'string') dialler = null;
      else {
        const release = timers.hold(() => peer.disconnect());
        peer.once('disconnected', () => {
          release();
          if (dialler === fresh) dialler = null;
        });
      }
      return typeof peer === 'string' ? null : peer;
    }
    const peer = await dialler;
    return typeof peer === 'string' || peer.disconnected ? null : peer;
  }

  function dial(address: string, answer: (result: Link | DialFailure) => void): Cancel {
    const attempt = new Timers(clock);
    let over = false;
    const cancel = timers.hold(() => {
      over = true;
      attempt.stop();
    });
    const finish = (result: Link | DialFailure) => {
      if (over) return;
      cancel();
      answer(result);
    };
    void readyDialler().then((peer) => {
      if (over) return;
      const connection = peer?.connect(address, { serialization: 'raw', reliable: true });
      if (!peer || !connection) return finish('brokerUnreachable');
      const wasAnswered = () => Boolean(connection.peerConnection?.remoteDescription);
      const onError = ({ type, message }: { type: string; message: string }) => {
        if (type === 'peer-unavailable' && message.endsWith(address)) finish('noRoom');
        else if (type === 'network' && !wasAnswered()) finish('brokerUnreachable');
      };
      peer.on('error', onError);
      attempt.hold(() => {
        peer.off('error', onError);
        if (!connection.open) connection.close();
      });
      connection.once('open', () => finish(linkOf(connection, clock)));
      connection.once('error', () => finish('needsRelay'));
      attempt.after(DEADLINES.dial, () => finish('needsRelay'));
      attempt.after(DEADLINES.broker, () => {
        if (wasAnswered()) return;
        // Either the host sleeps or this socket is dead; the next dial takes a new one.
        dialler = null;
        timers.after(DEADLINES.dial, () => peer.disconnect());
        finish('noRoom');
      });
    });
    return cancel;
  }

  function listen(address: string, accept: (link: Link) => void, report: (state: DoorState) => void): Cancel {
    const door = new Timers(clock);
    const pending = new Set<DataConnection>();
    let listening = true;

    function answer(connection: DataConnection): void {
      // The other modes reassemble messages without any limit.
      if (connection.serialization !== 'raw' || pending.size >= MAX_STRANGERS * 2) {
        connection.close();
        return;
      }
      pending.add(connection);
      const settle = door.hold(() => {
        pending.delete(connection);
        if (!connection.open) connection.close();
      });
      door.after(DEADLINES.dial, settle);
      connection.once('open', () => {
        settle();
        if (listening) accept(linkOf(connection, clock));
      });
    }

    function retry(state: DoorState): void {
      if (!listening) return;
      door.after(REOPEN_MS, () => void open());
      report(state);
    }

    async function open(): Promise<void> {
      const peer = await register(address, answer);
      if (typeof peer === 'string') return retry(peer);
      const release = door.hold(() => peer.disconnect());
      peer.once('disconnected', () => {
        release();
        retry('brokerUnreachable');
      });
      if (listening) report('open');
    }

    void open();
    return timers.hold(() => {
      listening = false;
      door.stop();
    });
  }

  return { dial, listen, close: () => timers.stop() };
}
