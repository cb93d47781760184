import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';

/** A component that is downloaded when first rendered. A failed download is tried again by the next render. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  meanwhile: ComponentChildren = null,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    const View = loaded.value;
    if (View) return <View {...props} />;
    load().then((component) => {
      loaded.value = component;
    });
    return meanwhile;
  };
}
