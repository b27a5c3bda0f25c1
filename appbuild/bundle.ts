/** bundle.ts OUT: bundles the app's page and its two workers, with the constants on stdin. */

import { writeFileSync } from "node:fs";
import { bundlePage, bundleScript } from "../pagebuild/bundle.ts";

const [out] = Deno.args;
const constants = Object.entries(await new Response(Deno.stdin.readable).json());
const define = Object.fromEntries(constants.map(([name, value]) => [name, JSON.stringify(value)]));

const { files, html, licences } = await bundlePage("web/app/main.tsx", "{folder}", define);
const others = {
  "index.html": html,
  "licences.txt": licences,
  "worker.js": await bundleScript("web/app/worker.ts", { define }),
  "service-worker.js": await bundleScript("web/app/service-worker.ts", { format: "iife" }),
};

for (const [name, content] of [...files, ...Object.entries(others)]) {
  writeFileSync(`${out}/${name}`, content);
}
