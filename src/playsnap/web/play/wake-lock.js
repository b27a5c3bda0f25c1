/**
 * Keeps the screen on, where the browser allows. A plain http page has no wake lock.
 * @param {AbortSignal} signal Lets it sleep again.
 */
export function stayAwake(signal) {
  const lock = async () => {
    const held = await navigator.wakeLock?.request().catch(() => undefined);

    if (signal.aborted) held?.release();
    signal.addEventListener("abort", () => held?.release());
  };

  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", lock, { signal });
  lock();
}
