import { catalogue } from './catalogue';

export const restText = catalogue({
  en: () => import('./en/rest'),
  ko: () => import('./ko/rest'),
  de: () => import('./de/rest'),
  fr: () => import('./fr/rest'),
});
export const lobbyText = restText.area('lobby');
export const inviteText = restText.area('invite');
export const roomText = restText.area('room');
export const bigScreenText = restText.area('bigScreen');
export const captainText = restText.area('captain');
export const chatText = restText.area('chat');
export const takeoverText = restText.area('takeover');
export const verdictText = restText.area('verdict');
export const storageText = restText.area('storage');
export const tableText = restText.area('table');
export const moveText = restText.area('move');
export const hintText = restText.area('hint');
export const referenceText = restText.area('reference');
export const historyText = restText.area('history');
export const replayText = restText.area('replay');
export const reviewText = restText.area('review');
export const faultText = restText.area('fault');
export const backupText = restText.area('backup');
export const backupFaultText = restText.area('backupFault');
export const learnText = restText.area('learn');
export const coachText = restText.area('coach');
export const creditsText = restText.area('credits');
export const paceText = restText.area('pace');
export const endingText = restText.area('ending');
export const glanceText = restText.area('glance');
export const momentText = restText.area('moments');
