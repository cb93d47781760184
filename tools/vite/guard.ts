import type { Plugin } from 'vite';
import type { Language } from '../../src/text/catalogue.ts';
import { bundleStandalone } from './standalone.ts';

const NEEDS_SCRIPT: Record<Language, string> = {
  en: 'This game needs JavaScript. Turn it on and reload.',
  ko: '이 게임은 JavaScript가 필요해요. 켜고 나서 새로 고침해 주세요.',
  de: 'Dieses Spiel braucht JavaScript. Schalte es ein und lade neu.',
  fr: 'Ce jeu a besoin de JavaScript. Active-le, puis recharge la page.',
};
const NO_SCRIPT = Object.entries(NEEDS_SCRIPT)
  .map(([code, sentence]) => `<p lang="${code}">${sentence}</p>`)
  .join('');

/** Writes the guard into the page itself, ahead of every script that could fail. */
export function guard(): Plugin {
  return {
    name: 'guard',
    transformIndexHtml: {
      // Not prepended to the head: the charset must stay within the page's first 1,024 bytes.
      order: 'pre',
      handler: async () => [
        { tag: 'script', children: await bundleStandalone('src/ui/guard/guard.ts'), injectTo: 'head' },
        { tag: 'noscript', children: NO_SCRIPT, injectTo: 'body-prepend' },
      ],
    },
  };
}
