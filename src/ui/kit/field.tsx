import type { ComponentProps } from 'preact';
import { useId } from 'preact/hooks';
import './field.css';

interface FieldProps extends Omit<ComponentProps<'input'>, 'class' | 'onChange' | 'value' | 'role' | 'type' | 'list'> {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
  class?: string;
  value: string;
  onChange?(value: string): void;
}

/** A labelled line of text. Put it in a `<form>`: browsers submit one once on Enter, even while an IME composes. */
export function Field({ label, hideLabel, hint, error, class: extra = '', onChange, ...rest }: FieldProps) {
  const id = useId();
  return (
    <div class={`field ${extra}`}>
      <label for={id} class={hideLabel ? 'visually-hidden' : undefined}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? `${id}-note` : undefined}
        onInput={(event) => onChange?.(event.currentTarget.value)}
        {...rest}
      />
      {error && (
        <p id={`${id}-note`} class="field-error" role="alert">
          {error}
        </p>
      )}
      {!error && hint && (
        <p id={`${id}-note`} class="muted">
          {hint}
        </p>
      )}
    </div>
  );
}
