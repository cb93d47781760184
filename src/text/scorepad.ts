import { catalogue } from './catalogue';

export const scorepadWords = catalogue({
  en: () => import('./en/scorepad'),
  ko: () => import('./ko/scorepad'),
  de: () => import('./de/scorepad'),
  fr: () => import('./fr/scorepad'),
});
export const padText = scorepadWords.area('pad');
export const padSetupText = scorepadWords.area('setup');
export const padRoundText = scorepadWords.area('round');
export const padFaultText = scorepadWords.area('fault');
export const padPlayersText = scorepadWords.area('players');
export const padJudgeText = scorepadWords.area('judge');
