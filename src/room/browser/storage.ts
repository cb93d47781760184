import type { Cancel, Shelf, StorageWarning } from '../platform';
import { createShelf } from '../shelf';

const warnings = new Map<StorageWarning['problem'], StorageWarning>();
const listeners = new Set<(warning: StorageWarning) => void>();

function warn(warning: StorageWarning): void {
  if (warnings.has(warning.problem)) return;
  warnings.set(warning.problem, warning);
  for (const listener of listeners) listener(warning);
}

/** Tells of each kind of problem once, including those met before the call. */
export function onStorageWarning(listener: (warning: StorageWarning) => void): Cancel {
  for (const warning of warnings.values()) listener(warning);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const shelf: Shelf = createShelf(() => localStorage, warn);

/** Lasts through a reload, and no longer than the tab. */
export const tabShelf: Shelf = createShelf(() => sessionStorage, warn);
