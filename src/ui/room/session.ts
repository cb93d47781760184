import { batch, signal } from '@preact/signals';
import type { Room, Rooms, SaveSlot, Setup } from '../../room/api';
import { recoverStorage, tabStorage } from '../../storage/browser/storage';
import { homeText } from '../../text/first-screen';
import { download } from '../download';
import { toast } from '../kit/toasts';
import { profile } from '../profile/profile';
import { settings } from '../settings/store';
import type { MatchInPlay, Session } from './bind-room';

export type { Session };

export const session = signal<Session | null>(null);
/** True while the code that opens a room is on its way. */
export const entering = signal(false);

/** Names the save that this tab has open, or the set match, so that a reload returns to it. */
const OPEN_SLOT = 'open-slot';

let loaded: Rooms | null = null;

export async function loadRooms(): Promise<Rooms> {
  await recoverStorage();
  const { openRooms } = await download(import('./rooms'));
  loaded ??= openRooms();
  return loaded;
}

export const loadedRooms = (): Rooms | null => loaded;

export interface OpenedMatch {
  room: Room;
  match: MatchInPlay;
}

export async function enter(open: (rooms: Rooms) => Room | null | Promise<OpenedMatch | null>): Promise<void> {
  if (entering.peek()) return;
  entering.value = true;
  try {
    const rooms = await loadRooms();
    const { bindRoom } = await import('./rooms');
    suspendRoom();
    const opened = await open(rooms);
    if (!opened) return;
    const { room, match } = 'match' in opened ? opened : { room: opened, match: undefined };
    if (room.snapshot.mode !== 'staged') tabStorage.set(OPEN_SLOT, match?.tag ?? room.snapshot.mode);
    session.value = bindRoom(room, match);
  } finally {
    entering.value = false;
  }
}

export function playSolo(setup: Setup): Promise<void> {
  return enter((rooms) => {
    const room = rooms.solo(profile.peek(), { ...setup, settings: { speed: settings.peek().speed } });
    room.command({ type: 'start' });
    return room;
  });
}

export async function resume(slot: SaveSlot): Promise<void> {
  if (entering.peek()) return;
  await enter((rooms) => rooms.resume(slot));
  if (!session.peek()) toast(homeText().saveGone, 'warning');
}

export function resumeAfterReload(resumeMatch: (rooms: Rooms, tag: string) => Promise<OpenedMatch | null>): void {
  const slot = tabStorage.get(OPEN_SLOT);
  if (slot === 'solo' || slot === 'online') enter((rooms) => rooms.resume(slot));
  else if (slot) enter((rooms) => resumeMatch(rooms, slot));
}

function exit(how: 'leave' | 'suspend'): void {
  const current = session.peek();
  tabStorage.remove(OPEN_SLOT);
  batch(() => {
    session.value = null;
    current?.dispose();
    current?.room[how]();
  });
}

/** Goes home, and gives up the seat. */
export const leaveRoom = () => exit('leave');
/** Goes home, and keeps the seat and the save. */
export const suspendRoom = () => exit('suspend');
