import { isFramed } from '../frame';

/** Keeps a phone's screen on, since a sleeping phone drops out of its room. Frames are not allowed to. */
export function keepAwake(): () => void {
  if (isFramed || !navigator.wakeLock) return () => {};
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  function request(): void {
    // A browser releases the lock of a hidden page, and may refuse one to save the battery.
    if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => null);
  }
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock.then((held) => held?.release());
  };
}
