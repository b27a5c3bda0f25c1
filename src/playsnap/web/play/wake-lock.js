/** Keeps the screen on during a game, where the browser allows. A plain http page cannot. */

/** @type {{ released: boolean, release(): unknown } | undefined} */
let held;
let games = 0;

/** @param {AbortSignal} gameOver Lets it sleep again. */
export function stayAwake(gameOver) {
  games += 1;
  gameOver.addEventListener("abort", () => {
    games -= 1;
    if (!games) held?.release();
  });

  // The browser takes the lock away whenever the page is hidden.
  document.addEventListener("visibilitychange", askToStayAwake, { signal: gameOver });
  askToStayAwake();
}

/**
 * Call this from each press too. WebKit grants the lock only during one, or after it once has, and
 * a guest's game begins with someone else's press. So it is asked for early, and given back.
 */
export async function askToStayAwake() {
  const isNeeded = !held || (games > 0 && held.released);
  if (!isNeeded || !("wakeLock" in navigator)) return;

  // eslint-disable-next-line tscompat/tscompat -- It is there, as checked above.
  const lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  if (!lock) return;

  held?.release();
  held = lock;
  if (!games) held.release();
}
