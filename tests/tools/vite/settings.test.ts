import { expect, test } from 'vitest';
import { checkSettings } from '../../../tools/vite/settings';

test('missing, empty and well-formed settings pass', () => {
  const VITE_ICE_SERVERS = '[{"urls":["stun:a.test"]},{"urls":"turn:a.test","username":"u","credential":"c"}]';
  expect(() => checkSettings({ VITE_STORE_URL: '', VITE_ICE_SERVERS: '[]' })).not.toThrow();
  expect(() => checkSettings({ VITE_BROKER_URL: 'wss://a.test/b', VITE_ICE_SERVERS })).not.toThrow();
  expect(() => checkSettings({ VITE_MQTT_URLS: 'off', VITE_TURN_URL: 'https://a.test/?key=1' })).not.toThrow();
  expect(() => checkSettings({ VITE_MQTT_URLS: 'wss://a.test:8084/mqtt, ws://b.test' })).not.toThrow();
});

test.each([
  ['VITE_BROKER_URL', 'a.test:9000'],
  ['VITE_ICE_SERVERS', 'stun:a.test'],
  ['VITE_ICE_SERVERS', '{"urls":"stun:a.test"}'],
  ['VITE_ICE_SERVERS', '[{"urls":"turn:a.test"}]'],
  ['VITE_MQTT_URLS', 'mqtt://a.test:1883'],
  ['VITE_MQTT_URLS', 'wss://a.test,off'],
  ['VITE_MQTT_URLS', Array(5).fill('wss://a.test').join()],
  ['VITE_TURN_URL', 'turn:a.test'],
  ['VITE_STORE_URL', 'you.itch.io'],
  ['VITE_SITE_URL', '/eleven-seas/'],
])('%s=%s stops the build', (name, value) => {
  expect(() => checkSettings({ [name]: value })).toThrow(`${name} should look like`);
});
