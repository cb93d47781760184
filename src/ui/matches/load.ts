import { recoverStorage } from '../../storage/browser/storage';
import { download } from '../download';

// All that the first screen has of set matches.

export async function loadMatches() {
  await recoverStorage();
  const words = import('../../text/matches').then(({ matchWords }) => matchWords.load());
  return (await download(Promise.all([import('./screens'), words]), 'table'))[0];
}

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
