/** The page's side of the service worker, which keeps one whole release for use with no network. */

/** @typedef {"saving" | "ready" | "failed" | "impossible"} Offline */

const PATIENCE_MS = 3000;

/**
 * A browser lets a new release in only once every tab has closed, and a reload closes none. So a
 * page that is starting at the first screen lets it in too, if it is the only one.
 */
export async function takeNewRelease() {
  if (!navigator.serviceWorker?.controller || location.search.includes("table=")) return;

  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;

  const hasTakenOver = await new Promise((settle) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => settle(true));
    ask(waiting, "take over").then((will) => will || settle(false));
    setTimeout(settle, PATIENCE_MS, false);
  });

  if (hasTakenOver) await new Promise(() => location.reload());
}

/**
 * Call it once the engine has been downloaded, so that no file comes twice.
 * @param {(offline: Offline) => void} tell
 */
export async function keepForOffline(tell) {
  // A plain http page has no service worker, nor have some private windows.
  if (!navigator.serviceWorker) return tell("impossible");

  tell("saving");

  try {
    const { active } = await registered();
    tell(active && (await ask(active, "keep")) ? "ready" : "failed");
  } catch {
    tell("failed");
  }
}

async function registered() {
  const known = await navigator.serviceWorker.getRegistration();

  if (known?.active && known.scope === new URL(".", location.href).href) {
    known.update().catch(() => {}); // with no network, the next start looks again
    return known;
  }

  const registration = await navigator.serviceWorker.register("service-worker.js");
  const coming = registration.installing ?? registration.waiting;

  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((go) => coming.addEventListener("statechange", go, { once: true }));
  }
  return registration;
}

/**
 * @param {ServiceWorker} worker
 * @param {"take over" | "keep"} what
 * @returns {Promise<boolean>}
 */
function ask(worker, what) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);

  return new Promise((settle) => {
    port1.onmessage = ({ data }) => settle(data);
  });
}
