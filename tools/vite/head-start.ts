import type { Plugin } from 'vite';
import { bundleStandalone } from './standalone.ts';

/** The first words, the dialogs that lead into a game, and the home screen's fonts, which are all bold. */
const FIRST_SCREEN = /\/(first-|setup-|rolldown-runtime-|lilita-one-|noto-sans-kr-(latin-700|korean-700-normal-first))/;
const languageOf = (file: string): string | undefined => /\.([a-z]{2})\.\w+$/.exec(file)?.[1];

/** Writes into the page a script that fetches all of the first screen at once. */
export function headStart(): Plugin {
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      async handler(html, { bundle = {} }) {
        const files = Object.keys(bundle).filter((file) => FIRST_SCREEN.test(file));
        const filesIn = (code: string) => files.filter((file) => (languageOf(file) ?? code) === code);
        const codes = files.flatMap((file) => languageOf(file) ?? []);
        const FILES = JSON.stringify(Object.fromEntries(codes.map((code) => [code, filesIn(code)])));
        const script = await bundleStandalone('src/ui/home/head-start.ts', { FILES });
        // Ahead of the style sheet, for which a script would wait.
        return html.replace('<link rel="stylesheet"', (link) => `<script>${script}</script>${link}`);
      },
    },
  };
}
