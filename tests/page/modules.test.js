import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const WEB = new URL("../../src/playsnap/web/", import.meta.url);

const files = readdirSync(WEB, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
const modules = files.filter((path) => path.endsWith(".js"));

const STARTERS = [
  "main.js",
  "app/main.js",
  "app/worker.js",
  "app/service-worker.js",
  "voice/onset.js",
];

function read(path) {
  return readFileSync(new URL(path, WEB), "utf8");
}

function modulesWith(pattern) {
  return modules.filter((path) => pattern.test(read(path))).sort();
}

test("every module that starts nothing can be imported with no browser and no server", async (t) => {
  const fetch = t.mock.method(globalThis, "fetch", () => {});

  for (const path of modules.filter((path) => !STARTERS.includes(path))) {
    assert.notDeepEqual(Object.keys(await import(new URL(path, WEB))), [], path);
  }

  assert.equal(fetch.mock.callCount(), 0);
});

test("the audio worklet needs only a worklet's own globals", async (t) => {
  const registerProcessor = t.mock.fn();
  Object.assign(globalThis, { AudioWorkletProcessor: class {}, registerProcessor });

  await import(new URL("voice/onset.js", WEB));
  assert.equal(registerProcessor.mock.calls[0].arguments[0], "onset");
});

test("only a backend goes outside, or reads the page's address", () => {
  const outside =
    /\bfetch\(|new WebSocket|["`](v1|page)\/|"\.\/"|location\.(href|path|hash|search)/;

  assert.deepEqual(
    modulesWith(outside).filter((path) => !path.startsWith("app/")),
    ["client/links.js", "client/server.js", "client/socket.js"],
  );
  assert.deepEqual(modulesWith(/\/server\.js"/), ["main.js"]);
});

test("the page links every stylesheet", () => {
  const linked = [...read("index.html").matchAll(/href="web\/(.*\.css)"/g)].map(([, path]) => path);

  assert.deepEqual(linked.sort(), files.filter((path) => path.endsWith(".css")).sort());
});
