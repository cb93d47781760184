import checkIcon from 'icons:lucide/check';
import { useId } from 'preact/hooks';
import { Icon } from './icon';
import './toggle.css';

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, hint, checked, onChange }: ToggleProps) {
  const id = useId();
  return (
    <label class="toggle">
      <span class="toggle-words">
        <b id={`${id}-label`}>{label}</b>
        {hint && (
          <span id={id} class="muted">
            {hint}
          </span>
        )}
      </span>
      <span class="toggle-track focus-within">
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          aria-checked={checked}
          aria-labelledby={`${id}-label`}
          aria-describedby={hint && id}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
        <span class="toggle-knob">{checked && <Icon svg={checkIcon} />}</span>
      </span>
    </label>
  );
}
