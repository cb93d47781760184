// Asks for the first screen's files beside the game's first script, which would else have to arrive and run to name them.
// The build writes this into index.html. A wrong guess at the language costs a few kilobytes, and nothing else.
import { firstSpoken } from '../../text/spoken';

/** By language, the files that the first screen waits for. */
declare const FILES: Record<string, string[]>;

const wanted = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages];
// A stored copy answers at once, and holds only the languages in use.
const files = navigator.serviceWorker?.controller ? [] : FILES[firstSpoken(wanted, Object.keys(FILES)) ?? 'en'];

for (const href of files) {
  const kind = href.endsWith('.js')
    ? { rel: 'modulepreload' }
    : { rel: 'preload', as: href.endsWith('.css') ? 'style' : 'font' };
  document.head.append(Object.assign(document.createElement('link'), kind, { href, crossOrigin: '' }));
}
