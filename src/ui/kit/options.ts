import type { ChoiceOption } from './choice';

/** A catalogue's labels, keyed by value, as the options of a `Choice`. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): ChoiceOption<Value>[] {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
