/** Whether another site, such as itch.io, shows the game in a frame. */
export const isFramed = window.self !== window.top;

const SCROLL_KEYS = ['Space', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', 'Home', 'End'];

function canScroll(element: Element | null): boolean {
  if (!element) return false;
  const scrolls = element.scrollHeight > element.clientHeight && getComputedStyle(element).overflowY === 'auto';
  return scrolls || canScroll(element.parentElement);
}

function usesKey(target: Element, code: string): boolean {
  if (target.matches('input:not([type=checkbox]), textarea, select')) return true;
  return (code === 'Space' && target.matches('button, summary, input')) || canScroll(target);
}

/** A frame gets no keys until it has the focus, and keys that it leaves unused scroll the page around it. */
export function behaveInFrame(): void {
  if (!isFramed) return;
  document.documentElement.dataset.framed = '';
  addEventListener('pointerdown', () => window.focus());
  addEventListener('keydown', (event) => {
    if (SCROLL_KEYS.includes(event.code) && !usesKey(event.target as Element, event.code)) event.preventDefault();
  });
}
