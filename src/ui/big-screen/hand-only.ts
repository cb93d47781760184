import { signal } from '@preact/signals';
import type { Snapshot } from '../../room/api';
import { tabStorage } from '../../storage/browser/storage';

const KEY = 'hand-only';

/** The room in which this player can see the big screen. Only they know: a friend far away is in the same room. */
const seenIn = signal(tabStorage.get(KEY));

export function chooseHandOnly(code: string | null, isChosen: boolean): void {
  seenIn.value = isChosen ? code : null;
  if (seenIn.value) tabStorage.set(KEY, seenIn.value);
  else tabStorage.remove(KEY);
}

export function mayShowHandOnly({ seat, screens, code }: Snapshot): boolean {
  return code !== null && seat !== null && screens.some(({ presence }) => presence === 'here');
}

/** The whole table comes back by itself for as long as the screen is away. */
export function showsHandOnly(snapshot: Snapshot): boolean {
  return seenIn.value === snapshot.code && mayShowHandOnly(snapshot);
}
