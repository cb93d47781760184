import type { IceServer } from '../../room/platform';

/** What a build uses unless its settings name others. PeerJS knows its own public broker. */
export const PUBLIC_STUN: IceServer[] = [{ urls: 'stun:stun.l.google.com:19302' }];
export const PUBLIC_MQTT = 'wss://broker.emqx.io:8084/mqtt, wss://broker.hivemq.com:8884/mqtt';
