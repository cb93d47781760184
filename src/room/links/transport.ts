import type { Cancel } from '../../lib/feed';
import type { Seed } from '../../rules/random';
import type { Link } from '../platform';

// What the network needs of PeerJS and of MQTT. A browser gives it the libraries, and the soak a simulation.

/** An offer on its way through the broker, and the WebRTC connection that may come of it. */
export interface Call {
  /** Whoever was called has answered, so they are there, whether or not a path to them is found. */
  onAnswer: () => void;
  /** The broker knows nobody at the address. */
  onNobody: () => void;
  onOpen: (link: Link) => void;
  /** Frees the connection, unless it has opened. */
  abandon(): void;
}

export type BrokerFailure = 'taken' | 'brokerUnreachable';

export interface BrokerEvents {
  /** A broker that gives an id back to its old token never says this. */
  opened(): void;
  echoed(): void;
  closed(why: BrokerFailure): void;
  /** `metadata` is the caller's, unchecked. */
  called(call: Call, metadata: unknown): void;
}

/** One socket to the broker, under one id. Links outlive it. */
export interface BrokerSocket {
  /** Sends a message to its own id. Before the socket is up, it is lost. */
  probe(): void;
  call(address: string, metadata: unknown): Call;
  close(): void;
}

export type OpenBroker = (id: string, events: BrokerEvents) => BrokerSocket;

/** What an offer carries, so that its two ends can find and trust each other on a message server. */
interface Rendezvous {
  secret: Seed;
  /** MQTT servers, in the order in which to try them. Each is a URL, or a path on the page's own server. */
  servers: string[];
}

export type Side = 'caller' | 'listener';

/** Gives at most one link. Cancelling leaves that link open. */
export type Meet = (side: Side, rendezvous: Rendezvous, opened: (link: Link) => void) => Cancel;

export interface PipeEvents {
  /** From now on, what is published to the inbox arrives. */
  ready(): void;
  message(bytes: Uint8Array): void;
  closed(): void;
}

/** A connection to an MQTT server, which reads one topic and writes another. Nothing about it is trusted. */
interface Pipe {
  publish(bytes: Uint8Array): void;
  /** What was already published still goes out. */
  close(): void;
}

export type OpenPipe = (server: string, topics: { inbox: string; outbox: string }, events: PipeEvents) => Pipe;

export interface Transport {
  openBroker: OpenBroker;
  meet: Meet;
  /** The only message servers that this page connects to, whatever a caller proposes. */
  mqtt: string[];
}
