/** Keeps the screen on during a game, where the browser allows. A plain http page cannot. */

let held: { released: boolean; release(): unknown } | undefined;
let games = 0;

/** Gives the way to let the screen sleep again. */
export function stayAwake() {
  // The browser takes the lock away whenever the page is hidden.
  const askAgain = () => askToStayAwake();
  document.addEventListener("visibilitychange", askAgain);
  games += 1;
  askToStayAwake();

  return () => {
    document.removeEventListener("visibilitychange", askAgain);
    games -= 1;
    if (!games) held?.release();
  };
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
