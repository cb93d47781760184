import * as v from 'valibot';
import type { Plugin } from 'vite';
import { MAX_MQTT_SERVERS } from '../../src/room/limits.ts';

const address = (scheme: RegExp) => v.pipe(v.string(), v.url(), v.regex(scheme));
const iceUrl = v.pipe(v.string(), v.regex(/^(stuns?|turns?):\S+$/));
const iceServer = v.pipe(
  v.object({
    urls: v.union([iceUrl, v.array(iceUrl)]),
    username: v.optional(v.string()),
    credential: v.optional(v.string()),
  }),
  // A browser throws on a relay that has no login.
  v.check(({ urls, username, credential }) => !/(^|,)turn/.test(String(urls)) || Boolean(username && credential)),
);
const mqttUrls = v.pipe(v.array(address(/^wss?:\/\//)), v.maxLength(MAX_MQTT_SERVERS));

const SETTINGS: Record<string, [schema: v.GenericSchema<string, unknown>, example: string]> = {
  VITE_BROKER_URL: [address(/^(http|ws)s?:\/\//), 'https://broker.example.org/'],
  VITE_ICE_SERVERS: [
    v.pipe(v.string(), v.parseJson(), v.array(iceServer)),
    '[{"urls":"stun:example.org"},{"urls":"turn:example.org","username":"a","credential":"b"}]',
  ],
  VITE_MQTT_URLS: [
    v.union([
      v.literal('off'),
      v.pipe(
        v.string(),
        v.check((urls) => v.is(mqttUrls, urls.trim().split(/[\s,]+/))),
      ),
    ]),
    'wss://a.example.org/mqtt,wss://b.example.org/mqtt (four at most) or off',
  ],
  VITE_TURN_URL: [address(/^https?:\/\//), 'https://example.org/turn-logins'],
  VITE_STORE_URL: [address(/^https?:\/\//), 'https://you.itch.io/eleven-seas'],
  VITE_SITE_URL: [address(/^https?:\/\//), 'https://example.org/eleven-seas/'],
};

/** Throws on a build setting that would otherwise fail only in a player's browser. */
export function checkSettings(env: Record<string, string | undefined>): void {
  for (const [name, [schema, example]] of Object.entries(SETTINGS)) {
    const value = env[name];
    if (value && !v.safeParse(schema, value).success) {
      throw new Error(`${name} should look like ${example}, but is: ${value}`);
    }
  }
}

export function settings(): Plugin {
  return { name: 'settings', configResolved: ({ env }) => checkSettings(env) };
}
