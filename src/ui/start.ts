import { effect } from '@preact/signals';
import { setVolumes } from '../audio/audio';
import { onStorageWarning } from '../storage/browser/storage';
import { homeText } from '../text/first-screen';
import { behaveInFrame } from './frame';
import { GO_HOME } from './guard/go-home';
import { homeAction, takeInvitationFromAddress } from './home/action';
import { guardPresses } from './kit/presses';
import { toast } from './kit/toasts';
import { resumeMatch, takeMatchFromAddress } from './matches/load';
import { keepOffline } from './offline/offline';
import { reopenAfterReload } from './pages';
import { entering, resumeAfterReload, session, suspendRoom } from './room/session';
import { closePage, openPage } from './routes';
import { settings } from './settings/store';

/** Ties the interface to the page around it, and to how the player arrived. */
export function startShell(): void {
  effect(() => {
    document.title = homeText().product;
  });
  effect(() => setVolumes(settings.value));
  behaveInFrame();
  guardPresses();
  // A full storage has a warning that stays.
  onStorageWarning(({ problem }) => problem === 'full' || toast(homeText().storage[problem], 'warning'));
  addEventListener('hashchange', takeInvitationFromAddress);
  addEventListener('hashchange', takeMatchFromAddress);
  addEventListener(GO_HOME, suspendRoom);
  addEventListener(GO_HOME, closePage);
  if (!takeInvitationFromAddress() && !takeMatchFromAddress()) {
    resumeAfterReload(resumeMatch);
    reopenAfterReload();
  }
  keepOffline(() => ![session, entering, homeAction, openPage].some((busy) => busy.peek()));
}
