import { catalogue } from './catalogue';
import { matchWords } from './matches';

const voyageWords = catalogue({
  en: () => import('./en/voyage'),
  ko: () => import('./ko/voyage'),
  de: () => import('./de/voyage'),
  fr: () => import('./fr/voyage'),
});
export const voyageText = voyageWords.area('voyage');
export const prizeText = voyageWords.area('prize');

export const loadVoyageWords = (): Promise<unknown> => Promise.all([voyageWords.load(), matchWords.load()]);
