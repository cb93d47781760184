import { catalogue } from './catalogue';

export const firstScreenText = catalogue({
  en: () => import('./en/first-screen'),
  ko: () => import('./ko/first-screen'),
  de: () => import('./de/first-screen'),
  fr: () => import('./fr/first-screen'),
});
export const homeText = firstScreenText.area('home');
export const kitText = firstScreenText.area('kit');
export const peopleText = firstScreenText.area('people');
export const phoneText = firstScreenText.area('phone');
export const settingsText = firstScreenText.area('settings');
export const offerText = firstScreenText.area('offer');
export const joinText = firstScreenText.area('join');
export const serverText = firstScreenText.area('server');
export const directText = firstScreenText.area('direct');
export const ruleSetText = firstScreenText.area('ruleSet');
