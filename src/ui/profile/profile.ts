import { computed } from '@preact/signals';
import type { Profile } from '../../room/api';
import { tidyName } from '../../room/names';
import { peopleText } from '../../text/first-screen';
import { settings } from '../settings/store';

export function avatarName(avatar: string): string {
  const known: Record<string, string> = peopleText().avatars;
  return known[avatar] ?? known.penguin;
}

/** A player who has typed no name goes by their face's. */
export const profile = computed<Profile>(() => {
  const { name, avatar } = settings.value;
  return { name: tidyName(name) || avatarName(avatar), avatar };
});

/** How this device enters a room. A big screen's name and face are never shown. */
export function profileAs(isScreen: boolean): Profile {
  return isScreen ? { name: 'screen', avatar: 'screen', screen: true } : profile.peek();
}
