import { catalogue } from '../../../text/catalogue';

export const padWords = catalogue({
  en: () => import('./en/scorepad'),
  ko: () => import('./ko/scorepad'),
  de: () => import('./de/scorepad'),
  fr: () => import('./fr/scorepad'),
});
export const padTileText = padWords.area('tile');
export const padDeckText = padWords.area('deck');
export const padTrickText = padWords.area('trick');
