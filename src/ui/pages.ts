import rulesIcon from 'icons:lucide/book-open';
import learnIcon from 'icons:lucide/graduation-cap';
import historyIcon from 'icons:lucide/history';
import scorepadIcon from 'icons:lucide/notebook-pen';
import creditsIcon from 'icons:lucide/scroll-text';
import { recoverStorage, tabStorage } from '../storage/browser/storage';
import { homeText, offerText } from '../text/first-screen';
import { download } from './download';
import { type Page, showPage } from './routes';
import { AT_SCOREPAD } from './scorepad/place';
import { placeStore } from './tutorial/place';

/** The pages that the home screen lists. Each is downloaded when it is first opened. */
export const PAGES: Record<string, Page> = {
  learn: {
    label: () => offerText().learn,
    icon: learnIcon,
    kind: 'screen',
    whileWaiting: true,
    load: async () => (await download(import('./tutorial/learn-screen'), 'table', 'course')).LearnScreen,
  },
  rules: {
    label: () => offerText().rules,
    icon: rulesIcon,
    kind: 'dialog',
    whileWaiting: true,
    load: async () => (await download(import('./reference/reference-dialog'), 'table', 'reference')).ReferencePage,
  },
  scorepad: {
    label: () => homeText().scorepad,
    icon: scorepadIcon,
    kind: 'screen',
    load: async () =>
      (await recoverStorage().then(() => download(import('./scorepad/scorepad-screen'), 'table', 'scorepad')))
        .ScorepadScreen,
  },
  history: {
    label: () => homeText().history,
    icon: historyIcon,
    kind: 'screen',
    whileWaiting: true,
    load: async () =>
      (await recoverStorage().then(() => download(import('./history/screens'), 'table', 'bots', 'scorepad')))
        .HistoryScreen,
  },
  credits: {
    label: () => homeText().credits,
    icon: creditsIcon,
    kind: 'dialog',
    load: async () => (await download(import('./credits/credits-dialog'))).CreditsDialog,
  },
};

export function reopenAfterReload(): void {
  if (placeStore.read()) showPage(PAGES.learn);
  else if (tabStorage.get(AT_SCOREPAD)) showPage(PAGES.scorepad);
}
