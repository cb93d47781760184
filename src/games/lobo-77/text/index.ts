import { catalogue } from '../../../text/catalogue';

export const boxWords = catalogue({
  en: () => import('./en/box'),
  ko: () => import('./ko/box'),
  de: () => import('./de/box'),
  fr: () => import('./fr/box'),
});
export const boxText = boxWords.area('box');
export const optionText = boxWords.area('option');

export const playWords = catalogue({
  en: () => import('./en/play'),
  ko: () => import('./ko/play'),
  de: () => import('./de/play'),
  fr: () => import('./fr/play'),
});
export const loboTable = playWords.area('table');
export const loboStory = playWords.area('story');
export const timeoutText = playWords.area('timeout');
export const loboMoves = playWords.area('moves');
export const loboHints = playWords.area('hints');
export const loboReview = playWords.area('review');
export const loboTips = playWords.area('tips');
export const awardText = playWords.area('awards');
export const captainStyles = playWords.area('styles');
export const captainRemarks = playWords.area('remarks');

export const referenceWords = catalogue({
  en: () => import('./en/reference'),
  ko: () => import('./ko/reference'),
  de: () => import('./de/reference'),
  fr: () => import('./fr/reference'),
});
export const loboReference = referenceWords.area('reference');

export const courseWords = catalogue({
  en: () => import('./en/course'),
  ko: () => import('./ko/course'),
  de: () => import('./de/course'),
  fr: () => import('./fr/course'),
});
export const loboQuickStart = courseWords.area('quickStart');
export const loboFurther = courseWords.area('further');
export const loboCoach = courseWords.area('coach');
export const drillText = courseWords.area('drill');

export const seaWords = catalogue({
  en: () => import('./en/voyage'),
  ko: () => import('./ko/voyage'),
  de: () => import('./de/voyage'),
  fr: () => import('./fr/voyage'),
});
export const seaText = seaWords.area('sea');
export const goalText = seaWords.area('goal');
