import type { Rooms } from '../../room/api';
import { recoverStorage } from '../../storage/browser/storage';
import { download } from '../download';
import type { OpenedMatch } from '../room/session';
import { showPage } from '../routes';

// All that the first screen has of set matches.

async function loadMatches() {
  await recoverStorage();
  const words = import('../../text/matches').then(({ matchWords }) => matchWords.load());
  return (await download(Promise.all([import('./screens'), words]), 'table'))[0];
}

async function loadVoyage() {
  await recoverStorage();
  const words = import('../../text/voyage').then(({ loadVoyageWords }) => loadVoyageWords());
  return (await download(Promise.all([import('../voyage/screens'), words]), 'table', 'seas'))[0];
}

export async function resumeMatch(rooms: Rooms, tag: string): Promise<OpenedMatch | null> {
  return (await (tag.startsWith('voyage/') ? loadVoyage() : loadMatches())).resumeMatch(rooms, tag);
}

export const showVoyage = (): Promise<void> =>
  showPage({ kind: 'screen', load: async () => (await loadVoyage()).VoyagePage });

/** `pasted` is a link or a code to follow. */
export async function showDaily(pasted?: string): Promise<void> {
  (await loadMatches()).showDaily(pasted);
}

/** Follows a day or a challenge in the page's address, and clears it so that a later reload does not. */
export function takeMatchFromAddress(): boolean {
  const { hash } = location;
  if (!/^#(daily|challenge)/.test(hash)) return false;
  history.replaceState(null, '', location.pathname + location.search);
  showDaily(hash);
  return true;
}
