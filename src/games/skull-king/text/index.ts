import { catalogue } from '../../../text/catalogue';

export const boxWords = catalogue({
  en: () => import('./en/box'),
  ko: () => import('./ko/box'),
  de: () => import('./de/box'),
  fr: () => import('./fr/box'),
});
export const boxText = boxWords.area('box');
export const cardText = boxWords.area('card');
export const optionText = boxWords.area('option');

export const playWords = catalogue({
  en: () => import('./en/play'),
  ko: () => import('./ko/play'),
  de: () => import('./de/play'),
  fr: () => import('./fr/play'),
});
export const skullKingTable = playWords.area('table');
export const skullKingStory = playWords.area('story');
export const skullKingGlance = playWords.area('glance');
export const skullKingMoves = playWords.area('moves');
export const skullKingHints = playWords.area('hints');
export const skullKingAsides = playWords.area('asides');
export const skullKingReview = playWords.area('review');
export const skullKingTips = playWords.area('tips');
export const awardText = playWords.area('awards');
export const captainStyles = playWords.area('styles');
export const captainRemarks = playWords.area('remarks');

export const referenceWords = catalogue({
  en: () => import('./en/reference'),
  ko: () => import('./ko/reference'),
  de: () => import('./de/reference'),
  fr: () => import('./fr/reference'),
});
export const skullKingReference = referenceWords.area('reference');

export const courseWords = catalogue({
  en: () => import('./en/course'),
  ko: () => import('./ko/course'),
  de: () => import('./de/course'),
  fr: () => import('./fr/course'),
});
export const skullKingQuickStart = courseWords.area('quickStart');
export const skullKingFurther = courseWords.area('further');
export const skullKingExtras = courseWords.area('extras');
export const skullKingEditions = courseWords.area('editions');
export const quizText = courseWords.area('quiz');
export const drillText = courseWords.area('drill');

export const seaWords = catalogue({
  en: () => import('./en/voyage'),
  ko: () => import('./ko/voyage'),
  de: () => import('./de/voyage'),
  fr: () => import('./fr/voyage'),
});
export const seaText = seaWords.area('sea');
export const goalText = seaWords.area('goal');
