import type { Snapshot } from '../../room/api';
import type { roomText } from '../../text';
import { isHostAScreen } from './members';

type Situation = keyof ReturnType<typeof roomText>['leaveBodies'];

const isPlaying = ({ phase }: Snapshot) => phase === 'playing' || phase === 'dealing';

function situationOfGuest(snapshot: Snapshot, hasBroker: boolean): Situation {
  const { me, seat, seats, spectators, settings, elimination } = snapshot;
  const keepsSeat = isPlaying(snapshot) && seat !== null;
  const others = [...seats, ...spectators].filter((each) => each.kind === 'person' && !each.left && each.id !== me);
  if (isPlaying(snapshot) && isHostAScreen(snapshot) && others.length === 0) return 'lastPlayer';
  if (settings.locked && !keepsSeat) return 'guestLockedOut';
  // Who came without a broker has no save to come back by.
  if (!hasBroker) return 'guestWithoutBroker';
  if (keepsSeat) return elimination ? 'guestOut' : 'guestPlaying';
  return isPlaying(snapshot) ? 'guestWatching' : 'guest';
}

/** What leaving now would mean. */
export function situationOf(snapshot: Snapshot, hasBroker: boolean): Situation {
  const { mode, isHost, isScreen, seats, heirs, elimination } = snapshot;
  const playing = isPlaying(snapshot);
  if (mode !== 'online') return playing && mode === 'solo' ? 'solo' : 'nothingKept';
  if (!isHost) return situationOfGuest(snapshot, hasBroker);
  // An absent heir can still take over a game, but not a lobby.
  if (playing && heirs.length === 0) return 'hostAlone';
  if (playing) return elimination || isScreen ? 'host' : 'hostPlaying';
  const heirIsHere = seats.some(
    (member) => heirs.includes(member.id) && member.kind === 'person' && member.presence === 'here',
  );
  return heirIsHere ? 'host' : 'last';
}
