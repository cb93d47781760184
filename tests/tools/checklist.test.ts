import { expect, test } from 'vitest';
import { checklist } from '../../tools/release/checklist';

const VITE_STORE_URL = 'https://you.test/game';

test('a plain build names the public servers, and warns that its invitations have no address', () => {
  const text = checklist({ VITE_STORE_URL: '' });
  expect(text.match(/\(public/g)).toHaveLength(3);
  expect(text).toMatch(/TURN relay +none/);
  expect(text).toMatch(/Warning: .*no address/);
});

test('a build with servers of its own names those, and none of their logins', () => {
  const text = checklist({
    VITE_STORE_URL,
    VITE_BROKER_URL: 'https://a.test/broker',
    VITE_MQTT_URLS: 'wss://crew:secret@a.test/mqtt,wss://b.test/mqtt',
    VITE_ICE_SERVERS: '[{"urls":["stun:a.test","turn:a.test"],"username":"crew","credential":"secret"}]',
    VITE_TURN_URL: 'https://c.test/logins?key=secret',
  });
  expect(text).toMatch(/STUN +stun:a.test\n/);
  expect(text).toMatch(/Message servers +wss:\/\/a.test\/mqtt, wss:\/\/b.test\/mqtt\n/);
  expect(text).toMatch(/TURN relay +turn:a.test, logins from https:\/\/c.test\n/);
  expect(text).toContain(`the code and ${VITE_STORE_URL}`);
  expect(text).not.toMatch(/public|Warning|secret/);
});

test('a build with no way around a closed network is warned of', () => {
  expect(checklist({ VITE_STORE_URL, VITE_MQTT_URLS: 'off' })).toMatch(/Warning: .*mobile data/);
  expect(checklist({ VITE_STORE_URL, VITE_MQTT_URLS: 'off', VITE_TURN_URL: 'https://c.test' })).not.toMatch(/Warning/);
});
