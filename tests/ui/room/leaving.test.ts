import { expect, test } from 'vitest';
import { situationOf } from '../../../src/ui/room/leaving';

const room = (presence, changes) => ({
  mode: 'online',
  phase: 'lobby',
  isHost: true,
  seat: 0,
  settings: { locked: false },
  elimination: null,
  spectators: [],
  screens: [],
  heirs: ['heir'],
  seats: [{ kind: 'person', id: 'heir', presence }],
  ...changes,
});

test.each([
  ['host', room('here')],
  ['last', room('away')],
  ['hostPlaying', room('away', { phase: 'playing' })],
  ['hostAlone', room('here', { phase: 'playing', heirs: [] })],
  ['guestPlaying', room('here', { phase: 'playing', isHost: false })],
  ['guest', room('here', { isHost: false })],
  ['guestLockedOut', room('here', { isHost: false, settings: { locked: true } })],
  ['guestLockedOut', room('here', { phase: 'playing', isHost: false, seat: null, settings: { locked: true } })],
  ['guestPlaying', room('here', { phase: 'playing', isHost: false, settings: { locked: true } })],
  ['guestWatching', room('here', { phase: 'playing', isHost: false, seat: null })],
  ['guestOut', room('here', { phase: 'playing', isHost: false, elimination: {} })],
  ['host', room('here', { phase: 'playing', elimination: {} })],
  ['guestWithoutBroker', room('here', { phase: 'playing', isHost: false }), false],
])('leaving is explained as %s', (situation, snapshot, hasBroker = true) => {
  expect(situationOf(snapshot, hasBroker)).toBe(situation);
});
