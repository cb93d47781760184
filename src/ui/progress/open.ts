import type { FunctionComponent } from 'preact';
import { progressWords } from '../../text/progress';
import { download } from '../download';
import { type PageProps, showPage } from '../routes';

export async function loadProgressScreen(): Promise<FunctionComponent<PageProps>> {
  const [screens] = await Promise.all([download(import('./progress-screen'), 'table', 'bots'), progressWords.load()]);
  return screens.ProgressScreen;
}

export const showProgress = (): Promise<void> => showPage({ kind: 'screen', load: loadProgressScreen });
