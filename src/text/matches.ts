import { catalogue } from './catalogue';

export const matchWords = catalogue({
  en: () => import('./en/matches'),
  ko: () => import('./ko/matches'),
  de: () => import('./de/matches'),
  fr: () => import('./fr/matches'),
});
export const matchText = matchWords.area('match');
export const dailyText = matchWords.area('daily');
export const challengeText = matchWords.area('challenge');
export const codeFaultText = matchWords.area('codeFault');
