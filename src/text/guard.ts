import type { Language } from './catalogue';
import { guard as de } from './de/guard';
import { guard as en } from './en/guard';
import { guard as fr } from './fr/guard';
import { guard as ko } from './ko/guard';

/** Written into the page in every language, since the guard must work when nothing else has downloaded. */
export const guardText: Record<Language, typeof en> = { en, ko, de, fr };
