import { spawnSync } from 'node:child_process';

// The cable that leads nowhere makes browsers believe that they are online, and gives WebRTC an address to offer.
const SET_UP = `
  PATH="$PATH:/usr/sbin:/sbin"
  ip link set lo up || exit 1
  { ip link add near type veth peer name far && ip address add 10.11.0.1/24 dev near &&
    ip link set near up && ip link set far up && ip route add default dev near; } 2>/dev/null
  exec "$@"`;

/** Wraps a command so that it runs in a network of its own, where Linux allows that. Otherwise it is unchanged. */
export function inOwnNetwork(command: string[]): string[] {
  const flags = [process.getuid?.() === 0 ? '-n' : '-rn', 'sh', '-c', SET_UP, 'sh'];
  const allowed = process.platform === 'linux' && spawnSync('unshare', [...flags, 'true']).status === 0;
  return allowed ? ['unshare', ...flags, ...command] : command;
}
