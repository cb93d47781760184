import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import './toasts.css';

interface Toast {
  message: string;
  /** `speech` is a player's own words. */
  tone: 'plain' | 'warning' | 'speech';
}

const MOST_SHOWN = 3;
const shown = signal<Toast[]>([]);

/** Says something in passing, for about as long as it takes to read. */
export function toast(message: string, tone: Toast['tone'] = 'plain'): void {
  const added = { message, tone };
  shown.value = [...shown.peek().filter((other) => other.message !== message), added].slice(-MOST_SHOWN);
  setTimeout(
    () => {
      shown.value = shown.value.filter((other) => other !== added);
    },
    2000 + message.length * 60,
  );
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  // Only a popover can lie over a modal dialog, and only if it was shown last.
  useLayoutEffect(() => {
    element.current?.togglePopover?.(false);
    element.current?.togglePopover?.(true);
  }, [shown.value.at(-1)]);

  return (
    <div ref={element} class="toasts" popover="manual" role="status">
      {shown.value.map(({ message, tone }) => (
        <p key={message} class={`toast toast-${tone}`}>
          {message}
        </p>
      ))}
    </div>
  );
}
