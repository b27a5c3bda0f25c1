/** The page's side of the service worker, which keeps one whole release for use with no network. */

import { signal } from "@preact/signals";

export const offline = signal<"saving" | "ready" | "failed" | "impossible">("saving");

/** A new release that has arrived whole. */
export const waiting = signal<ServiceWorker | null>(null);

/** With no network it finds nothing, and the next start or waking looks again. */
export async function lookForRelease() {
  const registration = await ownRegistration();
  if (!registration?.active) return;

  waiting.value = registration.waiting;
  await registration.update().catch(() => {});
  await settled(registration.installing, ["installing"]);
  waiting.value = registration.waiting;
}

/** A browser lets a new release in only once every tab has closed, and a reload closes none. */
export function takeRelease(release: ServiceWorker) {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  ask(release, "take over");
}

/** Call it once the engine has been downloaded, so that no file comes twice. */
export async function keepForOffline() {
  // A plain http page has no service worker, nor have some private windows.
  offline.value = navigator.serviceWorker ? "saving" : "impossible";
  if (!navigator.serviceWorker) return;

  // Firefox would put this question to whoever is playing. Other browsers answer it themselves.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();

  offline.value = (await keep().catch(() => false)) ? "ready" : "failed";
}

async function keep() {
  const known = await ownRegistration();
  const registration = known?.active ? known : await register();
  return registration.active && ask(registration.active, "keep");
}

async function register() {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const coming = registration.installing ?? registration.waiting;

  await settled(coming, ["installing", "installed", "activating"]);
  return registration;
}

async function ownRegistration() {
  const found = await navigator.serviceWorker?.getRegistration();
  return found?.scope === new URL(".", location.href).href ? found : undefined;
}

async function settled(worker: ServiceWorker | null, passing: ServiceWorkerState[]) {
  while (worker && passing.includes(worker.state)) {
    await new Promise((go) => worker.addEventListener("statechange", go, { once: true }));
  }
}

function ask(worker: ServiceWorker, what: "take over" | "keep") {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(what, [port2]);

  return new Promise<boolean>((settle) => {
    port1.onmessage = ({ data }) => settle(data);
  });
}
