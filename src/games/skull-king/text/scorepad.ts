import { catalogue } from '../../../text/catalogue';

export const padWords = catalogue({ en: () => import('./en/scorepad'), ko: () => import('./ko/scorepad') });
export const padTileText = padWords.area('tile');
export const padDeckText = padWords.area('deck');
export const padTrickText = padWords.area('trick');
