import type { Snapshot } from '../../room/api';
import type { roomText } from '../../text/room';

type Situation = keyof ReturnType<typeof roomText>['leaveBodies'];

/** What leaving now would mean. */
export function situationOf({ mode, phase, isHost, seat, seats, heirs }: Snapshot, hasBroker: boolean): Situation {
  const playing = phase === 'playing' || phase === 'dealing';
  if (mode !== 'online') return playing && mode === 'solo' ? 'solo' : 'nothingKept';
  // Who came without a broker has no save to come back by.
  if (!isHost && !hasBroker) return 'guestWithoutBroker';
  if (!isHost) return playing && seat !== null ? 'guestPlaying' : 'guest';
  // An absent heir can still take over a game, but not a lobby.
  if (playing) return heirs.length > 0 ? 'hostPlaying' : 'hostAlone';
  const heirIsHere = seats.some(
    (member) => heirs.includes(member.id) && member.kind === 'person' && member.presence === 'here',
  );
  return heirIsHere ? 'host' : 'last';
}
