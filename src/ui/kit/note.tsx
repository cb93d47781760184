import warningIcon from 'icons:lucide/triangle-alert';
import type { ComponentChildren } from 'preact';
import { Icon } from './icon';
import './note.css';

/** A warning that stays until its cause is gone, with a button that removes the cause. */
export function Note({ children, action }: { children: ComponentChildren; action?: ComponentChildren }) {
  return (
    <div class="note paper" role="alert">
      <Icon svg={warningIcon} />
      <p>{children}</p>
      {action}
    </div>
  );
}
