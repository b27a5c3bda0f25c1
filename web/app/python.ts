/** Downloading and starting Pyodide in a worker, with its progress and the cause of any failure. */

import type { PyodideInterface } from "pyodide";
import type { Cause, EngineState } from "./messages.ts";

type Tell = (state: EngineState) => void;

/** After a failure the worker is ended, so nothing need be undone. */
export async function startPython(tell: Tell): Promise<PyodideInterface> {
  const fail = (cause: Cause) => tell({ is: "failed", cause });
  const { responses, arrived } = downloadAll(tell, fail);

  // Pyodide guards against a crash on iPads, which it knows by this. A worker is not told it.
  Object.assign(navigator, { maxTouchPoints: Number(self.name) });

  // Pyodide fetches for itself. When that or its WebAssembly fails, it logs and waits for ever.
  globalThis.fetch = (address) => responses[String(address)];

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiateStreaming(source, imports).catch((error) => {
      const isRefused = error instanceof WebAssembly.CompileError;
      fail(isRefused ? "browser" : error instanceof RangeError ? "engine" : "download");
      throw error;
    });

  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) =>
      import(addressOf(ENGINE.pyodide + name)).catch(() => fail("download")),
    ),
  );
  arrived.then(() => tell({ is: "starting" }));

  const python = await loadPyodide({
    indexURL: addressOf(ENGINE.pyodide),
    stdLibURL: addressOf("standard.zip"),
    lockFileContents: ENGINE.lock,
    createPyodideModule,
  });

  python.unpackArchive(await (await responses[addressOf("packages.zip")]).arrayBuffer(), "zip");
  await arrived;
  return python;
}

function downloadAll(tell: Tell, fail: (cause: Cause) => void) {
  const files = Object.entries(ENGINE.sizes).map(
    ([path, size]) => [addressOf(path), size] as const,
  );
  const total = files.reduce((sum, [, size]) => sum + size, 0);
  let [count, percent] = [0, 0];

  async function download(address: string) {
    const response = await fetch(address).catch(() => Response.error());
    if (!response.ok) fail(response.status === 404 ? "gone" : "download");

    // Not every host knows WebAssembly's type. Only the host's own response keeps compiled code.
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      address.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMistyped ? new Response(response.body, { headers }) : response;
  }

  async function watch([address, size]: (typeof files)[number]) {
    const reader = ((await responses[address]).clone().body as ReadableStream).getReader();
    let left = size;

    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      [left, count] = [left - part.value.length, count + part.value.length];

      const before = percent;
      percent = Math.floor((100 * count) / total);
      if (percent > before) tell({ is: "loading", share: percent / 100 });
    }
    if (left) fail("download");
  }

  const responses = Object.fromEntries(files.map(([address]) => [address, download(address)]));
  return { responses, arrived: Promise.all(files.map(watch)).catch(() => fail("download")) };
}

function addressOf(path: string) {
  return new URL(path, location.href).href;
}
