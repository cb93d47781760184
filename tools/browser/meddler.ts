// An MQTT server that misbehaves as a test tells it to.
//
//   const meddler = await startMeddler();
//   await newPlayer({ prepare: meddler.intercept });     // the page's sockets to /mqtt now end here
//   meddler.meddle = (message, deliver) => {             // called for each published message, until it is replaced
//     deliver(message);                                  // pass it on: twice to repeat it, later to reorder, never to drop
//     deliver({ ...message, payload: Buffer.from('!') }); // or alter it, or send it to another topic
//   };
//   meddler.seen;                                        // every message as it was published
//   meddler.close();
//
// It also listens at `meddler.url`, for a page that is given that address as a setting.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { Duplex } from 'node:stream';
import type { Page, WebSocketRoute } from '@playwright/test';
import { Aedes } from 'aedes';
import { createWebSocketStream, WebSocketServer } from 'ws';
import { LOOPBACK } from '../serve/address';
import { MQTT_PATH } from '../serve/mqtt';

interface Message {
  topic: string;
  payload: Buffer;
}

export interface Meddler {
  url: string;
  seen: Message[];
  meddle(message: Message, deliver: (message: Message) => void): void;
  intercept(page: Page): Promise<void>;
  close(): void;
}

function streamOf(route: WebSocketRoute): Duplex {
  const stream = new Duplex({
    read() {},
    writev(pieces, done) {
      route.send(Buffer.concat(pieces.map(({ chunk }) => chunk)));
      done();
    },
    destroy: (_error, done) => void route.close().then(() => done(null), done),
  });
  route.onMessage((data) => stream.push(data));
  route.onClose(() => stream.push(null));
  return stream;
}

export async function startMeddler(): Promise<Meddler> {
  const deliver = (message: Message) =>
    aedes.publish({ ...message, cmd: 'publish', qos: 0, dup: false, retain: false }, () => {});
  const aedes = await Aedes.createBroker({
    concurrency: 0,
    authorizePublish(_client, packet, done) {
      const message = { topic: packet.topic, payload: Buffer.from(packet.payload) };
      meddler.seen.push(message);
      meddler.meddle({ ...message, payload: Buffer.from(message.payload) }, deliver);
      // The original goes where nobody listens.
      packet.topic = 'nowhere';
      done(null);
    },
  });
  const server = new WebSocketServer({ host: LOOPBACK, port: 0 });
  server.on('connection', (socket) => aedes.handle(createWebSocketStream(socket)));
  await once(server, 'listening');

  const meddler: Meddler = {
    url: `ws://${LOOPBACK}:${(server.address() as AddressInfo).port}${MQTT_PATH}`,
    seen: [],
    meddle: (message) => deliver(message),
    intercept: (page) => page.routeWebSocket(`**${MQTT_PATH}`, (route) => void aedes.handle(streamOf(route))),
    close() {
      for (const socket of server.clients) socket.terminate();
      server.close();
      aedes.close();
    },
  };
  return meddler;
}
