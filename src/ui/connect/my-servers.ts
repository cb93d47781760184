import type { IceServer, Servers } from '../../room/platform';
import { settings } from '../settings/store';
import { serversFrom } from './servers';

const PUBLIC_STUN: IceServer[] = [{ urls: 'stun:stun.l.google.com:19302' }];

/** What the server that sent this page says of itself, when it is our own. */
export function servedSetting(name: 'broker' | 'address'): string | null {
  const content = document.querySelector<HTMLMetaElement>(`meta[name="eleven-seas-${name}"]`)?.content;
  return content ? new URL(content, location.href).href : null;
}

/** Our own server's broker, else the build's settings, else the public servers. */
export function defaultServers(): Servers {
  const served = servedSetting('broker');
  if (served) return { broker: served, ice: [] };
  const { VITE_BROKER_URL, VITE_ICE_SERVERS } = import.meta.env;
  return { broker: VITE_BROKER_URL || null, ice: VITE_ICE_SERVERS ? JSON.parse(VITE_ICE_SERVERS) : PUBLIC_STUN };
}

export function myServers(): Servers {
  return serversFrom(settings.peek().servers, defaultServers());
}
