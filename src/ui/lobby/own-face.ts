import { useEffect } from 'preact/hooks';
import { AVATARS } from '../../art/avatars';
import type { Snapshot } from '../../room/api';
import { hasFaceByChance, settings, updateSettings } from '../settings/store';

/** Faces are drawn at random, so friends who are all new often share one. The later to sit down draws again. */
export function useOwnFace({ seats, seat }: Snapshot): void {
  const worn = seats.map((member) => (member.kind === 'person' ? member.avatar : null));
  const isShared = seat !== null && worn.indexOf(worn[seat]) < seat;
  useEffect(() => {
    const free = AVATARS.find((avatar) => !worn.includes(avatar));
    // Someone who has typed no name goes by their face's, which their friends may already have read.
    if (isShared && free && hasFaceByChance() && settings.peek().name) updateSettings({ avatar: free });
  }, [isShared]);
}
