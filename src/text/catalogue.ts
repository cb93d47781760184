import { signal } from '@preact/signals';

export const LANGUAGES = ['en', 'ko'] as const;
export type Language = (typeof LANGUAGES)[number];

export const language = signal<Language>('en');

/**
 * One area's text in both languages. English gives the shape, so a missing or extra Korean entry fails the type check.
 * Reading a catalogue subscribes a component to the language.
 */
export function catalogue<Entries>(en: Entries, ko: NoInfer<Entries>): () => Entries {
  return () => (language.value === 'ko' ? ko : en);
}
