import { useEffect, useState } from 'preact/hooks';

/** The whole seconds left until a time, kept current. */
export function useSecondsUntil(time: number): number {
  const [, tick] = useState(0);
  const left = Math.max(0, time - Date.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick(left), left % 1000 || 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return Math.ceil(left / 1000);
}
