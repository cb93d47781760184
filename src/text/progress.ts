import { catalogue } from './catalogue';

export const progressWords = catalogue({
  en: () => import('./en/progress'),
  ko: () => import('./ko/progress'),
  de: () => import('./de/progress'),
  fr: () => import('./fr/progress'),
});
export const progressText = progressWords.area('progress');
export const puzzleText = progressWords.area('puzzle');
