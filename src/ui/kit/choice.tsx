import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './choice.css';

export interface ChoiceOption<Value> {
  value: Value;
  label: ComponentChildren;
  /** A second, smaller line. */
  note?: string;
  disabled?: boolean;
}

interface ChoiceProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  /** `segments` share one row; `list` gives each long option a row; `tiles` are left for `class` to lay out. */
  layout?: 'segments' | 'list' | 'tiles';
  class?: string;
  options: ChoiceOption<Value>[];
  /** Null when none is chosen. */
  value: Value | null;
  onChange(value: Value): void;
}

/** One of a few values, as real radio buttons. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { label, hideLabel, hint, layout = 'segments', options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset class={`choice choice-${layout} ${props.class ?? ''}`}>
      <legend class={hideLabel ? 'visually-hidden' : undefined}>{label}</legend>
      <div class="choice-options">
        {options.map((option) => (
          <label key={String(option.value)} class="choice-option focus-within">
            <input
              type="radio"
              name={name}
              value={String(option.value)}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span class="choice-label">{option.label}</span>
            {option.note && <span class="choice-note">{option.note}</span>}
          </label>
        ))}
      </div>
      {hint && <p class="choice-hint muted">{hint}</p>}
    </fieldset>
  );
}
