import type { Language } from '../../../text/catalogue';

/** The publisher's mark, which is also the name of a card. All other text takes it from here. */
export const NAME: Record<Language, string> = { en: 'Skull King', ko: '스컬킹', de: 'Skull King', fr: 'Skull King' };
