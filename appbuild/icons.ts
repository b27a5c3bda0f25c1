/** icons.ts SVG COLOUR OUT SIZE...: draws the icon on a full square, as home screens want. */

import { readFileSync, writeFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [source, background, out, ...sizes] = Deno.args;

await initWasm(
  readFileSync(new URL("../node_modules/@resvg/resvg-wasm/index_bg.wasm", import.meta.url)),
);

// Android may cut the square down to a circle four fifths as wide.
const square = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
  <image x="17" y="17" width="66" height="66"
    href="data:image/svg+xml;base64,${readFileSync(source, "base64")}"/>
</svg>`;

for (const size of sizes) {
  const icon = new Resvg(square, { background, fitTo: { mode: "width", value: Number(size) } });
  writeFileSync(`${out}/icon-${size}.png`, icon.render().asPng());
}
