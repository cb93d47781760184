import { signal } from '@preact/signals';
import { type OnDemand, onDemand } from '../lib/on-demand';

export const LANGUAGES = ['en', 'ko', 'de', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each language is named in itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { en: 'English', ko: '한국어', de: 'Deutsch', fr: 'Français' };

/** The language on the screen. `setLanguage` changes it once its words have arrived. */
export const language = signal<Language>('en');
/** The language that is on its way. */
let next: Language | null = null;

/** Some text that is downloaded as one file a language. */
export interface Catalogue<Areas> {
  /** Loads the reader's language, and keeps the catalogue in step with it from then on. */
  load(): Promise<unknown>;
  /** Reads one area of the text. A component that does so follows the language. */
  area<Name extends keyof Areas>(name: Name): () => Areas[Name];
}

const inUse = new Set<Record<Language, OnDemand<unknown>>>();

/** English gives the shape, so a missing language, area or sentence fails the type check. */
export function catalogue<Areas>(
  files: { en: () => Promise<Areas> } & Record<Language, () => Promise<NoInfer<Areas>>>,
): Catalogue<Areas> {
  const entries = LANGUAGES.map((code) => [code, onDemand(files[code])]);
  const editions: Record<Language, OnDemand<Areas>> = Object.fromEntries(entries);
  return {
    load() {
      inUse.add(editions);
      return Promise.all([editions[language.peek()].load(), next && editions[next].load()]);
    },
    area: (name) => () => editions[language.value]()[name],
  };
}

/** If the download fails, the language stays as it is. Of two calls, the later wins. */
export async function setLanguage(code: Language): Promise<void> {
  next = code;
  try {
    if (inUse.size > 0) await Promise.all([...inUse].map((editions) => editions[code].load()));
    if (next === code) language.value = code;
  } finally {
    if (next === code) next = null;
  }
}
