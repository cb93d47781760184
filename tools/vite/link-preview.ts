import type { Plugin } from 'vite';
import { PRODUCT } from '../../src/text/en/product.ts';

export const PREVIEW = { file: 'preview.jpg', width: 1200, height: 630 };
const DESCRIPTION = 'Skull King and Lobo 77 in the browser: join your friends with a code, or play against bots.';

/** What a chat app shows for a link to the game. It reads no script, and takes a picture only by its whole address. */
export function previewTags(siteUrl: string | undefined): Record<string, string> {
  const words = { 'og:type': 'website', 'og:title': PRODUCT, 'og:description': DESCRIPTION };
  if (!siteUrl) return words;
  const folder = siteUrl.replace(/(\/index\.html|\/)?([?#].*)?$/, '/');
  // No `og:url`: some apps would open that in the link's place, and lose the room's code.
  return {
    ...words,
    'og:image': folder + PREVIEW.file,
    'og:image:width': `${PREVIEW.width}`,
    'og:image:height': `${PREVIEW.height}`,
    'twitter:card': 'summary_large_image',
  };
}

export function linkPreview(): Plugin {
  let siteUrl: string | undefined;
  return {
    name: 'link-preview',
    configResolved({ env }) {
      siteUrl = env.VITE_SITE_URL;
    },
    transformIndexHtml: {
      order: 'pre',
      handler: () =>
        Object.entries({ description: DESCRIPTION, ...previewTags(siteUrl) }).map(([key, content]) => ({
          tag: 'meta',
          attrs: { [key.startsWith('og:') ? 'property' : 'name']: key, content },
          injectTo: 'head',
        })),
    },
  };
}
