import { createServer, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import express from 'express';
import { ExpressPeerServer } from 'peer';

export const BROKER_PATH = '/broker';

export interface Broker {
  /** Drops every connection and refuses new ones. */
  stop(): void;
  /** Starts again knowing nobody, as a restarted process would. */
  start(): void;
}

/** PeerServer claims every WebSocket of the server it is given, so it gets one of its own that never listens. */
function createPeerServer(): Server {
  const app = express();
  const server = createServer(app);
  const peers = ExpressPeerServer(server, { path: BROKER_PATH });
  // One peer's malformed message is reported here, and would end the process if nobody listened.
  peers.on('error', (error) => console.error(`Signalling: ${error.message}`));
  app.use(peers);
  return server;
}

/** Runs PeerJS signalling on a web server's own port. Other WebSockets, such as hot reload's, are left alone. */
export function attachBroker(server: Pick<Server, 'on'>): Broker {
  const sockets = new Set<Duplex>();
  let running = true;
  let peerServer: Server | undefined;

  server.on('upgrade', (request, socket, head) => {
    if (!request.url?.startsWith(`${BROKER_PATH}/`)) return;
    if (!running) return void socket.destroy();
    sockets.add(socket);
    socket.on('close', () => sockets.delete(socket));
    peerServer ??= createPeerServer();
    peerServer.emit('upgrade', request, socket, head);
  });

  return {
    stop() {
      running = false;
      peerServer = undefined;
      for (const socket of sockets) socket.destroy();
    },
    start() {
      running = true;
    },
  };
}
