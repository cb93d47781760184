// Keeps the page from ever going blank. The build writes this into index.html in old syntax, so that it runs before
// the game and without it. It never touches storage, so a save outlives whatever went wrong.
import type { Language } from '../../text/catalogue';
import { guardText } from '../../text/guard';
import { firstSpoken } from '../../text/spoken';
import { reloadNewest } from '../offline/reload-newest';
import { GO_HOME } from './go-home';
import styles from './notice.css?inline';

type Trouble = 'crash' | 'download' | 'unsupported';

/** An error in a frame loop repeats, and once the player has waved it away it stays away. */
const told: string[] = [];

function add<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, text = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

function goHome(): void {
  dispatchEvent(new Event(GO_HOME));
  location.reload();
}

function showNotice(trouble: Trouble, detail: string): void {
  if (!document.body) {
    document.addEventListener('DOMContentLoaded', () => showNotice(trouble, detail));
    return;
  }
  if (document.getElementById('guard') || told.indexOf(detail) >= 0) return;
  if (trouble === 'crash') told.push(detail);

  // The game sets the page's language, if it got that far.
  const started = Boolean(document.getElementById('app')?.firstChild);
  const wanted = started ? [document.documentElement.lang] : navigator.languages;
  const language = firstSpoken(wanted, Object.keys(guardText) as Language[]) ?? 'en';
  const text = guardText[language];

  const dialog = add(document.body, 'dialog');
  dialog.id = 'guard';
  dialog.lang = language;
  dialog.setAttribute('aria-label', text[trouble].title);
  add(dialog, 'style', styles);
  add(dialog, 'h2', text[trouble].title);
  add(dialog, 'p', text[trouble].body);
  // A part that is missing is missing from the stored copy too, if there is one.
  const reload = trouble === 'download' ? reloadNewest : () => location.reload();
  if (trouble !== 'unsupported') add(dialog, 'button', text.reload).onclick = reload;
  if (trouble === 'crash') add(dialog, 'button', text.home).onclick = goHome;

  const dismiss = () => dialog.remove();
  if (started) add(dialog, 'button', text.dismiss).onclick = dismiss;
  // With nothing behind it, Escape must not close it.
  dialog.onclose = started ? dismiss : () => dialog.showModal();

  const details = add(dialog, 'details');
  add(details, 'summary', text.details);
  add(details, 'code', detail);
  if (dialog.showModal) dialog.showModal();
}

const DOWNLOAD_FAILED = /dynamically imported module|Importing a module script failed|Unable to preload CSS/;

/** The newest things that the game relies on. Chrome 111, Safari 16.4 and Firefox 121 have them. */
function isSupported(): boolean {
  return (
    'HTMLDialogElement' in window &&
    'toSorted' in Array.prototype &&
    'roundRect' in CanvasRenderingContext2D.prototype &&
    CSS.supports('selector(:has(*))') &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)')
  );
}

/** Extensions and chat apps' web views run scripts of their own in the page. Their errors do not harm the game. */
function isOurs(trace: string): boolean {
  return trace.split('\n').some((line) => line.includes(location.origin) && /\.(js|tsx?)\b/.test(line));
}

function onError(event: Event): void {
  const { target } = event;
  if (event instanceof ErrorEvent) {
    if (isOurs(event.filename)) showNotice('crash', event.message);
  } else if (target instanceof HTMLScriptElement) {
    if (isOurs(target.src)) showNotice('download', target.src);
  } else if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') {
    if (target.href.startsWith(location.origin)) showNotice('download', target.href);
  }
}

function onRejection({ reason }: PromiseRejectionEvent): void {
  if (DOWNLOAD_FAILED.test(String(reason))) showNotice('download', String(reason));
  else if (isOurs(String(reason?.stack))) showNotice('crash', String(reason));
}

if (isSupported()) {
  addEventListener('error', onError, true);
  addEventListener('unhandledrejection', onRejection);
} else showNotice('unsupported', navigator.userAgent);
