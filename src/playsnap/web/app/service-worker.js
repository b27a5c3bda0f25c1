/** Serves one whole release from a cache. A release that cannot be had whole is not installed. */

/**
 * The build writes KEPT above this. The page is here as text, since its address is the only one
 * that releases share. Each other file comes with its hash.
 * @type {{ release: string, page: string, files: Record<string, string> }}
 */
const { release, page, files } = /** @type {any} */ (globalThis).KEPT;

/** TypeScript cannot have a service worker's types beside a window's. */
const worker = /** @type {any} */ (globalThis);

/** @type {string} Several copies of Snap may share an origin, and so its caches. */
const home = worker.registration.scope;
const cacheName = `${home} ${release}`;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());

worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all([forgetOthers(), worker.clients.claim()]));

worker.onmessage = (/** @type {any} */ event) => {
  const done = event.data === "keep" ? keep().then(() => true) : takeOverIfAlone();
  event.waitUntil(done.catch(() => false).then((reply) => event.ports[0].postMessage(reply)));
};

worker.onfetch = (/** @type {any} */ event) => {
  const path = pathOf(event.request.url);

  if (isPage(event.request.url)) {
    event.respondWith(new Response(page, { headers: { "Content-Type": "text/html" } }));
  } else if (path in files) {
    const kept = caches.match(home + path, { cacheName });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
};

/** Fetches what is missing. What the last release had too, such as Pyodide, is not fetched again. */
async function keep() {
  const cache = await caches.open(cacheName);

  await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      const address = home + path;
      if (await cache.match(address)) return;

      const response =
        (await caches.match(address)) ??
        (await fetch(address, { integrity }).catch(() =>
          fetch(address, { integrity, cache: "reload" }),
        ));
      await cache.put(address, response);
    }),
  );
}

/** Caches are listed oldest first, and a newer one is that of a release on its way. */
async function forgetOthers() {
  const names = await caches.keys();

  for (const name of names.slice(0, Math.max(names.indexOf(cacheName), 0))) {
    if (name.startsWith(`${home} `)) await caches.delete(name);
  }
}

async function takeOverIfAlone() {
  /** @type {{ url: string }[]} */
  const windows = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => isPage(url)).length <= 1;

  if (isAlone) worker.skipWaiting();
  return isAlone;
}

/** @param {string} address */
function isPage(address) {
  return ["", "index.html"].includes(pathOf(address));
}

/** @param {string} address */
function pathOf(address) {
  return address.split(/[?#]/)[0].replace(home, "");
}
