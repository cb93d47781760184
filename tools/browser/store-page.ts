import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const ALLOWED = 'autoplay; fullscreen *; gamepad; gyroscope; accelerometer; web-share';

/** Serves a page that frames the game as itch.io does. It is on `localhost`, another site than the game's 127.0.0.1. */
export async function serveStorePage(gameUrl: string): Promise<{ url: string; close(): void }> {
  const html = `<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Store</title>
    <link rel="icon" href="data:,">
    <body style="margin: 0; height: 200vh">
      <iframe name="game" title="Game" src="${gameUrl.replaceAll('&', '&amp;')}" scrolling="no" allow="${ALLOWED}"
        style="display: block; border: 0; width: 100%; height: 100vh"></iframe>`;
  const server = createServer((_request, response) => response.setHeader('Content-Type', 'text/html').end(html));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
