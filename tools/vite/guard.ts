import type { Plugin } from 'vite';
import { bundleStandalone } from './standalone.ts';

const NO_SCRIPT = `<p>This game needs JavaScript. Turn it on and reload.</p>
<p lang="ko">이 게임은 JavaScript가 필요해요. 켜고 나서 새로 고침해 주세요.</p>`;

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
