/**
 * Keeps the screen on, where the browser allows. A plain http page has no wake lock.
 * @param {AbortSignal} signal Lets it sleep again.
 */
export function stayAwake(signal) {
  if (!("wakeLock" in navigator)) return;

  const lock = async () => {
    // eslint-disable-next-line tscompat/tscompat -- It is there, as checked above.
    const held = await navigator.wakeLock.request().catch(() => undefined);

    if (signal.aborted) held?.release();
    signal.addEventListener("abort", () => held?.release());
  };

  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}
