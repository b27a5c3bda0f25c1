/** Downloading and starting Pyodide in a worker, with its progress and the cause of any failure. */

import { release } from "./release.js";

/** @import { Cause } from "./engine.js" */

/** A download that is silent for this long has broken off. */
const SILENCE_MS = 30_000;

/**
 * @param {(share: number) => void} onProgress
 * @param {(cause: Cause) => void} fail The worker is then ended, so nothing need be undone.
 * @returns {Promise<any>} Pyodide, with Snap's packages in place.
 */
export async function startPython(onProgress, fail) {
  const { folder, pyodide, lock } = release();
  const downloads = downloadAll(onProgress, fail);

  // Pyodide fetches for itself. When that or its WebAssembly fails, it logs and waits for ever.
  globalThis.fetch = (address) => downloads[String(address)];

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch((error) => {
      const isRefused = error instanceof WebAssembly.CompileError;
      fail(isRefused ? "browser" : error instanceof RangeError ? "engine" : "download");
      throw error;
    });

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) =>
      import(addressOf(`${pyodide}/${name}`)).catch(() => fail("download")),
    ),
  );

  const python = await loadPyodide({
    indexURL: addressOf(pyodide),
    stdLibURL: addressOf(`${folder}/standard.zip`),
    lockFileContents: lock,
    createPyodideModule,
  });

  const packages = await (await downloads[addressOf(`${folder}/packages.zip`)]).arrayBuffer();
  python.unpackArchive(packages, "zip");
  return python;
}

/**
 * @param {(share: number) => void} onProgress
 * @param {(cause: Cause) => void} fail
 * @returns {Record<string, Promise<Response>>} By address.
 */
function downloadAll(onProgress, fail) {
  const files = Object.entries(release().sizes);
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let arrived = 0;
  let watchdog = setTimeout(fail, SILENCE_MS, "download");

  /** @param {number} bytes */
  function count(bytes) {
    const [before, now] = [arrived, arrived + bytes].map((sum) => Math.floor((100 * sum) / total));
    arrived += bytes;

    clearTimeout(watchdog);
    if (arrived < total) watchdog = setTimeout(fail, SILENCE_MS, "download");
    if (now > before) onProgress(now / 100);
  }

  /**
   * @param {Response} response
   * @param {number} size
   */
  async function watch({ body }, size) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (body).getReader();
    let left = size;

    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      left -= part.value.length;
      count(part.value.length);
    }
    if (left) fail("download");
  }

  /**
   * @param {string} path
   * @param {number} size
   */
  async function download(path, size) {
    const response = await fetch(addressOf(path)).catch(() => Response.error());
    if (!response.ok) fail(response.status === 404 ? "gone" : "download");

    watch(response.clone(), size).catch(() => fail("download"));

    // Not every host knows WebAssembly's type. Only the host's own response keeps compiled code.
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      path.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMistyped ? new Response(response.body, { headers }) : response;
  }

  return Object.fromEntries(files.map(([path, size]) => [addressOf(path), download(path, size)]));
}

/** @param {string} path The worker's script lies one folder down from the app. */
function addressOf(path) {
  return new URL(`../${path}`, location.href).href;
}
