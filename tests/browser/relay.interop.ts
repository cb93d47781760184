import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { createRoom, crew, press, STILL, startGame } from '../../tools/browser/lobby';
import { test as base, expect } from './fixtures';
import { finishTogether } from './together';

const RELAY = { port: 34780, user: 'crew', password: 'grog' };

const test = base.extend<{ relay: string }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  relay: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'eleven-seas-relay-'));
    const flags = `-n --listening-ip=127.0.0.1 --relay-ip=127.0.0.1 --listening-port=${RELAY.port} --allow-loopback-peers
      --lt-cred-mech --realm=test --user=${RELAY.user}:${RELAY.password} --no-cli --no-tls --no-dtls --log-file=stdout`;
    const files = [`--pidfile=${join(folder, 'pid')}`, `--db=${join(folder, 'db')}`];
    const coturn = spawn('turnserver', [...flags.split(/\s+/), ...files], { stdio: 'ignore' });
    await once(coturn, 'spawn').catch(() => Promise.reject(new Error('Install coturn: `turnserver` is not on PATH.')));
    await use(`turn:127.0.0.1:${RELAY.port}`);
    coturn.kill();
    rmSync(folder, { recursive: true });
  },
});

function keepConnections(page: Page) {
  return page.addInitScript(() => {
    window.connections = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config?: RTCConfiguration) {
        super(config);
        window.connections.push(this);
      }
    };
  });
}

/** The kinds of address at the two ends of the page's open connection. */
function routeOf(page: Page) {
  return page.evaluate(async () => {
    const stats = await window.connections.find(({ connectionState }) => connectionState === 'connected').getStats();
    const pair = stats.get([...stats.values()].find(({ type }) => type === 'transport').selectedCandidatePairId);
    return [pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType);
  });
}

test('two people play through a relay and nothing else', async ({ newPlayer, relay }) => {
  const { page: host } = await newPlayer(STILL);
  await press(host, 'Settings');
  await press(host, 'Connection settings');
  await host.getByLabel('Relay server').fill(relay);
  await host.getByLabel('Relay user name').fill(RELAY.user);
  await host.getByLabel('Relay password').fill('wrong');
  await host.getByRole('switch', { name: 'Always use the relay' }).check();
  await press(host, 'Test my connection');
  await expect(host.getByText('Check the relay’s address')).toBeVisible();
  await host.getByLabel('Relay password').fill(RELAY.password);
  await press(host, 'Test my connection');
  await expect(host.getByText('All set')).toBeVisible();
  await press(host, 'Save');
  await press(host, 'Close');

  await createRoom(host, { options: { schedule: '1-5' } });
  await press(host, 'Invite');
  const url = (await host.getByRole('textbox', { name: 'Invitation' }).inputValue()).split('\n').at(-1);
  await press(host, 'Close');
  const { page: guest } = await newPlayer({ ...STILL, url, prepare: keepConnections });
  await press(guest, 'Use them and join');
  await expect(crew(guest)).toHaveCount(2);

  await startGame(host, guest);
  expect(await finishTogether([host, guest])).toHaveLength(2);
  expect(await routeOf(guest)).toEqual(['relay', 'relay']);
});
