import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

let usingKeys = false;
for (const type of ['keydown', 'pointerdown', 'click'] as const) {
  // A screen reader's press arrives as a click that no pointer made.
  addEventListener(
    type,
    (event) => {
      usingKeys = type === 'keydown' || (type === 'click' && (event as MouseEvent).detail === 0);
    },
    true,
  );
}

function isBusyElsewhere(): boolean {
  return Boolean(document.querySelector('dialog[open]') || document.activeElement?.closest('input, textarea, select'));
}

/** Shortcuts by `event.code`, which a Korean layout leaves alone. The handler returns whether it took the key. */
export function useShortcuts(handle: (code: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isBusyElsewhere()) return;
      if (latest.current(event.code)) event.preventDefault();
    };
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}

export function digitOf(code: string): string | undefined {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}

/** Brings a keyboard's focus to what is being asked, whenever `question` changes to something. */
export function useFocusOn(root: RefObject<HTMLElement | null>, selector: string, question: unknown): void {
  useLayoutEffect(() => {
    if (question && usingKeys && !isBusyElsewhere()) root.current?.querySelector<HTMLElement>(selector)?.focus();
  }, [question]);
}

/** Moves the focus along a group's buttons for the left and right arrows. Returns whether it did. */
export function rove(group: HTMLElement | null, code: string): boolean {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[code];
  const buttons = [...(group?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
  if (!step || buttons.length === 0) return false;
  const from = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(from < 0 ? Math.min(0, step) : (from + step) % buttons.length)?.focus();
  return true;
}
