/** Serves one whole release from a cache. A release that cannot be had whole is not installed. */

// biome-ignore lint/suspicious/noExplicitAny: TypeScript cannot have these types beside a window's.
type Untyped = any;

const { release, page, files } = KEPT;
const worker: Untyped = globalThis;

/** Several copies of Snap may share an origin, and so its caches. */
const home: string = worker.registration.scope;
const cacheName = `${home} ${release}`;

worker.oninstall = (event: Untyped) => event.waitUntil(install());

worker.onactivate = (event: Untyped) =>
  event.waitUntil(Promise.all([forgetOlder(), worker.clients.claim()]));

worker.onmessage = (event: Untyped) => {
  const done = event.data === "keep" ? keep().then(() => true) : takeOverIfAlone();
  event.waitUntil(done.catch(() => false).then((reply) => event.ports[0].postMessage(reply)));
};

worker.onfetch = (event: Untyped) => {
  const path = pathOf(event.request.url);

  if (isPage(event.request.url)) {
    event.respondWith(pageFor(event.request));
  } else if (path in files) {
    const kept = caches.match(home + path, { cacheName });
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
};

/** A release whose cache has gone cannot start, and so could never let this one in. */
async function install() {
  await keep();
  if (!(await olderCaches()).length) worker.skipWaiting();
}

/** Without its cache, this release may be gone from the website too, so the website's is used. */
async function pageFor(request: Request) {
  const own = new Response(page, { headers: { "Content-Type": "text/html" } });
  const kept = await Promise.all(
    Object.keys(files).map((path) => caches.match(home + path, { cacheName }).catch(() => {})),
  );

  return kept.every(Boolean) ? own : fetch(request.url, { cache: "no-cache" }).catch(() => own);
}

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

async function forgetOlder() {
  for (const name of await olderCaches()) await caches.delete(name);
}

/** Caches are listed oldest first, and a newer one is that of a release on its way. */
async function olderCaches() {
  const names = await caches.keys();
  const older = names.slice(0, Math.max(names.indexOf(cacheName), 0));
  return older.filter((name) => name.startsWith(`${home} `));
}

async function takeOverIfAlone() {
  const windows: { url: string }[] = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = windows.filter(({ url }) => isPage(url)).length <= 1;

  if (isAlone) worker.skipWaiting();
  return isAlone;
}

function isPage(address: string) {
  return ["", "index.html"].includes(pathOf(address));
}

function pathOf(address: string) {
  return address.split(/[?#]/)[0].replace(home, "");
}

export {};
