import type { Servers } from '../../room/platform';
import { urlsOf } from '../../room/servers';
import { settings } from '../settings/store';
import { PUBLIC_MQTT, PUBLIC_STUN } from './public-servers';
import { serversFrom } from './servers';

function servedTag(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="eleven-seas-${name}"]`)?.content;
}

/** What the server that sent this page says of itself, when it is our own. */
export function servedSetting(name: 'broker' | 'address'): string | null {
  const content = servedTag(name);
  return content ? new URL(content, location.href).href : null;
}

/** Our own server's broker, else the build's settings, else the public servers. */
export function defaultServers(): Servers {
  const served = servedSetting('broker');
  if (served) return { broker: served, ice: [] };
  const { VITE_BROKER_URL, VITE_ICE_SERVERS } = import.meta.env;
  return { broker: VITE_BROKER_URL || null, ice: VITE_ICE_SERVERS ? JSON.parse(VITE_ICE_SERVERS) : PUBLIC_STUN };
}

/** In the same order of choice. Our own server's stays a path, since players know that server by different addresses. */
export function defaultMqtt(): string[] {
  const urls = servedTag('mqtt') ?? (import.meta.env.VITE_MQTT_URLS || PUBLIC_MQTT);
  return urls === 'off' ? [] : urlsOf(urls);
}

/** Where the build gets TURN logins. A page from our own server must need no internet, so it has none. */
export function turnLoginsUrl(): string | null {
  return (!servedSetting('broker') && import.meta.env.VITE_TURN_URL) || null;
}

export function myServers(): Servers {
  return serversFrom(settings.peek().servers, defaultServers());
}
